#pragma once

#include "models/base/clock.h"
#include "models/connection/connectionsettings.h"

#include <QCoreApplication>

#include <expected>
#include <mutex>

namespace groupscope {
/// A profile's Kerberos ticket. One made from a keytab has a cache of its own, so the user's own ticket stays.
class KerberosTicket
{
    Q_DECLARE_TR_FUNCTIONS(KerberosTicket)

public:
    explicit KerberosTicket(const Settings& settings);

    /// Renews the ticket if that is due, and has the calling thread log in with it.
    std::expected<void, QString> adopt();

private:
    QString m_keytab;
    QString m_principal;
    QString m_cache; ///< Empty for the user's own.
    std::mutex m_mutex;
    Time m_renewedAt;
};
}
