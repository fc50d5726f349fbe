#include "bootstrap.h"

namespace {
// Long enough to try a host's other addresses after one has refused.
constexpr Duration BootstrapGrace = 1500ms;
}

Bootstrap::Bootstrap(const ClientSettings& settings, const AdminClient& client)
    : m_settings(settings)
    , m_client(client)
{
}

std::optional<Trouble> Bootstrap::failure()
{
    const Moment now = SteadyClock::now();
    const QMap<QString, Trouble>& troubles = m_client.troubles();
    const auto worst = std::ranges::max_element(troubles, {}, &Trouble::kind);
    const bool allFail = std::ranges::count_if(troubles, &Trouble::isLasting) > m_settings.servers().count(u',')
        || troubles.contains({});
    if (allFail && !m_troubledSince)
        m_troubledSince = now;
    const bool isHopeless = (worst != troubles.end() && worst->isRefusedLogin())
        || now - m_startedAt >= m_settings.timeout() || (m_troubledSince && now - *m_troubledSince >= BootstrapGrace);
    if (!isHopeless)
        return {};
    return worst != troubles.end() ? *worst : Trouble {.kind = Trouble::Silent, .address = m_settings.servers()};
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
