#pragma once

#include <QCoreApplication>
#include <QHostAddress>

#include <expected>

namespace groupscope {
/// Where the metrics are served.
struct ListenAddress
{
    Q_DECLARE_TR_FUNCTIONS(ListenAddress)

public:
    /// A port, which is on loopback, or HOST:PORT with an IP address or localhost.
    static std::expected<ListenAddress, QString> parse(const QString& text);
    QString toText() const;

    bool operator==(const ListenAddress&) const = default;

    QHostAddress host {QHostAddress::LocalHost};
    quint16 port = 0; ///< Zero for any that is free.
};
}
