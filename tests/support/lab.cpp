#include "lab.h"

#include "labprocess.h"
#include "models/alerts/alerttracker.h"
#include "models/kafka/kafkasource.h"

#include <QCoreApplication>
#include <QFile>
#include <QTest>

namespace groupscope {
namespace Lab {
namespace {
LabProcess* lab = nullptr;

LabProcess& process()
{
    if (!lab)
        lab = new LabProcess({u"--brokers"_s, u"3"_s, u"--version"_s, version(), u"--mode"_s, u"serve"_s});
    return *lab;
}
}

void stop()
{
    delete std::exchange(lab, nullptr);
}

QJsonValue run(const char* command, const QString& fields)
{
    return process().run(command, fields);
}

QJsonValue run(const char* command, QJsonObject fields)
{
    return process().run(command, std::move(fields));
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
    QJsonObject fields = LabProcess::parseFields(moreFields);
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

ProgramRun command(const QString& words)
{
    return ProgramRun::of(words.split(u' ') << u"--bootstrap-server"_s << address());
}

QString firstAlert(const QString& group, Duration stallAfter)
{
    const auto workspace = watch({group});
    workspace->setPolicies({{group, GroupPolicy::Usual, stallAfter}}, {group});
    QList<AlertRule> rules = AlertRule::defaults();
    for (AlertRule& rule : rules)
        rule.holdFor = {};
    AlertTracker tracker;
    QList<Alert> notices;
    for (const QDeadlineTimer deadline(60s); notices.isEmpty() && !deadline.hasExpired(); QTest::qWait(100)) {
        const WatchedCluster lab {.connection = {},
                                  .cluster = {},
                                  .groups = workspace->liveGroups({group}),
                                  .pins = {group},
                                  .hasEveryGroup = false};
        notices = tracker.review({lab}, rules, workspace->now());
    }
    return notices.value(0).text;
}

std::unique_ptr<Workspace> watch(const QStringList& openGroups, const PollOptions& options, const QString& listener)
{
    Profile profile;
    profile.bootstrapServers = address(listener);
    auto workspace = std::make_unique<Workspace>(std::make_unique<KafkaSource>(profile, options));
    Hints hints;
    hints.openGroups = {openGroups.begin(), openGroups.end()};
    workspace->watchList().watch(QCoreApplication::instance(), hints);
    workspace->start();
    return workspace;
}
}
}
