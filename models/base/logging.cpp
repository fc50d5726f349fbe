#include "logging.h"

#include "filewriting.h"
#include "literals.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

#include <cstdio>
#include <mutex>

namespace groupscope {
Q_LOGGING_CATEGORY(appLog, "groupscope.app", QtInfoMsg)
Q_LOGGING_CATEGORY(clusterLog, "groupscope.cluster", QtInfoMsg)
Q_LOGGING_CATEGORY(librdkafkaLog, "groupscope.librdkafka", QtInfoMsg)
Q_LOGGING_CATEGORY(changesLog, "groupscope.changes", QtInfoMsg)
Q_LOGGING_CATEGORY(alertsLog, "groupscope.alerts", QtInfoMsg)
Q_LOGGING_CATEGORY(storageLog, "groupscope.storage", QtInfoMsg)

namespace {
struct LogFile
{
    std::mutex mutex;
    QString path;
    QString olderPath;
    QString versions;
    bool isVerbose = false;
    QtMessageHandler usualHandler = nullptr;
};

/// It is never destroyed, since threads may log until the process ends.
LogFile& logFile()
{
    static auto* const log = new LogFile;
    return *log;
}

void handleMessage(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    static const QRegularExpression controls(uR"([\p{Cc}\p{Zl}\p{Zp}])"_s);
    LogFile& log = logFile();
    const QByteArray line
        = u"%1 %2 %3 %4: %5\n"_s
              .arg(QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs),
                   QString::number(QCoreApplication::applicationPid()),
                   QLatin1StringView(std::array {"debug", "warning", "error", "fatal", "info"}.at(type)),
                   QLatin1StringView(context.category), message.left(2000).replace(controls, u" "_s))
              .toUtf8();
    // The program tells of its own problems in its own way.
    if (log.isVerbose)
        std::fputs(line.constData(), stderr);
    else if (!QByteArrayView(context.category).startsWith("groupscope."))
        log.usualHandler(type, context, message);

    // It is opened for each line, since several runs share it.
    const std::scoped_lock lock(log.mutex);
    if (QFileInfo(log.path).size() + line.size() > Logging::LargestFile) {
        QFile::remove(log.olderPath);
        QFile::rename(log.path, log.olderPath);
    }
    if (QFile file(log.path); file.open(QIODevice::Append))
        file.write(line);
}
}

void Logging::silence()
{
    QLoggingCategory::setFilterRules(u"groupscope.*=false"_s);
}

void Logging::start(const QString& folder, const QString& versions, bool isVerbose)
{
    std::ignore = makePrivateFolder(folder);
    LogFile& log = logFile();
    log.path = QDir(folder).filePath(u"groupscope.log"_s);
    log.olderPath = QDir(folder).filePath(u"groupscope.1.log"_s);
    log.versions = versions;
    log.isVerbose = isVerbose;
    QLoggingCategory::setFilterRules(isVerbose ? u"groupscope.*=true"_s : QString());
    log.usualHandler = qInstallMessageHandler(handleMessage);
}

QString Logging::diagnostics(const QString& state)
{
    constexpr qsizetype MostLines = 200;
    QStringList lines;
    for (const QString& path : {logFile().olderPath, logFile().path}) {
        if (QFile file(path); file.exists() && file.open(QIODevice::ReadOnly))
            lines += QString::fromUtf8(file.read(LargestFile)).split(u'\n', Qt::SkipEmptyParts);
    }
    return u"%1\n%2 (%3), kernel %4, locale %5\n%6\n\n%7\n"_s.arg(
        logFile().versions, QSysInfo::prettyProductName(), QSysInfo::currentCpuArchitecture(),
        QSysInfo::kernelVersion(), QLocale().name(), state, lines.last(std::min(lines.size(), MostLines)).join(u'\n'));
}
}
