#pragma once

#include "handles.h"
#include "models/cluster/clock.h"
#include "models/profiles/profile.h"
#include "models/profiles/properties.h"

#include <QCoreApplication>

/// The checked settings from which every librdkafka client of one connection is made.
class ClientSettings
{
    Q_DECLARE_TR_FUNCTIONS(ClientSettings)

public:
    using Overrides = std::initializer_list<std::pair<const char*, const char*>>;

    /// Reads the profile's properties file, and keeps only what says how to connect.
    static std::expected<ClientSettings, QString> load(const Profile& profile, Duration timeout);

    /// A consumer that can neither commit nor create a topic. Errors and logs reach its main queue.
    std::expected<ClientHandle, QString> open(Overrides overrides = {}) const;

    const QString& servers() const { return m_servers; }
    Duration timeout() const { return m_timeout; }

private:
    QString m_servers;
    QString m_file;
    Duration m_timeout {};
    QList<Property> m_properties;
};
