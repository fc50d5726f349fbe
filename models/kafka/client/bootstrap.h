#pragma once

#include "adminclient.h"
#include "models/cluster/checkreport.h"

namespace groupscope {
/// Decides when a client that has yet to hear of any broker has failed, and why.
class Bootstrap
{
    Q_DECLARE_TR_FUNCTIONS(Bootstrap)

public:
    Bootstrap(const ClientSettings& settings, const AdminClient& client);

    /// Empty while there is hope.
    std::optional<ConnectionFailure> failure();
    /// For a lone broker that cannot be reached where it says, though the bootstrap address led to it.
    std::optional<AddressFix> fixFor(const QList<Broker>& brokers) const;
    /// For when no broker answers at the address that it advertises.
    QString advice(const QList<Broker>& brokers) const;

private:
    const ClientSettings& m_settings;
    const AdminClient& m_client;
    SteadyTime m_startedAt = SteadyClock::now();
    std::optional<SteadyTime> m_failingSince;
};
}
