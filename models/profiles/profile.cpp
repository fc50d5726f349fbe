#include "profile.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QStringList>
#include <QUrl>

using namespace Qt::StringLiterals;

std::expected<QString, QString> parseBootstrapServers(const QString& text)
{
    constexpr int KafkaPort = 9092;
    static const QRegularExpression separators(uR"([,;\s]+)"_s);
    // Listener names, as in PLAINTEXT://host:9092, get pasted from broker settings.
    static const QRegularExpression listenerName(uR"(^\w+://)"_s);

    if (text.contains(u'@')) {
        return std::unexpected(QCoreApplication::translate(
            "Profile", "An address takes no user name or password. Put them in a properties file."));
    }
    QStringList servers;
    for (const QString& entry : text.split(separators, Qt::SkipEmptyParts)) {
        QUrl url;
        url.setAuthority(QString(entry).remove(listenerName), QUrl::StrictMode);
        if (!url.isValid() || url.host().isEmpty() || url.port() == 0) {
            return std::unexpected(QCoreApplication::translate(
                                       "Profile", "\"%1\" is not an address. Write host:port, as in localhost:9092.")
                                       .arg(entry));
        }
        url.setPort(url.port(KafkaPort));
        servers.append(url.authority(QUrl::FullyEncoded));
    }
    if (servers.isEmpty())
        return std::unexpected(
            QCoreApplication::translate("Profile", "Give a broker's address, as in localhost:9092."));
    return servers.join(u',');
}
