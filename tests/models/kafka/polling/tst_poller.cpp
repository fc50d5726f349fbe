#include "models/analysis/lag/grouplag.h"
#include "models/kafka/offsetslog/pastends.h"
#include "models/kafka/polling/poller.h"
#include "models/kafka/protocol/changemessages.h"
#include "models/kafka/protocol/groupmessages.h"
#include "tests/support/readingbuilder.h"
#include "tests/support/scriptedcluster.h"
#include "tests/support/suite.h"

#include <ranges>

namespace groupscope {
/// The poller, against brokers whose every answer the test controls.
class TestPoller : public QObject
{
    Q_OBJECT

    using Node = ScriptedCluster::Node;

    std::unique_ptr<ScriptedCluster> m_unused;
    ScriptedCluster* m_cluster = nullptr;
    Wakeup m_wakeup;
    std::unique_ptr<Poller> m_poller;
    QHash<QString, QList<GroupReadingPtr>> m_readings;
    QStringList m_problems;

    void start(const PollOptions& options, const Hints& hints = {})
    {
        const ClientSettings settings
            = ClientSettings::load({.bootstrapServers = u"scripted.invalid:1"_s}, options.timeout).value();
        m_poller
            = std::make_unique<Poller>(settings, std::move(m_unused), options, m_wakeup, [this](const Update& update) {
                  for (const GroupReadingPtr& group : update.groups)
                      m_readings[group->id].append(group);
              });
        m_poller->watch(hints);
    }

    [[nodiscard]] bool runUntil(const std::function<bool()>& isDone)
    {
        for (const QDeadlineTimer deadline(60s); !isDone(); m_wakeup.wait(1ms)) {
            if (deadline.hasExpired())
                return false;
            m_poller->step();
            m_cluster->serve();
            if (const QString problem = m_poller->status().problem; !problem.isEmpty() && !m_problems.contains(problem))
                m_problems.append(problem);
        }
        return true;
    }

    [[nodiscard]] bool runRounds(int count)
    {
        return runUntil(
            [this, end = m_poller->status().roundsDone + count] { return m_poller->status().roundsDone >= end; });
    }

    GroupLag lagOf(const QString& id) const { return analyseGroup(m_readings[id].last()); }

    /// Group n has committed n on partition 0 of topic t, and nothing on partition 1.
    void addGroups(int count)
    {
        m_cluster->topics["t"] = {{.end = count}, {.end = 7}};
        for (int n = 0; n < count; ++n)
            m_cluster->groups["g" + QByteArray::number(n)] = {{{"t", {n}}}, 1 + n % int(m_cluster->nodes.size())};
    }

    bool hasEveryLag(int count) const
    {
        return m_readings.size() == count && std::ranges::all_of(std::views::iota(0, count), [&](int n) {
                   const GroupLag group = lagOf(u"g%1"_s.arg(n));
                   return group.total.lag == count - n && group.rows.size() == 2 && group.isComplete();
               });
    }

private slots:
    void init()
    {
        m_poller.reset();
        m_unused = std::make_unique<ScriptedCluster>();
        m_cluster = m_unused.get();
        m_readings.clear();
        m_problems.clear();
    }

    void thousandsOfGroupsTakeAFewRequests()
    {
        m_cluster->nodes = {{1, {}}, {2, {}}, {3, {}}};
        addGroups(3000);
        start({.once = true});
        QVERIFY(runRounds(1));
        QVERIFY(hasEveryLag(3000) && m_poller->status().listedAll);
        QCOMPARE(m_cluster->count("OffsetFetch"), 6);
        QCOMPARE(m_cluster->count("DescribeGroups"), 0);
        QVERIFY2(m_cluster->served.size() <= 17, m_cluster->order().constData());
    }

    /// Confluent Cloud's smallest clusters take 100 requests a second, and a round lasts five.
    void tenThousandLiveGroupsTakeFewRequestsInARound()
    {
        m_cluster->nodes = {{1, {}}, {2, {}}, {3, {}}};
        addGroups(10'000);
        for (ScriptedCluster::Group& group : m_cluster->groups)
            group.state = "Stable";
        start({.interval = 10ms});
        QVERIFY(runRounds(1));
        m_cluster->served.clear();
        QVERIFY(runRounds(1));
        QVERIFY(hasEveryLag(10'000));
        QVERIFY2(m_cluster->served.size() <= 250, QByteArray::number(m_cluster->served.size()));
    }

    void sizesAreAskedForOnlyIfWanted()
    {
        for (const bool readsSizes : {false, true}) {
            init();
            addGroups(1);
            start({.once = true, .readsSizes = readsSizes});
            QVERIFY(runRounds(1) && hasEveryLag(1));
            // This broker refuses that request.
            QCOMPARE(m_readings[u"g0"_s].last()->topics.first().log->sizesFault != Fault::None, readsSizes);
        }
    }

    void anOldBrokerIsAskedForEachGroup()
    {
        m_cluster->nodes = {{1, {}}, {2, {}}};
        m_cluster->nodes[2].batchesCommits = false;
        addGroups(700);
        start({.once = true});
        QVERIFY(runRounds(1));
        QVERIFY(hasEveryLag(700));
        QCOMPARE(m_cluster->count("OffsetFetch"), 1 + 350);
    }

    void aRoundReadsStartsThenCommitsThenEnds()
    {
        addGroups(1);
        start({.interval = 10ms});
        QVERIFY(runRounds(1));
        m_cluster->served.clear();
        QVERIFY(runRounds(1));
        QCOMPARE(m_cluster->order(), "ListGroups Metadata Starts OffsetFetch Ends");
    }

    void aRaceIsNeitherALossNorALead_data()
    {
        QTest::addColumn<qint64>("behind");
        QTest::newRow("it commits, and is then purged up to there") << qint64(0);
        QTest::newRow("it stays below the start") << qint64(50);
    }

    void aRaceIsNeitherALossNorALead()
    {
        QFETCH(qint64, behind);
        m_cluster->topics["t"] = {{.start = 100, .end = 100}};
        m_cluster->groups["g"] = {{{"t", {100 - behind}}}};
        m_cluster->afterEach = [&](const QByteArray&, Transport::Reply&) {
            ScriptedCluster::Partition& log = m_cluster->topics["t"][0];
            log.start = log.end += behind == 0 ? 100 : 0;
            m_cluster->groups["g"].commits["t"] = {log.start - behind};
        };
        start({.once = true});
        QVERIFY(runRounds(1));
        QCOMPARE(m_readings[u"g"_s].size(), 1);
        QCOMPARE(lagOf(u"g"_s).rows.first().expired(), behind);
        QCOMPARE(lagOf(u"g"_s).rows.first().aheadBy(), 0);
    }

    void aLoadingCoordinatorIsWaitedFor_data()
    {
        QTest::addColumn<int>("state");
        QTest::addColumn<bool>("showsOffsetsTopic");
        QTest::newRow("it says so") << int(Node::Loading) << true;
        QTest::newRow("it lists nothing, without an error") << int(Node::NotYetTold) << true;
        QTest::newRow("and we may not see the offsets topic") << int(Node::NotYetTold) << false;
    }

    void aLoadingCoordinatorIsWaitedFor()
    {
        QFETCH(int, state);
        QFETCH(bool, showsOffsetsTopic);
        addGroups(20);
        m_cluster->nodes[1].coordinator = Node::Coordinator(state);
        if (!showsOffsetsTopic)
            m_cluster->topics.remove("__consumer_offsets");
        m_cluster->afterEach = [&](const QByteArray&, Transport::Reply&) {
            if (m_cluster->count("Metadata") == (showsOffsetsTopic ? 2 : 1))
                m_cluster->nodes[1].coordinator = Node::Ready;
        };
        start({.once = true});
        QVERIFY(runRounds(1));
        QVERIFY(hasEveryLag(20) && m_poller->status().listedAll);
        QCOMPARE(m_problems, QStringList());
    }

    void aListingThatStaysPartialSaysSo_data()
    {
        QTest::addColumn<bool>("hasLeader");
        QTest::addColumn<QString>("problem");
        QTest::newRow("loading") << true << u"still loading"_s;
        QTest::newRow("no leader") << false << u"has no leader"_s;
    }

    void aListingThatStaysPartialSaysSo()
    {
        QFETCH(bool, hasLeader);
        QFETCH(QString, problem);
        addGroups(1);
        m_cluster->nodes[1].coordinator = Node::NotYetTold;
        m_cluster->topics["__consumer_offsets"][2].leader = hasLeader ? 1 : NoBroker;
        start({.timeout = 500ms, .once = true});
        QVERIFY(runRounds(1));
        QVERIFY(!m_poller->status().listedAll);
        QVERIFY2(m_poller->status().problem.contains(problem), qPrintable(m_poller->status().problem));
    }

    void whatMovesInARoundIsFollowed()
    {
        m_cluster->nodes = {{1, {}}, {2, {}}};
        addGroups(4);
        m_cluster->groups["g3"].state = "Stable";
        m_cluster->afterEach = [&](const QByteArray& name, Transport::Reply&) {
            if (name != "OffsetFetch" && name != "DescribeGroups")
                return;
            m_cluster->groups["g1"].coordinator = 1;
            m_cluster->groups["g3"].type = "consumer";
            m_cluster->groups["g3"].state = "Assigning";
            m_cluster->topics["t"][0].leader = 2;
        };
        start({.once = true});
        QVERIFY(runRounds(1));
        QVERIFY(hasEveryLag(4));
        QCOMPARE(m_readings[u"g1"_s].last()->coordinator, 1);
        const GroupReading converted = *m_readings[u"g3"_s].last();
        QCOMPARE(kafkaName(converted.state), u"Assigning");
        QVERIFY(converted.isRebalancing() && !converted.hidesAssignments());
        QCOMPARE((QList {converted.epoch, converted.assignmentEpoch, converted.members.at(0).epoch}),
                 (QList {8, 7, 6}));
        QCOMPARE(converted.members.at(0).subscription, (QStringList {u"/x.*/"_s, u"t"_s}));
    }

    void aSlowBrokerIsNeverSilentAndGetsItsRest()
    {
        constexpr int Groups = 300;
        m_cluster->nodes[1].batchesCommits = false;
        m_cluster->nodes[1].perRequest = 2ms;
        for (int n = 0; n < Groups; ++n)
            m_cluster->groups["g" + QByteArray::number(n)] = {.commits = {}, .state = "Stable"};
        // A round takes longer than the timeout.
        start({.timeout = 500ms, .interval = 10ms});
        QVERIFY(runRounds(2));
        QCOMPARE(m_problems, QStringList());
        QCOMPARE(m_readings.size(), Groups);
        QVERIFY(std::ranges::all_of(m_readings,
                                    [](const auto& all) { return all.size() == 2 && all.last()->error->isEmpty(); }));
        QVERIFY(m_poller->status().isSlowed && m_poller->status().interval >= 2 * Groups * 2ms);

        const qsizetype before = m_cluster->served.size();
        m_cluster->nodes[1].perRequest = 0ms;
        QVERIFY(runRounds(1));
        QVERIFY(m_cluster->served[before].at - m_cluster->served[before - 1].at >= Groups * 1ms);
    }

    void everyGroupAtRestGetsItsTurn()
    {
        addGroups(60);
        start({.interval = 1ms});
        QVERIFY(runRounds(2 + PollInterval::RoundsPerDormantRead));
        QVERIFY(std::ranges::all_of(m_readings, [](const auto& all) { return all.size() == 3; }));
    }

    void groupsAtRestShareTheReadingsOfTheirTopic()
    {
        addGroups(150);
        start({.interval = 1ms});
        QVERIFY(runRounds(2 + PollInterval::RoundsPerDormantRead));
        QHash<const TopicReading*, int> groupsByLog;
        for (const QList<GroupReadingPtr>& readings : std::as_const(m_readings))
            ++groupsByLog[readings.at(2)->topics.first().log.get()];
        QCOMPARE(groupsByLog.values(), QList<int>(3, 50));
    }

    void aGroupThatIsBackForTheNextListingIsReadAgain()
    {
        addGroups(2);
        m_cluster->groups["g1"].state = "Stable";
        const auto groups = m_cluster->groups;
        start({.interval = 200ms});
        QVERIFY(runRounds(3));
        m_cluster->afterEach = [&](const QByteArray& name, Transport::Reply&) {
            if (name == "ListGroups")
                m_cluster->groups.remove("g1");
        };
        QVERIFY(runUntil([this] { return m_readings[u"g1"_s].last()->isGone(); }));
        m_cluster->afterEach = [](const QByteArray&, Transport::Reply&) { };
        m_cluster->groups = groups;
        QVERIFY(runRounds(2));
        QCOMPARE(m_readings[u"g1"_s].last()->state, GroupState::Stable);
    }

    void aNewLeaderIsSeenThoughNothingElseChanges()
    {
        m_cluster->nodes = {{1, {}}, {2, {}}};
        addGroups(1);
        m_cluster->groups["g0"].state = "Stable";
        start({.interval = 1ms});
        QVERIFY(runRounds(3));
        m_cluster->topics["t"][1].leader = 2;
        QVERIFY(runRounds(2));
        QCOMPARE(m_readings[u"g0"_s].last()->topics.first().log->partitions.at(1).leader, 2);
    }

    void throttlingIsObeyed()
    {
        addGroups(1200);
        m_cluster->nodes[1].throttleMs = 60;
        start({.timeout = 10s, .once = true});
        QVERIFY(runRounds(1));
        QVERIFY(hasEveryLag(1200));
        // The first three were under way before any answer had come.
        for (qsizetype i = 3; i < m_cluster->served.size(); ++i)
            QVERIFY2(m_cluster->served[i].at - m_cluster->served[i - 1].at >= 60ms,
                     m_cluster->served[i].name.constData());
    }

    void aListingThatThrottlesAgainIsObeyedAgain()
    {
        m_cluster->nodes[1].throttleMs = 60;
        m_cluster->afterEach = [this](const QByteArray& name, Transport::Reply& reply) {
            // Its tags come first, and then the time to wait.
            if (name != "ListGroups")
                reply.body.replace(1, 4, QByteArray(4, '\0'));
        };
        addGroups(1);
        m_cluster->groups["g0"].state = "Stable";
        start({.interval = 10ms});
        QVERIFY(runRounds(2));
        m_cluster->served.clear();
        QVERIFY(runRounds(1));
        const auto timeOf = [this](const QByteArray& name) {
            return std::ranges::find(m_cluster->served, name, &ScriptedCluster::Served::name)->at;
        };
        QVERIFY(m_cluster->count("ListGroups") > 0 && m_cluster->count("Starts") > 0);
        QVERIFY(timeOf("Starts") - timeOf("ListGroups") >= 60ms);
    }

    void lookupsAtDifferentTimesShareARequest()
    {
        ClusterClient client(std::move(m_unused), {.timeout = 10s}, m_wakeup);
        Admin::TopicReader::Logs logs;
        QList<CommitHistory::Snapshot> snapshots;
        for (const QString& name : {u"a"_s, u"b"_s, u"c"_s}) {
            m_cluster->topics[name.toUtf8()] = {{.end = 1000}};
            logs[name] = GroupReadingPtr(ReadingBuilder().topic(name, {{0, 1000}}, {0}))->topics.first().log;
            for (int i = 0; i < 2; ++i)
                snapshots.append({Time(100s + 1s * snapshots.size()), {{name, {Commit(0)}}}});
        }
        const auto ends = std::make_shared<PastEnds>(client, logs);
        for (const CommitHistory::Snapshot& snapshot : std::as_const(snapshots))
            ends->want(snapshot);
        TokenBucket lookups(100, 100);
        QVERIFY(QTest::qWaitFor([&] {
            client.poll();
            ends->step(lookups);
            m_cluster->serve();
            return ends->unanswered() == 0;
        }));
        for (qsizetype i = 0; i < snapshots.size(); ++i)
            QCOMPARE(backlogOf(*ends->readingOf(u"group"_s, snapshots[i])), 100 + i);
        QCOMPARE(m_cluster->count("Ends"), 2);
    }

    void aMalformedAnswerFailsOnlyItsCall()
    {
        addGroups(1000);
        m_cluster->afterEach = [&](const QByteArray& name, Transport::Reply& reply) {
            if (name == "OffsetFetch" && m_cluster->count(name) == 1)
                reply.body.chop(9);
        };
        start({.once = true});
        QVERIFY(runRounds(1));
        QMap<QString, int> errors;
        for (const QList<GroupReadingPtr>& readings : std::as_const(m_readings))
            ++errors[readings.last()->error];
        QCOMPARE(errors,
                 (QMap<QString, int> {{{}, 500}, {u"The answer of broker 1 to OffsetFetch is malformed."_s, 500}}));
    }

    void anOversizedAnswerIsAskedForInParts()
    {
        addGroups(40);
        m_cluster->groups["huge"] = {{{"t", QList<qint64>(100, 1)}}};
        m_cluster->afterEach = [&](const QByteArray& name, Transport::Reply& reply) {
            if (name == "OffsetFetch" && reply.body.size() > 1000)
                reply.outcome = Transport::Oversized;
        };
        start({.once = true});
        QVERIFY(runRounds(1));
        const QString error = m_readings.take(u"huge"_s).last()->error;
        QVERIFY2(error.contains(u"larger than receive.message.max.bytes"), qPrintable(error));
        QVERIFY(hasEveryLag(40));
    }

    void aReadThatALostConnectionTookIsRepeated()
    {
        addGroups(10);
        m_cluster->afterEach = [&](const QByteArray& name, Transport::Reply& reply) {
            if (m_cluster->count(name) == 1)
                reply.outcome = Transport::Lost;
        };
        start({.once = true});
        QVERIFY(runRounds(1));
        QVERIFY(hasEveryLag(10));
        QCOMPARE(m_problems, QStringList());
    }

    void anotherClustersAnswersAreNeverUsed()
    {
        addGroups(1);
        m_cluster->afterEach = [&](const QByteArray& name, Transport::Reply&) {
            if (name != "OffsetFetch")
                return;
            m_cluster->clusterId = "another";
            ++m_cluster->nodes[1].connection;
        };
        start({.once = true});
        QVERIFY(runUntil([this] { return m_poller->hasEnded(); }));
        QCOMPARE(m_poller->status().roundsDone, 0);
        QVERIFY(m_readings.isEmpty());
    }

    void onlyEventHubsMayGiveNoId_data()
    {
        QTest::addColumn<QByteArray>("host");
        QTest::addColumn<QString>("id");
        QTest::newRow("Event Hubs") << "shop.servicebus.invalid"_ba << u"shop.servicebus.invalid"_s;
        QTest::newRow("another") << "kafka.invalid"_ba << QString();
    }

    void onlyEventHubsMayGiveNoId()
    {
        QFETCH(QByteArray, host);
        QFETCH(QString, id);
        m_cluster->clusterId.clear();
        m_cluster->host = host;
        ClusterClient client(std::move(m_unused), {.timeout = 300ms}, m_wakeup);
        std::optional<bool> isAnswered;
        client.send<Protocol::ListGroups>(1, {}, [&](const auto& response) { isAnswered = response.has_value(); });
        QTRY_VERIFY((client.poll(), m_cluster->serve(), isAnswered.has_value()));
        QCOMPARE(isAnswered, !id.isEmpty());
        QCOMPARE(client.clusterId(), id);
    }

    void aWriteIsSentOnceAndOnlyToItsCluster_data()
    {
        QTest::addColumn<QByteArray>("fate");
        QTest::addColumn<qsizetype>("writes");
        QTest::newRow("its answer is lost") << "lost"_ba << qsizetype(1);
        QTest::newRow("another cluster has the address") << "replaced"_ba << qsizetype(0);
        QTest::newRow("it is given up before it leaves") << "paused"_ba << qsizetype(0);
    }

    void aWriteIsSentOnceAndOnlyToItsCluster()
    {
        QFETCH(QByteArray, fate);
        ClusterClient client(std::move(m_unused),
                             {.timeout = 300ms, .clusterId = fate == "replaced" ? u"first"_s : QString()}, m_wakeup);
        m_cluster->afterEach = [&](const QByteArray& name, Transport::Reply& reply) {
            m_cluster->nodes[1].isPaused = fate == "paused" && m_cluster->served.size() == 1;
            reply.outcome = name == "DeleteGroups" ? Transport::Lost : reply.outcome;
        };
        std::optional<bool> isAnswered;
        client.send<Protocol::DeleteGroups>(
            1, {{"g"}}, [&](const auto& response) { isAnswered = response.has_value(); }, BrokerQueue::Writes);
        QTRY_VERIFY((client.poll(), m_cluster->serve(), isAnswered.has_value()));
        m_cluster->nodes[1].isPaused = false;
        m_cluster->serve();
        client.poll();
        m_cluster->serve();
        QCOMPARE(isAnswered, false);
        QTEST(m_cluster->count("DeleteGroups"), "writes");
    }
};

REGISTER_TEST(TestPoller);
}

#include "tst_poller.moc"
