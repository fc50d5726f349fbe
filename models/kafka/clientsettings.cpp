#include "clientsettings.h"

#include <QRegularExpression>

#include <array>

using namespace Qt::StringLiterals;

namespace {
using ErrorText = std::array<char, 512>;

rd_kafka_conf_res_t setProperty(rd_kafka_conf_t* conf, const QString& key, const QString& value)
{
    ErrorText unused {};
    return rd_kafka_conf_set(conf, key.toUtf8().constData(), value.toUtf8().constData(), unused.data(), unused.size());
}

/// An application's file also tunes its producer or consumer; none of that may steer a watcher.
bool saysHowToConnect(const QString& key)
{
    static const QRegularExpression connection(
        uR"(^(security\.protocol|(ssl|sasl|https|enable\.ssl|enable\.sasl)\..*|client\.(id|dns\.lookup))"
        uR"(|broker\.address\..*|socket\.(keepalive\.enable|connection\.setup\.timeout\.ms)|receive\.message\.max\.bytes)$)"_s);
    return connection.match(key).hasMatch();
}
}

std::expected<ClientSettings, QString> ClientSettings::load(const Profile& profile, Duration timeout)
{
    const auto servers = parseBootstrapServers(profile.bootstrapServers);
    if (!servers)
        return std::unexpected(servers.error());
    ClientSettings settings;
    settings.m_servers = *servers;
    settings.m_file = profile.propertiesFile;
    settings.m_timeout = timeout;
    if (profile.propertiesFile.isEmpty())
        return settings;

    const auto properties = PropertiesFile::read(profile.propertiesFile);
    if (!properties)
        return std::unexpected(properties.error());
    const ConfHandle trial(rd_kafka_conf_new());
    for (const Property& property : *properties) {
        const auto refusal = [&](const QString& reason) {
            return std::unexpected(tr("%1, line %2: %3").arg(settings.m_file, QString::number(property.line), reason));
        };
        const rd_kafka_conf_res_t result = setProperty(trial.get(), property.key, property.value);
        // A word without a dot is no key, and may be part of a secret that ran over its line.
        if (result == RD_KAFKA_CONF_UNKNOWN && !property.key.contains(u'.'))
            return refusal(tr("this is not a librdkafka setting."));
        if (result == RD_KAFKA_CONF_UNKNOWN)
            return refusal(tr("%1 is not a librdkafka setting.").arg(property.key));
        if (!saysHowToConnect(property.key))
            continue;
        if (result != RD_KAFKA_CONF_OK)
            return refusal(tr("%1 does not take this value.").arg(property.key));
        settings.m_properties.append(property);
    }
    return settings;
}

std::expected<ClientHandle, QString> ClientSettings::open(Overrides overrides) const
{
    ConfHandle conf(rd_kafka_conf_new());
    const auto set = [&conf](Overrides pairs) {
        for (const auto& [key, value] : pairs)
            setProperty(conf.get(), QString::fromLatin1(key), QString::fromLatin1(value));
    };
    set({{"client.id", "groupscope"}});
    for (const Property& property : m_properties)
        setProperty(conf.get(), property.key, property.value);
    setProperty(conf.get(), u"bootstrap.servers"_s, m_servers);
    setProperty(conf.get(), u"socket.timeout.ms"_s, QString::number(std::min<Duration>(m_timeout, 5min).count()));
    set({{"enable.auto.commit", "false"},
         {"allow.auto.create.topics", "false"},
         {"enable.metrics.push", "false"},
         {"reconnect.backoff.ms", "20"},
         {"reconnect.backoff.max.ms", "1000"},
         {"log.queue", "true"},
         {"log.thread.name", "false"}});
    set(overrides);
    rd_kafka_conf_set_events(conf.get(), RD_KAFKA_EVENT_ERROR | RD_KAFKA_EVENT_LOG);

    ErrorText reason {};
    ClientHandle client(rd_kafka_new(RD_KAFKA_CONSUMER, conf.get(), reason.data(), reason.size()));
    if (!client)
        return std::unexpected(
            tr("Cannot use %1: %2").arg(m_file.isEmpty() ? m_servers : m_file, QString::fromUtf8(reason.data())));
    std::ignore = conf.release(); // librdkafka takes the conf over only on success
    rd_kafka_set_log_queue(client.get(), nullptr);
    return client;
}
