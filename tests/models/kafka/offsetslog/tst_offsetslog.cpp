#include "models/analysis/rebalances/rebalancehistory.h"
#include "models/kafka/offsetslog/groupplacement.h"
#include "models/kafka/offsetslog/groupreplay.h"
#include "models/kafka/offsetslog/pastends.h"
#include "models/kafka/offsetslog/topicnames.h"
#include "models/wording/rebalancetext.h"
#include "tests/support/readingbuilder.h"
#include "tests/support/suite.h"

#include <QDataStream>

namespace groupscope {
/// Logs that a broker cannot be made to write on demand.
class TestOffsetsLog : public QObject
{
    Q_OBJECT

    /// Kafka's plain encoding: numbers as they are, text after a 16-bit length, bytes after a 32-bit one.
    static QByteArray wire(const auto&... fields)
    {
        QByteArray bytes;
        QDataStream out(&bytes, QIODevice::WriteOnly);
        const auto write = [&out]<typename Field>(const Field& field) {
            if constexpr (std::is_pointer_v<std::decay_t<Field>>)
                (out << qint16(qstrlen(field))).writeRawData(field, int(qstrlen(field)));
            else
                out << field;
        };
        (write(fields), ...);
        return bytes;
    }

    static QByteArray member(const char* id, int partition)
    {
        return wire(id, qint16(-1), id, "/h", 300'000, 45'000, wire(qint16(0), 1, "t", -1),
                    wire(qint16(0), 1, "t", 1, partition, -1));
    }

    struct Log
    {
        GroupReplay replay {u"g"_s, Epoch + 1h};
        EventLog events;
        QList<CommitHistory::Snapshot> snapshots;
        qint64 position = 0;
        bool isUnbroken = true;
        bool isDecided = true;

        void add(Duration at, const QByteArray& key, const QByteArray& value)
        {
            replay.add(position++, Epoch + at, key, value, isUnbroken, isDecided);
            replay.endBatch(isUnbroken);
        }

        void generation(Duration at, int number, const QByteArrayList& members, const char* assignor = "range")
        {
            add(at, wire(qint16(2), "g"),
                wire(qint16(3), "consumer", number, assignor, "leader", qint64(0), int(members.size()))
                    + members.join());
        }

        void commit(Duration at, int partition, qint64 offset)
        {
            add(at, wire(qint16(1), "g", "t", partition), wire(qint16(3), offset, -1, "", qint64(0)));
        }

        void deleteCommit(Duration at, int partition) { add(at, wire(qint16(1), "g", "t", partition), {}); }
        void undecodableGeneration(Duration at) { add(at, wire(qint16(2), "g"), wire(qint16(9), "consumer")); }
        LoggedCommit latest(int partition) { return replay.commits().latest().value({u"t"_s, partition}); }

        /// Ends the log.
        CommitHistory::Snapshot at(Duration time)
        {
            if (snapshots.isEmpty()) {
                replay.takeEvents();
                snapshots = replay.commits().finish();
            }
            const auto next = std::ranges::upper_bound(snapshots, Epoch + time, {}, &CommitHistory::Snapshot::at);
            return snapshots.value(next - snapshots.begin() - 1);
        }

        RebalanceHistory rebalanceHistory()
        {
            events.setStatus({.group = {}, .state = LogStatus::Following});
            for (const GroupEvent& event : replay.takeEvents())
                events.add(event);
            return RebalanceHistory(events);
        }

        QStringList causes()
        {
            QStringList texts;
            for (const Rebalance& rebalance : QList(rebalanceHistory().rebalances()))
                texts.append(RebalanceText::causes(rebalance.causes) + u' '
                             + RebalanceText::caveat(rebalance).section(u". "_s, 1));
            return texts.replaceInStrings(QRegularExpression(u" $"_s), QString());
        }
    };

private slots:
    /// The expected values are those of Java's String.hashCode, as Kafka uses it.
    void partitionOfAGroup()
    {
        QList<int> found;
        for (const QString& id :
             {u"orders"_s, u"my-group"_s, u"заказы-消费者"_s, u"cart-🛒"_s, u"polygenelubricants"_s})
            found.append(offsetsPartitionOf(id, 50));
        QCOMPARE(found, (QList {31, 12, 48, 4, 0}));
    }

    /// The expected values are those of Python's xxhash and jump, with which Redpanda's own tool works them out.
    void partitionOfAGroupInRedpanda()
    {
        QList<int> found;
        for (const QString& id :
             {u"orders"_s, u"my-group"_s, u"заказы-消费者"_s, u"a-group-whose-name-is-longer-than-32-bytes"_s})
            found << likelyPartitionOf(id, 16, u"redpanda.c"_s) << likelyPartitionOf(id, 3, u"redpanda.c"_s);
        QCOMPARE(found, (QList {14, 0, 4, 2, 9, 1, 13, 0}));
    }

    void redpandaRepeatsTheVersionBeforeEachMember()
    {
        Log log;
        log.generation(1s, 1, {member("abc", 1)});
        log.generation(5s, 2, {wire(qint16(3)) + member("abc", 1), wire(qint16(3)) + member("b", 0)});
        QCOMPARE(log.causes(), (QStringList {u"abc joined"_s, u"b joined"_s}));
    }

    void aRecordOfAnUnknownTypeIsCountedAndSkipped()
    {
        Log log;
        log.generation(1s, 1, {member("a", 1)});
        log.add(2s, wire(qint16(99), "g"), wire(qint16(0)));
        log.generation(5s, 2, {member("a", 1), member("b", 0)});
        QCOMPARE(log.replay.skippedRecords(), 1);
        QVERIFY(!log.replay.brokenAt());
        QCOMPARE(log.causes(), (QStringList {u"a joined"_s, u"b joined"_s}));
    }

    void membersAreUnknownFromAnUndecodableRecordUntilItIsReplaced()
    {
        Log log;
        log.generation(1min, 1, {member("a", 0)});
        log.commit(90s, 0, 7);
        log.generation(2min, 2, {});
        log.undecodableGeneration(10min);
        log.add(11min, wire(qint16(2), "g"), wire(qint16(3), "consumer", 7, "range", "a", qint64(0), 2'000'000'000));
        QCOMPARE(log.replay.brokenAt(), Epoch + 10min);
        log.generation(20min, 8, {member("b", 0)});
        QVERIFY(!log.replay.brokenAt());

        const RebalanceHistory rebalanceHistory = log.rebalanceHistory();
        QVERIFY(!rebalanceHistory.replay({}, Epoch + 15min));
        QCOMPARE(rebalanceHistory.replay({}, Epoch + 21min)->members.size(), 1);
        QCOMPARE(rebalanceHistory.completeSince(), Epoch + 20min);
        QVERIFY(!log.at(15min).membersKnown);
        QCOMPARE(log.at(25min).members.size(), 1);
    }

    void coverageEndsAtAnUndecodableRecord()
    {
        Log log;
        log.generation(1min, 1, {});
        log.undecodableGeneration(10min);
        EventLog events;
        for (const GroupEvent& event : log.replay.takeEvents())
            events.add(event);
        events.setStatus({.group = {}, .state = LogStatus::Following, .readUntil = Epoch + 10min + 1s});
        events.setStatus(
            {.group = {}, .state = LogStatus::Unavailable, .problem = u"why"_s, .readUntil = log.replay.brokenAt()});
        QVERIFY(RebalanceHistory(events).replay({}, Epoch + 9min));
        QVERIFY(!RebalanceHistory(events).replay({}, Epoch + 10min + 1ms));
    }

    void anUndecodableCommitIsUnknownUntilTheNext()
    {
        Log log;
        log.commit(1min, 0, 7);
        log.add(10min, wire(qint16(1), "g", "t", 0), wire(qint16(9)));
        QVERIFY(log.replay.commits().latest().isEmpty());
        log.commit(20min, 0, 9);
        QCOMPARE(log.at(15min).commits[u"t"_s][0].fault(), Fault::Forgotten);
        QCOMPARE(log.at(25min).commits[u"t"_s][0], Commit {9});
    }

    void aCommitRestsFromTheStartOfItsUnbrokenRun()
    {
        Log log;
        for (const auto& [at, offset] : {std::pair(1s, 50), {2s, 10}, {3s, 50}, {4s, 50}, {5s, 50}})
            log.commit(at, 0, offset);
        log.commit(6s, 1, 3);
        log.deleteCommit(7s, 1);
        QCOMPARE(log.latest(0), (LoggedCommit {50, Epoch + 3s, Epoch + 5s}));
        QCOMPARE(log.replay.commits().latest().size(), 1);
    }

    void commitsOutliveTheFollowingOfTheLog()
    {
        const QHash<TopicPartition, LoggedCommit> commits {{{u"t"_s, 0}, {5, Epoch, Epoch}}};
        EventLog events;
        events.setStatus({.group = {}, .state = LogStatus::Following, .readUntil = Epoch, .commits = commits});
        for (const auto state : {LogStatus::Stored, LogStatus::Loading, LogStatus::Unavailable}) {
            events.setStatus({.group = {}, .state = state});
            QCOMPARE(events.status()->commits, commits);
        }
        events.setStatus({.group = {}, .state = LogStatus::Following, .readUntil = Epoch + 1s});
        QVERIFY(events.status()->commits.isEmpty());
    }

    void behindAnOpenTransactionOnlyWhatTheCoordinatorNamesCounts_data()
    {
        QTest::addColumn<bool>("mayHaveAborts");
        QTest::addColumn<Count>("earlier");
        QTest::newRow("no transaction has ended") << false << Count(20);
        QTest::newRow("some transaction has ended") << true << Count();
    }

    void behindAnOpenTransactionOnlyWhatTheCoordinatorNamesCounts()
    {
        QFETCH(bool, mayHaveAborts);
        Log log;
        log.commit(1min, 0, 10);
        log.isDecided = false;
        log.commit(10min, 0, 20);
        log.commit(20min, 0, 30);
        log.commit(30min, 0, 90);
        QCOMPARE(log.latest(0).offset, 10);
        log.replay.commits().confirm({{u"t"_s, {Commit {30}}}}, false, mayHaveAborts);
        QCOMPARE(log.latest(0), (LoggedCommit {30, Epoch + 20min, Epoch + 20min}));
        const Commit earlier = log.at(15min).commits[u"t"_s][0];
        QTEST(earlier.exists() ? Count(earlier.offset()) : Count(), "earlier");
        QCOMPARE(log.at(35min).commits[u"t"_s][0], Commit {30});

        log.replay.commits().confirm({{u"t"_s, {Commit {90}}}}, true, true);
        QCOMPARE(log.latest(0).offset, 90);
        QVERIFY(!log.replay.commits().hasUndecided());
    }

    void aDeletedOffsetTakesNothingElseWithIt()
    {
        Log log;
        log.commit(1min, 0, 10);
        log.commit(1min, 1, 20);
        log.deleteCommit(10min, 1);
        QCOMPARE(log.at(5min).commits[u"t"_s], (QList<Commit> {Commit(10), Commit(20)}));
        QCOMPARE(log.at(15min).commits[u"t"_s], (QList<Commit> {Commit(10), {}}));
    }

    void lagEndsWhereAGroupIsDeleted()
    {
        Log log;
        log.commit(1min, 0, 10);
        log.deleteCommit(10min, 0);
        log.commit(40min, 0, 10);
        QVERIFY(!log.at(5min).endsAt);
        QCOMPARE(log.at(20min).endsAt, Epoch + 10min);
    }

    void aCompactedGroupIsNotEmptyInThePast()
    {
        Log log;
        log.isUnbroken = false;
        log.commit(1min, 0, 10);
        log.generation(10min, 40, {member("a", 0)});
        log.commit(20min, 0, 20);
        QVERIFY(!log.at(5min).membersKnown);
        QCOMPARE(log.at(15min).members.size(), 1);
    }

    void pastLogEnds_data()
    {
        QTest::addColumn<qint64>("start");
        QTest::addColumn<qint64>("found");
        QTest::addColumn<int>("stampedSecondsLater");
        QTest::addColumn<Count>("end");
        const auto row = [](const char* name, qint64 start, qint64 found, int later, Count end) {
            QTest::newRow(name) << start << found << later << end;
        };
        row("behind", 0, 150, 0, 150);
        row("nothing was written since", 0, -1, 0, 2000);
        row("purged up to the commit, and caught up", 100, 100, 600, 100);
        row("purged past the commit", 1900, -1, 0, {});
        row("purged, with a marker at the start", 1900, 1901, 60, {});
        row("the producer's clock is a little ahead", 0, 98, 1, 100);
        row("a topic that was created again later", 0, 0, 600, {});
    }

    /// The commit was 100, and the log now ends at 2000.
    void pastLogEnds()
    {
        QFETCH(qint64, start);
        QFETCH(qint64, found);
        QFETCH(int, stampedSecondsLater);
        const LogSpan log = PastEnds::logAt(Epoch, Commit(100),
                                            {{}, found, Fault::None, Epoch + 1s * stampedSecondsLater}, {start, 2000});
        QTEST(log.isKnown() ? Count(log.end) : Count(), "end");
    }

    void aSurvivorOfCompactionIsABaseline()
    {
        Log log;
        log.isUnbroken = false;
        log.generation(1s, 40, {member("a", 0), member("b", 1)});
        log.generation(9s, 43, {member("a", 0)});
        QCOMPARE(log.causes(), QStringList {u"b left 2 rounds were not recorded."_s});
    }

    void deletionEndsAGroupAndItsSuccessorCountsFromTheStart()
    {
        Log log;
        log.generation(1s, 1, {member("a", 0)});
        log.generation(2s, 2, {});
        log.add(3s, wire(qint16(2), "g"), {});
        log.generation(4s, 1, {member("b", 0)});
        QCOMPARE(log.causes(), (QStringList {u"a joined"_s, u"a left"_s, u"b joined"_s}));
    }

    void silenceSuggestsATimeoutOnlyAfterRegularCommits()
    {
        const auto cause = [](int commits, Duration leavesAt) {
            Log log;
            log.generation(0s, 1, {member("a", 0), member("b", 1)});
            for (int i = 1; i <= commits; ++i)
                log.commit(5s * i, 1, i);
            log.generation(leavesAt, 2, {member("a", 0)});
            return log.causes().last();
        };
        QCOMPARE(cause(4, 65s), u"b left, probably timed out: silent for 45 s");
        QCOMPARE(cause(4, 21s), u"b left");
        QCOMPARE(cause(1, 65s), u"b left");
        // No timeout is that long, so it had nothing to commit.
        QCOMPARE(cause(4, 2min), u"b left");
        QCOMPARE(cause(4, 50min), u"b left");
    }

    void aCooperativeGroupEmptiesCooperatively()
    {
        Log log;
        log.generation(1s, 1, {member("a", 0)}, "cooperative-sticky");
        log.generation(2s, 2, {}, "");
        log.generation(3s, 3, {member("b", 0)}, "range");
        log.generation(4s, 4, {}, "");
        QList<Rebalance::Procedure> procedures;
        for (const Rebalance& rebalance : QList(log.rebalanceHistory().rebalances()))
            procedures.append(rebalance.procedure);
        QCOMPARE(procedures,
                 (QList {Rebalance::Cooperative, Rebalance::Cooperative, Rebalance::Eager, Rebalance::Eager}));
    }

    void aPartitionThatWasHeldBeforeIsNotNew()
    {
        Log log;
        log.generation(1s, 1, {member("a", 0), member("b", 1)});
        log.generation(2s, 2, {member("a", 0)});
        log.generation(3s, 3, {member("a", 0), member("c", 1)});
        log.generation(4s, 4, {member("a", 0), member("c", 1), member("d", 2)});
        QCOMPARE(log.causes().mid(2), (QStringList {u"c joined"_s, u"d joined; t got more partitions"_s}));
    }

    void aGroupThatWasCreatedAgainUnseenDoesNotKeepItsOldMembers()
    {
        Log earlier;
        earlier.generation(1s, 7, {member("a", 0)});
        Log later;
        later.isUnbroken = false;
        for (const GroupEvent& event : earlier.replay.takeEvents())
            later.events.add(event);
        later.generation(30min, 1, {member("b", 0)});
        const RebalanceHistory rebalanceHistory = later.rebalanceHistory();
        QCOMPARE(rebalanceHistory.memberStatesAt(Epoch + 31min).keys(), QStringList {u"b"_s});
        QVERIFY(rebalanceHistory.memberStatesAt(Epoch + 15min).isEmpty());
        QCOMPARE(rebalanceHistory.completeSince(), Epoch + 30min);
    }

    void commitsBeforeTheLastSurvivorGiveNoEstimate()
    {
        Log log;
        log.isUnbroken = false;
        log.commit(1min, 0, 10);
        log.commit(20min, 1, 20);
        log.commit(30min, 0, 30);
        const QList<CommitHistory::Snapshot> snapshots = log.replay.commits().finish();
        QCOMPARE(snapshots.first().at, Epoch + 20min);
        QCOMPARE(snapshots.last().commits[u"t"_s], (QList<Commit> {Commit(30), Commit(20)}));
        // Lag peaks just before a commit that ends a silence.
        QCOMPARE(std::ranges::count(snapshots, Epoch + 30min - 1ms, &CommitHistory::Snapshot::at), 1);
    }

    void snapshotsDoNotGrowWithCommits()
    {
        Log log;
        for (Duration at {}; at < 1h; at += 50ms)
            log.commit(at, 0, at.count());
        QVERIFY(log.replay.commits().finish().size() < 800);
    }

    void aTopicThatNobodyCanNameIsCalledDeleted()
    {
        TopicNames names;
        names.learn({{u"#known-id"_s, u"orders"_s}});
        Member member;
        member.assigned = {{u"#known-id"_s, 1}, {u"#lostAndGone"_s, 0}};
        names.resolve(member);
        QCOMPARE(member.assigned, (QList<TopicPartition> {{u"deleted topic lostAn"_s, 0}, {u"orders"_s, 1}}));
    }
};

REGISTER_TEST(TestOffsetsLog);
}

#include "tst_offsetslog.moc"
