#include "lab.h"

#include "models/kafka/kafkasource.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QFile>
#include <QJsonDocument>
#include <QProcess>

using namespace Qt::StringLiterals;

namespace Lab {
namespace {
QProcess& process()
{
    static QProcess* const lab = [] {
        auto* started = new QProcess(QCoreApplication::instance());
        started->setProcessChannelMode(QProcess::ForwardedErrorChannel);
        started->start(u"" GROUPSCOPE_SOURCE_DIR "/dev"_s,
                       {u"kafka"_s, u"--brokers"_s, u"3"_s, u"--version"_s, version(), u"--port"_s, u"0"_s, u"--mode"_s,
                        u"serve"_s});
        qAddPostRoutine([] {
            process().closeWriteChannel();
            process().waitForFinished();
        });
        return started;
    }();
    return *lab;
}

QJsonObject parseFields(const QString& fields)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson((u'{' + fields + u'}').toUtf8(), &error);
    if (error.error != QJsonParseError::NoError)
        qFatal("Not JSON fields: %s", qPrintable(fields));
    return document.object();
}
}

QJsonValue run(const char* command, const QString& fields)
{
    return run(command, parseFields(fields));
}

QJsonValue run(const char* command, QJsonObject fields)
{
    fields[u"do"] = QString::fromLatin1(command);
    QProcess& lab = process();
    lab.write(QJsonDocument(fields).toJson(QJsonDocument::Compact) + '\n');
    // Events keep flowing meanwhile, as they would in a running window.
    QEventLoop loop;
    QObject::connect(&lab, &QProcess::readyRead, &loop, &QEventLoop::quit);
    QObject::connect(&lab, &QProcess::stateChanged, &loop, &QEventLoop::quit);
    while (!lab.canReadLine() && lab.state() != QProcess::NotRunning)
        loop.exec();
    const QJsonObject answer = QJsonDocument::fromJson(lab.readLine()).object();
    if (!answer.contains(u"result"))
        qFatal("The Kafka lab failed at %s: %s", command,
               qPrintable(answer[u"error"].toString(u"it is not running"_s)));
    return answer[u"result"];
}

QString address(const QString& listener)
{
    return run("address", QJsonObject {{u"listener"_s, listener}}).toString();
}

void writeLogin(QFile& file)
{
    file.open(QIODevice::WriteOnly);
    file.write("security.protocol=SASL_SSL\nsasl.mechanism=PLAIN\nsasl.username=watcher\nsasl.password=lab-"
               "password\nssl.ca.location="
               + run("certificate").toString().toUtf8());
    file.close();
}

QString version()
{
    return qEnvironmentVariable("GROUPSCOPE_TEST_KAFKA", u"4.4.0"_s);
}

bool hasConsumerProtocol()
{
    return version().startsWith(u'4');
}

void fillTopic(const QString& topic, const QList<int>& counts, const QString& moreFields)
{
    QJsonObject fields = parseFields(moreFields);
    QJsonArray list;
    std::ranges::copy(counts, std::back_inserter(list));
    fields[u"topic"] = topic;
    fields[u"partitions"] = counts.size();
    fields[u"counts"] = list;
    run("createTopic", fields);
    run("produce", fields);
}

void commit(const QStringList& groups, const QString& topic, const QList<qint64>& offsets)
{
    QJsonArray list;
    for (const qint64 offset : offsets)
        list.append(offset < 0 ? QJsonValue() : QJsonValue(offset));
    run("commit",
        QJsonObject {{u"groups"_s, QJsonArray::fromStringList(groups)}, {u"offsets"_s, QJsonObject {{topic, list}}}});
}

ProgramRun describe(const QStringList& arguments, const QString& listener)
{
    const QStringList format = arguments.contains(u"--csv") ? QStringList() : QStringList {u"--json"_s};
    return ProgramRun::of(QStringList {u"describe"_s, u"--bootstrap-server"_s, address(listener)} + format + arguments);
}

ProgramRun rebalances(const QString& group, const QStringList& arguments, const QString& listener)
{
    return ProgramRun::of(
        QStringList {u"rebalances"_s, u"--bootstrap-server"_s, address(listener), u"--group"_s, group, u"--json"_s}
        + arguments);
}

std::unique_ptr<Workspace> watch(const QStringList& openGroups, const PollOptions& options, const QString& listener)
{
    Profile profile;
    profile.bootstrapServers = address(listener);
    auto workspace = std::make_unique<Workspace>(std::make_unique<KafkaSource>(profile, options));
    Hints hints;
    hints.openGroups = {openGroups.begin(), openGroups.end()};
    workspace->watch(QCoreApplication::instance(), hints);
    workspace->start();
    return workspace;
}
}
