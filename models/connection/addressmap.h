#pragma once

#include <QCoreApplication>
#include <QList>

#include <expected>
#include <optional>

namespace groupscope {
/// Where to connect in place of the addresses that brokers advertise.
class AddressMap
{
    Q_DECLARE_TR_FUNCTIONS(AddressMap)

public:
    struct Address
    {
        QString host;
        int port = -1; ///< In an entry, none means any port, or the same port.

        static std::optional<Address> parse(const QString& text);
        QString text() const;
    };

    /// Entries such as kafka:9092=localhost:19092 or kafka=10.0.0.5, separated by commas or lines.
    static std::expected<AddressMap, QString> parse(const QString& text);

    Address localFor(const Address& advertised) const;
    /// Reverses the map, so that a certificate is checked against the broker's own name.
    Address advertisedFor(const Address& local) const;

private:
    QList<std::pair<Address, Address>> m_entries;
};
}
