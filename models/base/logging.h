#pragma once

#include <QLoggingCategory>

namespace groupscope {
// Nothing that is logged may hold a secret, the webhook's address or a record's content.
Q_DECLARE_LOGGING_CATEGORY(appLog)
Q_DECLARE_LOGGING_CATEGORY(clusterLog)
Q_DECLARE_LOGGING_CATEGORY(librdkafkaLog)
Q_DECLARE_LOGGING_CATEGORY(changesLog)
Q_DECLARE_LOGGING_CATEGORY(alertsLog)
Q_DECLARE_LOGGING_CATEGORY(storageLog)

/// The log file, which takes every message of Qt's logging. One that cannot be written is dropped, since no job
/// should fail for want of its log.
namespace Logging {

/// The file then takes the place of the one before it.
constexpr qint64 LargestFile = 1'000'000;

/// Our own messages go nowhere until start().
void silence();
/// `versions` names the program and its libraries. `isVerbose` adds debug messages, and prints all to stderr too.
void start(const QString& folder, const QString& versions, bool isVerbose);
/// The versions, the system and the last lines of the log, with `state` between them.
QString diagnostics(const QString& state);

}
}
