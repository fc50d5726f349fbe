#include "models/playground/lesson.h"
#include "models/playground/scenario.h"
#include "models/wording/figures.h"
#include "tests/support/lab.h"
#include "tests/support/suite.h"

#include <set>

namespace groupscope {
/// One stage of a lesson, acted out by Java clients. A prefix keeps its names apart from other stages'.
class RealStage
{
public:
    explicit RealStage(QString prefix)
        : m_prefix(std::move(prefix))
    {
    }

    /// Makes what `cluster` has and the cluster lacks, one consumer after another, and waits for each rebalance.
    void follow(const MiniCluster& cluster)
    {
        const MiniTopic& topic = cluster.topics.first();
        if (m_started.isEmpty())
            Lab::run("createTopic",
                     QJsonObject {{u"topic"_s, m_prefix + topic.name}, {u"partitions"_s, topic.logs.size()}});
        for (const MiniConsumer& consumer : cluster.consumers.sliced(m_started.size())) {
            const MiniGroup& group = *cluster.group(consumer.group);
            const QString classes = u"org.apache.kafka.clients.consumer."_s;
            const QJsonObject settings = group.procedure == Procedure::Incremental
                ? QJsonObject {{u"group.protocol"_s, u"consumer"_s}, {u"group.remote.assignor"_s, group.assignorName()}}
                : QJsonObject {{u"partition.assignment.strategy"_s,
                                classes
                                    + (group.assignor == Assignor::Range ? u"RangeAssignor"_s
                                                                         : u"CooperativeStickyAssignor"_s)}};
            takeRevoked(group);
            Lab::run("startConsumer",
                     QJsonObject {{u"name"_s, m_prefix + consumer.name},
                                  {u"group"_s, m_prefix + group.id},
                                  {u"topics"_s, QJsonArray {m_prefix + topic.name}},
                                  {u"rate"_s, 1000},
                                  {u"settings"_s, settings}});
            m_started.append(consumer);
            m_owners[group.id]
                = Lab::run("awaitOwners",
                           QJsonObject {{u"group"_s, m_prefix + group.id},
                                        {u"members"_s, std::ranges::count(m_started, group.id, &MiniConsumer::group)},
                                        {u"owned"_s, topic.logs.size()}})[u"owners"]
                      .toObject();
            m_paused[group.id] = takeRevoked(group);
        }
        Lab::run("produceInTurn",
                 QJsonObject {{u"topic"_s, m_prefix + topic.name},
                              {u"count"_s, topic.sent - std::exchange(m_sent, topic.sent)}});
        for (const MiniGroup& group : cluster.groups)
            Lab::run("awaitCommits", QJsonObject {{u"group"_s, m_prefix + group.id}, {u"total"_s, m_sent}});
    }

    qsizetype heldBy(const MiniConsumer& consumer) const
    {
        return m_owners[consumer.group].toVariantMap().values().count(m_prefix + consumer.name);
    }

    QStringList pausedIn(const MiniGroup& group) const { return m_paused[group.id]; }

    int deliveredTo(const MiniGroup& group) const
    {
        int delivered = 0;
        for (const MiniConsumer& consumer : m_started)
            delivered += consumer.group == group.id
                ? Lab::run("received", QJsonObject {{u"name"_s, m_prefix + consumer.name}}).toInt()
                : 0;
        return delivered;
    }

private:
    QStringList takeRevoked(const MiniGroup& group) const
    {
        QStringList revoked;
        for (const MiniConsumer& consumer : m_started) {
            if (consumer.group == group.id)
                revoked += Lab::run("takeRevoked", QJsonObject {{u"name"_s, m_prefix + consumer.name}})
                               .toVariant()
                               .toStringList();
        }
        revoked.replaceInStrings(m_prefix, QString()).sort();
        revoked.removeDuplicates();
        return revoked;
    }

    QString m_prefix;
    QList<MiniConsumer> m_started;
    QHash<QString, QJsonObject> m_owners;
    QHash<QString, QStringList> m_paused;
    int m_sent = 0;
};

class TestRealLessons : public QObject
{
    Q_OBJECT

    /// Starts Kafka's share consumers as the mini cluster has its own, and returns who holds what.
    static QStringList startShareWorkers(const MiniCluster& cluster, const QString& name, int failing = -1)
    {
        Lab::run("configureGroup",
                 uR"("group": "%1", "settings": {"share.auto.offset.reset": "earliest"})"_s.arg(name));
        for (const MiniConsumer& consumer : cluster.consumers)
            Lab::run(
                "ShareWorkers.start",
                uR"("name": "%1", "group": "%2", "topic": "%2", "fails": %3)"_s.arg(consumer.name, name).arg(failing));
        return Lab::run("ShareWorkers.awaitHolders",
                        uR"("group": "%1", "members": %2)"_s.arg(name).arg(cluster.consumers.size()))
            .toVariant()
            .toStringList();
    }

    static MiniCluster lastStageAfter(const QString& lesson, int step)
    {
        const LessonStep& played = Lesson::find(lesson)->steps[step - 1];
        Scenario scenario(int(played.titles.size()), played.script);
        scenario.seek(played.end);
        return scenario.clusters().last();
    }

private slots:
    void cleanup()
    {
        Lab::run("stopAll");
        Lab::run("ShareWorkers.stop");
    }

    void aRealShareGroupIsSpreadAsTheStageShows()
    {
        const MiniCluster cluster = lastStageAfter(u"scale-out"_s, 6);
        Lab::fillTopic(u"packers"_s, QList<int>(cluster.sizes().first(), 0));
        const QStringList holders = startShareWorkers(cluster, u"packers"_s);
        const MiniGroup& group = cluster.groups.first();
        for (const TopicPartition& partition : group.cursors.keys())
            QCOMPARE(group.readersOf(partition).size(),
                     holders.filter(u"packers-%1 "_s.arg(partition.partition)).size());
        std::multiset<qsizetype> ours;
        std::multiset<qsizetype> theirs;
        for (const MiniConsumer& consumer : cluster.consumers) {
            ours.insert(group.owners[consumer.memberId].size());
            theirs.insert(holders.filter(u' ' + consumer.name).size());
        }
        QVERIFY2(ours == theirs, qPrintable(holders.join(u',')));
    }

    void aRealShareGroupGivesUpAsTheStageShows()
    {
        const MiniCluster cluster = lastStageAfter(u"share-groups"_s, 3);
        Lab::fillTopic(u"jobs"_s, {cluster.sent()});
        startShareWorkers(cluster, u"jobs"_s, 0);
        Lab::run("ShareWorkers.awaitLag", uR"("group": "jobs", "lag": 0)"_s);
        QCOMPARE(cluster.groups.first().delivered, Lab::run("ShareWorkers.received").toInt());
    }

    void realClientsDoWhatTheStageShows_data()
    {
        QTest::addColumn<int>("rebalancesCompared");
        QTest::newRow("queue-or-broadcast") << 3;
        QTest::newRow("scale-out") << 4;
        QTest::newRow("stop-the-world") << 9;
    }

    void realClientsDoWhatTheStageShows()
    {
        const Lesson& lesson = *Lesson::find(QString::fromLatin1(QTest::currentDataTag()));
        std::vector<RealStage> real;
        int rebalances = 0;
        for (const LessonStep& step : lesson.steps) {
            if (step.begin == 0ms) {
                Lab::run("stopAll");
                real.clear();
                while (std::ssize(real) < step.titles.size())
                    real.emplace_back(u"%1.%2.%3."_s.arg(lesson.id).arg(&step - lesson.steps.data()).arg(real.size()));
            }
            Scenario scenario(int(step.titles.size()), step.script);
            scenario.seek(step.end);
            const QList<MiniCluster> clusters = scenario.clusters();
            QVERIFY(scenario.addUserAction({.kind = PlaygroundAction::Stream, .rate = 0}));
            scenario.seek(step.end + 3min);

            for (qsizetype i = 0; i < clusters.size(); ++i) {
                if (clusters[i].groups.first().isShareGroup())
                    continue;
                real[i].follow(clusters[i]);
                for (const MiniConsumer& consumer : clusters[i].consumers)
                    QCOMPARE(clusters[i].group(consumer.group)->owners[consumer.memberId].size(),
                             real[i].heldBy(consumer));
                for (const MiniGroup& group : scenario.clusters()[i].groups) {
                    QCOMPARE(group.delivered, real[i].deliveredTo(group));
                    if (group.rebalances == 0)
                        continue;
                    QStringList paused;
                    std::ranges::transform(group.cost.paused.keys(), std::back_inserter(paused), Figures::partition);
                    QCOMPARE(paused, real[i].pausedIn(group));
                    ++rebalances;
                }
            }
        }
        QTEST(rebalances, "rebalancesCompared");
    }

    void whatIfForetellsARealJoinAndChangesNothing()
    {
        Lab::fillTopic(u"if-a"_s, {1, 1, 1, 1, 1});
        Lab::fillTopic(u"if-b"_s, {1, 1});
        const auto join = [](const QString& name, const QString& topics, int members) {
            Lab::run("startConsumer",
                     uR"("name": "%1", "group": "iffy", "rate": 500, "topics": [%2])"_s.arg(name, topics));
            return Lab::run("awaitOwners", uR"("group": "iffy", "members": %1, "owned": 7)"_s.arg(members));
        };
        join(u"first"_s, uR"("if-a", "if-b")"_s, 1);
        const QJsonValue before = join(u"second"_s, uR"("if-a")"_s, 2);
        Lab::run("startProducer", uR"("name": "if-a", "topic": "if-a", "rate": 200)"_s);
        Lab::run("awaitCommits", uR"("group": "iffy", "total": 200)"_s);

        const ProgramRun run = ProgramRun::of({u"what-if"_s, u"--bootstrap-server"_s, Lab::address(), u"--group"_s,
                                               u"iffy"_s, u"--members"_s, u"3"_s, u"--json"_s});
        QVERIFY2(run.status == 0, qPrintable(run.err));
        QCOMPARE(Lab::run("awaitOwners", uR"("group": "iffy", "members": 2, "owned": 7)"_s), before);
        QVERIFY(run.json()[u"subscriptionsKnown"].toBool());

        const QJsonObject after = join(u"~new"_s, uR"("if-a", "if-b")"_s, 3)[u"owners"].toObject();
        int moved = 0;
        for (const auto& entry : run.json()[u"owners"].toArray()) {
            const QJsonObject owner = entry.toObject();
            const QString partition = Figures::partition({owner[u"topic"].toString(), owner[u"partition"].toInt()});
            QCOMPARE(owner[u"memberId"].toString().section(u'-', 0, 0), after[partition].toString());
            moved += before[u"owners"][partition] != after[partition];
        }
        QCOMPARE(run.json()[u"owners"].toArray().size(), 7);
        QCOMPARE(run.json()[u"moved"].toInt(), moved);
        double load = 0;
        for (const auto& member : run.json()[u"members"].toArray())
            load += member.toObject()[u"loadPerSecond"].toDouble();
        QVERIFY2(load > 140 && load < 260, qPrintable(QString::number(load)));
    }
};

REGISTER_TEST(TestRealLessons);
}

#include "tst_reallessons.moc"
