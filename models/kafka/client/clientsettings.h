#pragma once

#include "brokeraccess.h"
#include "models/base/namepattern.h"
#include "models/connection/javaconfig/propertiesfile.h"

namespace groupscope {
/// The checked settings from which every librdkafka client of one connection is made.
class ClientSettings
{
    Q_DECLARE_TR_FUNCTIONS(ClientSettings)

public:
    using Overrides = std::initializer_list<std::pair<const char*, const char*>>;

    /// Reads the profile's properties file and its stores, and starts its tunnel.
    static std::expected<ClientSettings, QString> load(const Profile& profile, Duration timeout);

    /// A client that neither commits by itself nor creates a topic. Errors and logs reach its main queue.
    std::expected<ClientHandle, QString> open(Overrides overrides = {}, rd_kafka_type_t type = RD_KAFKA_CONSUMER,
                                              int moreEvents = 0) const;

    static QString libraryVersion();

    const QString& servers() const { return m_servers; }
    Duration timeout() const { return m_timeout; }
    Duration pollInterval() const;
    /// Whether the window may load the past of all groups by itself.
    bool readsPast() const;
    const std::optional<PropertiesFile>& file() const { return m_file; }
    BrokerAccess& access() const { return *m_access; }
    NameFilter filter(Key::Name key) const { return NameFilter(m_access->settings().value(key)); }

private:
    std::expected<Settings, QString> gather(const Profile& profile);
    static QString faultIn(const Settings& settings);

    QString m_servers;
    QString m_origin;
    std::optional<PropertiesFile> m_file;
    Duration m_timeout {};
    std::shared_ptr<BrokerAccess> m_access;
};
}
