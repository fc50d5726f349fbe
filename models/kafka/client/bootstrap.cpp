#include "bootstrap.h"

namespace groupscope {
namespace {
// Long enough to try a host's other addresses after one has refused.
constexpr Duration BootstrapGrace = 1500ms;
}

Bootstrap::Bootstrap(const ClientSettings& settings)
    : m_settings(settings)
{
}

std::optional<ConnectionFailure> Bootstrap::failure(const QMap<QString, ConnectionFailure>& failures)
{
    const SteadyTime now = SteadyClock::now();
    const auto worst = std::ranges::max_element(failures, {}, &ConnectionFailure::kind);
    const bool allFail
        = std::ranges::count_if(failures, &ConnectionFailure::isLasting) > m_settings.servers().count(u',')
        || failures.contains({});
    if (allFail && !m_failingSince)
        m_failingSince = now;
    const bool isHopeless = (worst != failures.end() && worst->isRefusedLogin())
        || now - m_startedAt >= m_settings.timeout() || (m_failingSince && now - *m_failingSince >= BootstrapGrace);
    if (!isHopeless)
        return {};
    return worst != failures.end()
        ? *worst
        : ConnectionFailure {.kind = ConnectionFailure::Silent, .address = m_settings.servers()};
}

std::optional<AddressFix> Bootstrap::fixFor(const QList<Broker>& brokers) const
{
    if (brokers.size() != 1 || m_settings.servers().contains(u',') || brokers.first().address == m_settings.servers())
        return {};
    return AddressFix {brokers.first().address, m_settings.servers()};
}

QString Bootstrap::advice(const QList<Broker>& brokers) const
{
    const AddressFix fix = fixFor(brokers).value_or(AddressFix {brokers.value(0).address, tr("host:port")});
    return tr("%1 answers, but the cluster sends clients elsewhere. Go through SSH, or map each advertised address to "
              "one that works, as in %2=%3=%4.")
        .arg(m_settings.servers(), Key::AddressMap, fix.advertised, fix.local);
}
}
