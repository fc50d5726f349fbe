#include "models/kafka/protocol/offsetsrecord.h"
#include "models/presentation/lagseries.h"
#include "models/wording/figures.h"
#include "tests/support/lab.h"
#include "tests/support/nativeconsumer.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <cmath>

namespace groupscope {
/// Real clients rebalance; Groupscope, started afterwards, must tell what they saw.
class TestRebalances : public QObject
{
    Q_OBJECT

    static QJsonObject ownersIn(const QJsonValue& rebalance)
    {
        QJsonObject owners;
        for (const QJsonValue owner : rebalance[u"owners"].toArray())
            owners[u"%1-%2"_s.arg(owner[u"topic"].toString()).arg(owner[u"partition"].toInt())] = owner[u"clientId"];
        return owners;
    }

    static void join(const QString& name, const QString& group, QJsonObject settings)
    {
        settings[u"metadata.max.age.ms"] = 300;
        Lab::run(
            "startConsumer",
            QJsonObject {
                {u"name"_s, name}, {u"group"_s, group}, {u"topics"_s, QJsonArray {group}}, {u"settings"_s, settings}});
    }

    static QJsonObject settled(const QString& group, int members, int owned)
    {
        return Lab::run("awaitOwners", QJsonObject {{u"group"_s, group}, {u"members"_s, members}, {u"owned"_s, owned}})
            .toObject();
    }

    static void addProtocolRows()
    {
        QTest::addColumn<QJsonObject>("settings");
        const auto assignor = [](const QString& name) {
            return QJsonObject {{u"partition.assignment.strategy"_s, u"org.apache.kafka.clients.consumer."_s + name}};
        };
        QTest::newRow("eager") << assignor(u"RangeAssignor"_s);
        QTest::newRow("cooperative") << assignor(u"CooperativeStickyAssignor"_s);
        if (Lab::hasConsumerProtocol())
            QTest::newRow("incremental") << QJsonObject {{u"group.protocol"_s, u"consumer"_s}};
    }

    /// A record as one line, from Kafka's decoder.
    static QString theirLine(const QJsonValue& key, const QJsonValue& value)
    {
        const auto partitions = [](const QJsonValue& list) {
            QList<TopicPartition> all;
            for (const QJsonValue topic : list.toArray()) {
                for (const QJsonValue number : topic[u"partitions"].toArray())
                    all.append({topic[u"topic"].toString(u'#' + topic[u"topicId"].toString()), number.toInt()});
            }
            std::sort(all.begin(), all.end());
            return all;
        };
        const auto topics = [](const QJsonValue& list) {
            QStringList names = list.toVariant().toStringList();
            names.sort();
            return names.join(u',');
        };
        const QJsonValue data = value[u"data"];
        const int type = key[u"type"].toVariant().toInt();
        QStringList words {QString::number(type), key[u"data"][u"group"].toString(key[u"data"][u"groupId"].toString()),
                           key[u"data"][u"memberId"].toString()};
        if (value.isNull())
            return words.join(u' ') + u" deleted"_s;
        if (type == 1)
            words += {key[u"data"][u"topic"].toString(), QString::number(key[u"data"][u"partition"].toInt()),
                      QString::number(data[u"offset"].toInteger())};
        for (const QString& field : {u"generation"_s, u"epoch"_s, u"assignmentEpoch"_s, u"memberEpoch"_s}) {
            if (!data[field].isUndefined())
                words.append(QString::number(data[field].toInt()));
        }
        for (const QJsonValue member : data[u"members"].toArray()) {
            words += {member[u"memberId"].toString(),
                      member[u"groupInstanceId"].toString(),
                      member[u"clientId"].toString(),
                      member[u"clientHost"].toString(),
                      topics(member[u"subscription"][u"topics"]),
                      Figures::ranges(partitions(member[u"assignment"][u"assignedPartitions"]))};
        }
        if (type == 5)
            words += {data[u"instanceId"].toString(), data[u"clientId"].toString(), data[u"clientHost"].toString(),
                      topics(data[u"subscribedTopicNames"])};
        if (type == 7)
            words.append(Figures::ranges(partitions(data[u"topicPartitions"])));
        if (type == 8)
            words += {Figures::ranges(partitions(data[u"assignedPartitions"])),
                      Figures::ranges(partitions(data[u"partitionsPendingRevocation"]))};
        return words.join(u' ');
    }

    static QString ourLine(QByteArrayView key, const OffsetsRecord& record)
    {
        using enum OffsetsRecord::Type;
        QStringList words {QString::number(record.type), QString::fromUtf8(OffsetsRecord::groupOf(key)),
                           record.memberId};
        if (record.isTombstone)
            return words.join(u' ') + u" deleted"_s;
        if (record.type == Commit)
            words += {record.partition.topic, QString::number(record.partition.partition),
                      QString::number(record.offset)};
        if (QList {ClassicGroup, GroupEpoch, TargetEpoch, Current}.contains(record.type))
            words.append(QString::number(record.epoch));
        for (const MemberState& memberState : record.memberStates) {
            const auto& member = memberState.member;
            if (record.type == ClassicGroup)
                words.append(member.id);
            if (record.type == ClassicGroup || record.type == Member)
                words += {member.instanceId, member.clientId, member.host, memberState.member.subscription.join(u',')};
            QList<TopicPartition> held = member.target.value_or(member.assigned);
            held.removeIf([&](const TopicPartition& partition) {
                return record.type == Current && memberState.revoking.contains(partition);
            });
            if (record.type != Member)
                words.append(Figures::ranges(held));
            if (record.type == Current)
                words.append(Figures::ranges(memberState.revoking));
        }
        return words.join(u' ');
    }

private slots:
    void cleanup() { Lab::run("stopAll"); }

    void javaClients_data() { addProtocolRows(); }

    void javaClients()
    {
        QFETCH(QJsonObject, settings);
        const QString group = u"story-"_s + QString::fromLatin1(QTest::currentDataTag());
        const auto with = [&settings](const QString& key, const QJsonValue& value) {
            QJsonObject more = settings;
            more[key] = value;
            return more;
        };
        Lab::fillTopic(group, QList<int>(8, 1));
        Lab::fillTopic(group + u"-more"_s, {1, 1});
        QList<QJsonObject> steps;
        join(u"a"_s, group, settings);
        steps.append(settled(group, 1, 8));
        join(u"b"_s, group, settings);
        steps.append(settled(group, 2, 8));
        join(u"s"_s, group, with(u"group.instance.id"_s, u"fixed"_s));
        steps.append(settled(group, 3, 8));
        join(u"c"_s, group, settings.contains(u"group.protocol") ? settings : with(u"session.timeout.ms"_s, 4000));
        steps.append(settled(group, 4, 8));
        Lab::run("stop", uR"("name": "b")"_s);
        steps.append(settled(group, 3, 8));
        Lab::run("abandon", uR"("name": "c")"_s);
        steps.append(settled(group, 2, 8));
        Lab::run("resubscribe", uR"("name": "a", "topics": ["%1", "%1-more"])"_s.arg(group));
        steps.append(settled(group, 2, 10));
        Lab::run("grow", uR"("topic": "%1", "partitions": 11)"_s.arg(group));
        steps.append(settled(group, 2, 13));
        Lab::run("stop", uR"("name": "s")"_s);
        join(u"s"_s, group, with(u"group.instance.id"_s, u"fixed"_s));
        QCOMPARE(settled(group, 2, 13), steps.last());

        const ProgramRun run = Lab::rebalances(group);
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()[u"evidence"].toString(), u"log");
        const QJsonArray rebalances = run.json()[u"rebalances"].toArray();
        const QJsonArray witnessed = Lab::run("epochs", QJsonObject {{u"group"_s, group}}).toArray();
        QMap<int, QJsonObject> ownersByEpoch;
        for (const QJsonValue rebalance : rebalances) {
            QVERIFY2(witnessed.contains(rebalance[u"epoch"]) && !ownersByEpoch.contains(rebalance[u"epoch"].toInt()),
                     qPrintable(run.out));
            QCOMPARE(rebalance[u"startedAt"].isString(), settings.contains(u"group.protocol"));
            ownersByEpoch.insert(rebalance[u"epoch"].toInt(), ownersIn(rebalance));
        }
        for (const QJsonObject& step : std::as_const(steps))
            QCOMPARE(ownersByEpoch.value(step[u"epoch"].toInt()), step[u"owners"].toObject());
        // A leader whose view of a topic changes asks for a further round, for a reason that is not recorded.
        QStringList causes = causesOf(run.json());
        causes.removeAll(u"unknown"_s);
        QCOMPARE(causes.join(u"; "),
                 u"joined a; joined b; joined s; joined c; left b; left c; subscription a; partitions");
        QCOMPARE(rebalances[1][u"moves"].toArray().size(), 4);
        QCOMPARE(rebalances[1][u"procedure"].toString(), QString::fromLatin1(QTest::currentDataTag()));

        const QTemporaryDir folder;
        const QString file = folder.filePath(u"story.groupscope"_s);
        const ProgramRun recording = ProgramRun::of({u"record"_s, u"--bootstrap-server"_s, Lab::address(), u"--group"_s,
                                                     group, u"--output"_s, file, u"--duration"_s, u"0"_s});
        QVERIFY2(recording.status == 0, qPrintable(recording.err));
        QCOMPARE(ProgramRun::of({u"rebalances"_s, u"--recording"_s, file, u"--group"_s, group, u"--json"_s}).out,
                 run.out);
        const QJsonObject then = ProgramRun::of({u"describe"_s, u"--recording"_s, file, u"--json"_s, u"--at"_s,
                                                 rebalances[2][u"finishedAt"].toString()})
                                     .group(group);
        QCOMPARE(then[u"members"].toArray().size(), 3);
        QCOMPARE(then[u"partitions"][0][u"memberId"], rebalances[2][u"owners"][0][u"memberId"]);
    }

    void librdkafkaClients_data()
    {
        QTest::addColumn<QString>("key");
        QTest::newRow("range") << u"partition.assignment.strategy"_s;
        QTest::newRow("cooperative-sticky") << u"partition.assignment.strategy"_s;
        if (Lab::hasConsumerProtocol())
            QTest::newRow("consumer") << u"group.protocol"_s;
    }

    void librdkafkaClients()
    {
        QFETCH(QString, key);
        const QString value = QString::fromLatin1(QTest::currentDataTag());
        const QString group = u"native-story-"_s + value;
        Lab::fillTopic(group, QList<int>(6, 3));
        std::map<QString, NativeConsumer> consumers;
        QList<QJsonObject> steps;
        const auto isSettled = [&] {
            steps.last() = {};
            for (const auto& [name, consumer] : consumers) {
                const QStringList held = consumer.held();
                if (held.size() != 6 / std::ssize(consumers))
                    return false;
                for (const QString& partition : held)
                    steps.last()[partition] = name;
            }
            return consumers.empty() || steps.last().size() == 6;
        };
        for (const QString& change : {u"+x"_s, u"+y"_s, u"+z"_s, u"-x"_s, u"-y"_s, u"-z"_s}) {
            const QString name = change.sliced(1);
            if (change.startsWith(u'+'))
                consumers.try_emplace(name, group, QStringList {group}, 10,
                                      QMap<QString, QString> {{key, value}, {u"client.id"_s, name}});
            else
                consumers.erase(name);
            steps.emplaceBack();
            QTRY_VERIFY_WITH_TIMEOUT(isSettled(), 60'000);
        }
        Lab::run("awaitGroup", uR"("group": "%1", "state": "Empty", "members": 0)"_s.arg(group));
        const QJsonObject report = Lab::rebalances(group).json();
        QCOMPARE(causesOf(report).join(u"; "), u"joined x; joined y; joined z; left x; left y; left z");
        for (qsizetype i = 0; i < steps.size(); ++i)
            QCOMPARE(ownersIn(report[u"rebalances"][i]), steps[i]);
    }

    void aGroupThatChangesProtocolKeepsItsMembers()
    {
        const QString group = u"migrant"_s;
        Lab::fillTopic(group, QList<int>(4, 1));
        join(u"old"_s, group, {});
        settled(group, 1, 4);
        join(u"new"_s, group,
             Lab::hasConsumerProtocol() ? QJsonObject {{u"group.protocol"_s, u"consumer"_s}} : QJsonObject());
        const QJsonObject both = settled(group, 2, 4);
        Lab::run("stop", uR"("name": "new")"_s);
        const QJsonObject alone = settled(group, 1, 4);
        const QJsonObject report = Lab::rebalances(group).json();
        QCOMPARE(causesOf(report).join(u"; "), u"joined old; joined new; left new");
        QCOMPARE(ownersIn(report[u"rebalances"][1]), both[u"owners"].toObject());
        QCOMPARE(ownersIn(report[u"rebalances"][2]), alone[u"owners"].toObject());
    }

    void theTailIsFollowed()
    {
        const QString group = u"followed"_s;
        Lab::fillTopic(group, {1, 1});
        join(u"first"_s, group, {});
        settled(group, 1, 2);
        const auto workspace = Lab::watch({group});
        QTRY_COMPARE_WITH_TIMEOUT(workspace->summariser().rebalanceHistory(group)->evidence(), Evidence::Log, 60'000);
        join(u"second"_s, group, {});
        settled(group, 2, 2);
        QTRY_COMPARE_WITH_TIMEOUT(workspace->groups()[group]->lag.members.value(1).total.rows, 1, 60'000);
        QTRY_COMPARE_WITH_TIMEOUT(workspace->summariser().rebalanceHistory(group)->rebalances().size(), 2, 60'000);
        QCOMPARE(workspace->summariser().rebalanceHistory(group)->rebalances().last().evidence, Evidence::Log);
    }

    void theDecoderAgreesWithKafkas()
    {

        QSet<int> compared;
        for (const QJsonValue record :
             Lab::run("dumpOffsets", QJsonObject {{u"partitions"_s, Lab::OffsetsPartitions}}).toArray()) {
            const QByteArray key = QByteArray::fromBase64(record[u"key"].toString().toLatin1());
            const QByteArray value = QByteArray::fromBase64(record[u"value"].toString().toLatin1());
            const auto ours
                = OffsetsRecord::decode(key, record[u"value"].isNull() ? QByteArrayView() : QByteArrayView(value));
            const int type = record[u"decodedKey"][u"type"].toVariant().toInt();
            QCOMPARE(ours.has_value(), type <= 8 || type == 16);
            if (ours && ours->protocolType != u"connect")
                QCOMPARE(ourLine(key, *ours), theirLine(record[u"decodedKey"], record[u"decodedValue"]));
            compared.insert(type);
        }
        QVERIFY(compared.contains(Lab::hasConsumerProtocol() ? QSet {1, 2, 3, 5, 6, 7, 8} : QSet {1, 2}));
    }

    void rebuiltLagIsCloseToWhatAWatcherSaw()
    {
        const QString group = u"surging"_s;
        Lab::fillTopic(group, {0, 0, 0});
        Lab::run("startProducer", uR"("name": "producer", "topic": "surging", "rate": 200)"_s);
        Lab::run("startConsumer", uR"("name": "consumer", "group": "surging", "topics": ["surging"], "rate": 500)"_s);
        Lab::run("awaitCommits", uR"("group": "surging", "total": 600)"_s);
        const auto watcher = Lab::watch({group});
        const auto lagNow
            = [&] { return watcher->groups().contains(group) ? watcher->groups()[group]->lag.total.lag : Count(); };
        QTRY_VERIFY_WITH_TIMEOUT(lagNow(), 60'000);
        Lab::run("hold", uR"("name": "consumer", "held": true)"_s);
        // A watcher also sees the lag between commits, which is 100 more, or 200 if one is slow.
        QTRY_VERIFY_WITH_TIMEOUT(lagNow() > 7000, 120'000);
        Lab::run("hold", uR"("name": "consumer", "held": false)"_s);
        QTRY_VERIFY_WITH_TIMEOUT(lagNow() < 200, 120'000);
        const Time end = watcher->now();

        const auto latecomer = Lab::watch({group});
        QTRY_COMPARE_WITH_TIMEOUT(latecomer->summariser().logStatus(group).value_or(LogStatus()).state,
                                  LogStatus::Following, 60'000);
        const Samples rebuilt = latecomer->summariser().samples(group, Time::max());
        double peak = 0;
        double worst = 0;
        double lastDifference = 0;
        int compared = 0;
        for (const Sample& seen : watcher->summariser().samples(group, end)) {
            const auto next = std::ranges::upper_bound(rebuilt, seen.from, {}, &Sample::from);
            if (seen.isEstimate || next == rebuilt.end())
                continue;
            QVERIFY(next != rebuilt.begin() && next[-1].isEstimate && next->joined);
            const double along
                = std::max(0.0, toSeconds(seen.from - next[-1].until) / toSeconds(next->from - next[-1].until));
            const double drawn = std::lerp(double(next[-1].lag.value_or(-1)), double(next->lag.value_or(-1)), along);
            peak = std::max(peak, double(seen.lag.value_or(0)));
            // If the machine pauses between a reading's commits and its log ends, that one reading is too high.
            const double difference = std::abs(drawn - double(seen.lag.value_or(0)));
            worst = std::max(worst, std::min(difference, std::exchange(lastDifference, difference)));
            ++compared;
        }
        qInfo("%d readings, peak %.0f, two in a row differ by %.0f (%.1f%%)", compared, peak, worst,
              100 * worst / peak);
        QVERIFY(compared >= 15);
        QVERIFY(worst <= 0.05 * peak);
    }

    void compactionInventsNothing_data() { addProtocolRows(); }

    void compactionInventsNothing()
    {
        QFETCH(QJsonObject, settings);
        const QString group = u"cleaned-"_s + QString::fromLatin1(QTest::currentDataTag());
        const int partition = offsetsPartitionOf(group, Lab::OffsetsPartitions);
        QString neighbour = u"neighbour"_s;
        while (offsetsPartitionOf(neighbour, Lab::OffsetsPartitions) != partition)
            neighbour += QChar(u'a' + int(neighbour.size() % 26));
        Lab::fillTopic(group, QList<int>(6, 1));
        int members = 0;
        for (const QString& name : {u"a"_s, u"b"_s, u"c"_s}) {
            join(name, group, settings);
            settled(group, ++members, 6);
        }
        Lab::run("stop", uR"("name": "b")"_s);
        settled(group, 2, 6);
        QCOMPARE(causesOf(Lab::rebalances(group).json()).size(), 4);

        // A segment is closed, and so can be cleaned, by the first write after its time is up.
        Lab::run(
            "configure",
            uR"("topic": "__consumer_offsets", "settings": {"segment.ms": 100, "min.cleanable.dirty.ratio": 0})"_s);
        const auto isCleaned = [&] {
            Lab::commit({neighbour}, group, {0});
            QTest::qWait(700);
            return causesOf(Lab::rebalances(group).json()).size() < 4;
        };
        QTRY_VERIFY_WITH_TIMEOUT(isCleaned(), 90'000);
        Lab::run(
            "configure",
            uR"("topic": "__consumer_offsets", "settings": {"segment.ms": 600000000, "min.cleanable.dirty.ratio": 0.5})"_s);
        QTest::qWait(1500);
        QCOMPARE(causesOf(Lab::rebalances(group).json()), QStringList());

        join(u"d"_s, group, settings);
        const QJsonObject step = settled(group, 3, 6);
        const QJsonObject report = Lab::rebalances(group).json();
        QCOMPARE(causesOf(report), QStringList {u"joined d"_s});
        QCOMPARE(ownersIn(report[u"rebalances"][0]), step[u"owners"].toObject());
        QVERIFY(report[u"completeSince"].toString() < report[u"rebalances"][0][u"finishedAt"].toString());
    }
};

REGISTER_TEST(TestRebalances);
}

#include "tst_rebalances.moc"
