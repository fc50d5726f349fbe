#pragma once

#include "connectionsettings.h"

#include <expected>

namespace groupscope {
/// How to reach a cluster.
struct Profile
{
    QString name = {}; ///< Empty for a connection that is not saved.
    int colour = 0;
    QString bootstrapServers = {};
    QString propertiesFile = {}; ///< Read at each connection; `settings` win over it.
    Settings settings = {};
    Settings secretNames = {}; ///< For each secret's key, its entry in the keychain.
    Settings secrets = {}; ///< Those that are at hand. They are never saved with the profile.
    QString writableCluster = {}; ///< The id of the one cluster on which it may change anything.

    QString title() const { return name.isEmpty() ? bootstrapServers : name; }
    /// The keys of the secrets that it has, but not at hand.
    QStringList missingSecrets() const;
    void mapAddress(const QString& advertised, const QString& local);
    bool operator==(const Profile&) const = default;
};

/// Checks a list of addresses as people type them, and returns it as host:port,host:port.
std::expected<QString, QString> parseBootstrapServers(const QString& text);
/// What to call a secret when asking for it.
QString secretTitle(const QString& key);
}
