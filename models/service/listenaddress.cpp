#include "listenaddress.h"

#include "models/base/clock.h"

#include <QUrl>

namespace groupscope {
std::expected<ListenAddress, QString> ListenAddress::parse(const QString& text)
{
    QUrl url;
    url.setAuthority(text.contains(u':') ? text.trimmed() : "localhost:"_L1 + text.trimmed(), QUrl::StrictMode);
    ListenAddress address {.port = quint16(url.port())};
    if (url.isValid() && url.port() >= 0 && url.userInfo().isEmpty()
        && (url.host() == "localhost"_L1 || address.host.setAddress(url.host())))
        return address;
    return std::unexpected(
        tr("\"%1\" is not an address to listen on. Write 9308 for loopback, or 0.0.0.0:9308 for every network.")
            .arg(text));
}

QString ListenAddress::toText() const
{
    QUrl url;
    url.setHost(host.toString());
    url.setPort(port);
    return url.authority();
}
}
