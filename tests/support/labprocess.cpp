#include "labprocess.h"

#include "models/base/literals.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QJsonDocument>

namespace groupscope {
LabProcess::LabProcess(const QStringList& options)
    : QProcess(QCoreApplication::instance())
{
    setProcessChannelMode(QProcess::ForwardedErrorChannel);
    start(u"" GROUPSCOPE_SOURCE_DIR "/dev"_s, QStringList {u"kafka"_s, u"--port"_s, u"0"_s} + options);
}

LabProcess::~LabProcess()
{
    closeWriteChannel();
    waitForFinished();
}

QJsonObject LabProcess::parseFields(const QString& fields)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson((u'{' + fields + u'}').toUtf8(), &error);
    if (error.error != QJsonParseError::NoError)
        qFatal("Not JSON fields: %s", qPrintable(fields));
    return document.object();
}

QJsonValue LabProcess::run(const char* command, QJsonObject fields)
{
    fields[u"do"] = QString::fromLatin1(command);
    write(QJsonDocument(fields).toJson(QJsonDocument::Compact) + '\n');
    // Events keep flowing meanwhile, as they would in a running window.
    QEventLoop loop;
    connect(this, &QProcess::readyRead, &loop, &QEventLoop::quit);
    connect(this, &QProcess::stateChanged, &loop, &QEventLoop::quit);
    while (!canReadLine() && state() != QProcess::NotRunning)
        loop.exec();
    const QJsonObject answer = QJsonDocument::fromJson(readLine()).object();
    if (!answer.contains(u"result"))
        qFatal("The Kafka lab failed at %s: %s", command,
               qPrintable(answer[u"error"].toString(u"it is not running"_s)));
    return answer[u"result"];
}
}
