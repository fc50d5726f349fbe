#include "addressmap.h"

#include "models/base/literals.h"

#include <QRegularExpression>
#include <QUrl>

namespace groupscope {
std::optional<AddressMap::Address> AddressMap::Address::parse(const QString& text)
{
    // Listener names, as in PLAINTEXT://host:9092, get pasted from broker settings.
    static const QRegularExpression listenerName(uR"(^\w+://)"_s);
    QUrl url;
    url.setAuthority(text.trimmed().remove(listenerName), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || url.port() == 0 || text.contains(u'@'))
        return {};
    return Address {url.host(QUrl::FullyEncoded), url.port()};
}

QString AddressMap::Address::text() const
{
    const QString name = host.contains(u':') ? u'[' + host + u']' : host;
    return port < 0 ? name : name + u':' + QString::number(port);
}

std::expected<AddressMap, QString> AddressMap::parse(const QString& text)
{
    static const QRegularExpression separators(u"[,;\r\n]"_s);
    static const QRegularExpression arrow(u"=>|->|="_s);
    AddressMap map;
    for (const QString& entry : text.split(separators)) {
        if (entry.trimmed().isEmpty())
            continue;
        const QStringList sides = entry.split(arrow);
        const auto advertised = Address::parse(sides.first());
        const auto local = Address::parse(sides.last());
        if (sides.size() != 2 || !advertised || !local) {
            return std::unexpected(tr("Entry %1 of the address map is not advertised=local, as in "
                                      "kafka:9092=localhost:19092.")
                                       .arg(map.m_entries.size() + 1));
        }
        map.m_entries.append({*advertised, *local});
    }
    std::ranges::stable_partition(map.m_entries, [](const auto& entry) { return entry.first.port >= 0; });
    return map;
}

AddressMap::Address AddressMap::localFor(const Address& advertised) const
{
    for (const auto& [from, to] : m_entries) {
        if (from.host.compare(advertised.host, Qt::CaseInsensitive) == 0
            && (from.port < 0 || from.port == advertised.port))
            return {to.host, to.port < 0 ? advertised.port : to.port};
    }
    return advertised;
}

AddressMap::Address AddressMap::advertisedFor(const Address& local) const
{
    for (const auto& [from, to] : m_entries) {
        if (from.port >= 0 && localFor(from).text() == local.text())
            return from;
    }
    return local;
}
}
