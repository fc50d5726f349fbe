#pragma once

#include "listenaddress.h"
#include "models/alerts/watchsettings.h"
#include "models/alerts/webhook.h"
#include "models/connection/profile.h"
#include "models/storage/retention.h"

namespace groupscope {
class AlertService;
class OpenClusters;

/// All that `groupscope watch` is told, by its options or by its configuration file.
struct WatchConfig
{
    Q_DECLARE_TR_FUNCTIONS(WatchConfig)

public:
    static constexpr qint64 MostBytes = 1'000'000;

    /// How a file's secrets and the files that it names are reached.
    struct Surroundings
    {
        std::function<std::optional<QString>(const QString& name)> variable;
        std::function<std::expected<QByteArray, QString>(const QString& path)> file;
    };

    /// The error names the file, the line and the cause, and never quotes a secret.
    static std::expected<WatchConfig, QString> read(const QString& path);
    static std::expected<WatchConfig, QString> parse(const QByteArray& text, const QString& path,
                                                     const Surroundings& surroundings);
    /// That of a window: its clusters with pins, or else all groups of the one on show.
    static WatchConfig of(const OpenClusters& clusters, const AlertService& alerts);
    /// The clusters, settings and snoozes as a file, in which each secret is the name of a variable.
    QByteArray exported() const;
    /// What a [[rule]] names its condition by, in the order of AlertRule::Kind.
    static const QStringList& ruleKeys();

    QList<std::optional<Profile>> clusters; ///< An empty one is the demo.
    QHash<QString, QByteArray> properties; ///< The content of each one's file, by connection, to tell a change.
    WatchSettings settings;
    QHash<QString, WebhookAccess> access; ///< By destination.
    AlertTracker::Snoozes snoozes;
    std::optional<ListenAddress> listen;
    bool hasPartitionMetrics = true;
    QString historyFolder; ///< Empty for that of the window.
    HistoryLimits history;
};
}
