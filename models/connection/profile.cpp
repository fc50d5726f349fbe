#include "profile.h"

#include "addressmap.h"
#include "models/base/literals.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QStringList>

namespace groupscope {
QStringList Profile::missingSecrets() const
{
    QStringList keys = secretNames.keys();
    keys.removeIf([this](const QString& key) { return secrets.contains(key); });
    return keys;
}

void Profile::mapAddress(const QString& advertised, const QString& local)
{
    QString& map = settings[Key::AddressMap];
    map = advertised + u'=' + local + (map.isEmpty() ? QString() : ", "_L1 + map);
}

std::expected<QString, QString> parseBootstrapServers(const QString& text)
{
    constexpr int KafkaPort = 9092;
    static const QRegularExpression separators(uR"([,;\s]+)"_s);

    if (text.contains(u'@')) {
        return std::unexpected(QCoreApplication::translate(
            "Profile", "An address takes no user name or password. They belong to the login."));
    }
    QStringList servers;
    for (const QString& entry : text.split(separators, Qt::SkipEmptyParts)) {
        auto address = AddressMap::Address::parse(entry);
        if (!address) {
            return std::unexpected(QCoreApplication::translate(
                                       "Profile", "\"%1\" is not an address. Write host:port, as in localhost:9092.")
                                       .arg(entry));
        }
        address->port = address->port < 0 ? KafkaPort : address->port;
        servers.append(address->text());
    }
    if (servers.isEmpty())
        return std::unexpected(
            QCoreApplication::translate("Profile", "Give a broker's address, as in localhost:9092."));
    return servers.join(u',');
}

QString secretTitle(const QString& key)
{
    const Settings titles {{Key::Password, QCoreApplication::translate("Profile", "Password")},
                           {Key::OAuthSecret, QCoreApplication::translate("Profile", "Client secret")},
                           {Key::TrustStorePassword, QCoreApplication::translate("Profile", "Trust store password")},
                           {Key::KeyStorePassword, QCoreApplication::translate("Profile", "Key store password")},
                           {Key::RegistryLogin, QCoreApplication::translate("Profile", "Schema registry login")},
                           {Key::RegistryToken, QCoreApplication::translate("Profile", "Schema registry token")},
                           {Key::PrivateKeyPassword, QCoreApplication::translate("Profile", "Key password")}};
    return titles.value(key, key);
}
}
