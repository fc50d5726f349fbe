#include "models/analysis/chronicle.h"
#include "models/kafka/groupreplay.h"
#include "models/kafka/topicnames.h"
#include "tests/support/readingbuilder.h"
#include "tests/support/suite.h"

#include <QDataStream>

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
        qint64 position = 0;
        bool isUnbroken = true;

        void add(Duration at, const QByteArray& key, const QByteArray& value)
        {
            replay.add(position++, Epoch + at, key, value, isUnbroken);
            replay.endBatch(isUnbroken);
        }

        void generation(Duration at, int number, const QByteArrayList& members)
        {
            add(at, wire(qint16(2), "g"),
                wire(qint16(3), "consumer", number, "range", "leader", qint64(0), int(members.size()))
                    + members.join());
        }

        void commit(Duration at, int partition, qint64 offset)
        {
            add(at, wire(qint16(1), "g", "t", partition), wire(qint16(3), offset, -1, "", qint64(0)));
        }

        QStringList causes()
        {
            EventLog events;
            for (const GroupEvent& event : replay.takeEvents())
                events.add(event);
            QStringList texts;
            for (const Rebalance& rebalance : QList(Chronicle(events).rebalances()))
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

    void unknownAndDamagedRecordsAreCountedAndSkipped()
    {
        Log log;
        log.generation(1s, 1, {member("a", 1)});
        log.add(2s, wire(qint16(99), "g"), wire(qint16(0)));
        log.add(3s, wire(qint16(2), "g"), wire(qint16(9), "consumer"));
        log.add(4s, wire(qint16(2), "g"), wire(qint16(3), "consumer", 7, "range", "a", qint64(0), 2'000'000'000));
        log.generation(5s, 2, {member("a", 1), member("b", 0)});
        QCOMPARE(log.replay.skippedRecords(), 3);
        QCOMPARE(log.causes(), (QStringList {u"a joined"_s, u"b joined"_s}));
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
    }

    void commitsBeforeTheLastSurvivorGiveNoEstimate()
    {
        Log log;
        log.isUnbroken = false;
        log.commit(1min, 0, 10);
        log.commit(20min, 1, 20);
        log.commit(30min, 0, 30);
        const QList<CommitTrail::Snapshot> snapshots = log.replay.commits().finish();
        QCOMPARE(snapshots.first().at, Epoch + 20min);
        QCOMPARE(snapshots.last().commits[u"t"_s], (QList<Commit> {{30}, {20}}));
        // Lag peaks just before a commit that ends a silence.
        QCOMPARE(std::ranges::count(snapshots, Epoch + 30min - 1ms, &CommitTrail::Snapshot::at), 1);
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
#include "tst_offsetslog.moc"
