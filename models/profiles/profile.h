#pragma once

#include <QString>

#include <expected>

/// How to reach a cluster. It holds no secret: those stay in the properties file.
struct Profile
{
    QString name; ///< Empty for a connection that is not saved.
    int colour = 0;
    QString bootstrapServers;
    QString propertiesFile;

    QString title() const { return name.isEmpty() ? bootstrapServers : name; }
    bool operator==(const Profile&) const = default;
};

/// Checks a list of addresses as people type them, and returns it as host:port,host:port.
std::expected<QString, QString> parseBootstrapServers(const QString& text);
