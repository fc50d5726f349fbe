#pragma once

#include "clientsettings.h"
#include "models/cluster/checkreport.h"

namespace groupscope {
/// Decides when a client that has yet to hear of any broker has failed, and why.
class Bootstrap
{
    Q_DECLARE_TR_FUNCTIONS(Bootstrap)

public:
    explicit Bootstrap(const ClientSettings& settings);

    /// Empty while there is hope. `failures` has the last of each address.
    std::optional<ConnectionFailure> failure(const QMap<QString, ConnectionFailure>& failures);
    /// For a lone broker that cannot be reached where it says, though the bootstrap address led to it.
    std::optional<AddressFix> fixFor(const QList<Broker>& brokers) const;
    /// For when no broker answers at the address that it advertises.
    QString advice(const QList<Broker>& brokers) const;

private:
    const ClientSettings& m_settings;
    SteadyTime m_startedAt = SteadyClock::now();
    std::optional<SteadyTime> m_failingSince;
};
}
