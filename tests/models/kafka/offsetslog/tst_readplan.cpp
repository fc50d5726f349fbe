#include "models/kafka/offsetslog/commitseries.h"
#include "models/kafka/offsetslog/readplan.h"
#include "tests/support/readingbuilder.h"
#include "tests/support/suite.h"

namespace groupscope {
/// Which part of the offsets log is read for all groups, and what is then known of their commits.
class TestReadPlan : public QObject
{
    Q_OBJECT

    static constexpr TimeSpan Hour {Epoch - 1h, Epoch};
    static constexpr qint64 Megabyte = 1'000'000;

    /// A partition that has been written evenly. A record counts as 110 bytes.
    static ReadPlan::Partition written(qint64 perHour, int hours, Count bytesOnDisk = {})
    {
        ReadPlan::Partition partition {{0, perHour * hours}, bytesOnDisk};
        for (const Time time : ReadPlan::timesToLookUp(Hour))
            partition.offsets[time] = std::max<qint64>(0, partition.log.end - perHour * (Epoch - time) / 1h);
        return partition;
    }

private slots:
    void aSmallLogIsReadFromItsStart()
    {
        const ReadPlan plan({written(100, 30), written(100'000, 2)}, Hour, 200 * Megabyte);
        QVERIFY(!plan.firstOffset(0) && !plan.firstOffset(1) && !plan.isCutShort());
        QCOMPARE(plan.since(), Hour.from);
    }

    void aLongLogIsReadFromTheTimeAskedFor()
    {
        ReadPlan plan({written(100'000, 1000, 60 * Megabyte), written(100'000, 1000)}, Hour, 200 * Megabyte);
        QCOMPARE(plan.firstOffset(0), 99'899'999);
        QCOMPARE(plan.more()->since, Epoch - 4h);
        QVERIFY(plan.addStart(0) && !plan.firstOffset(0) && !plan.isCutShort());
        // Without its size, it must be taken for the 11 GB that its offsets suggest.
        QVERIFY(!plan.addStart(1) && plan.firstOffset(1) && plan.isCutShort());
        QCOMPARE(plan.more()->since, Hour.from);
        QCOMPARE_GE(plan.more()->bytes, 11'000 * Megabyte);
    }

    void theBudgetGoesToTheNewestTime()
    {
        // An hour is 550 MB, half of it 275 and a quarter 137.5.
        const ReadPlan plan({written(5'000'000, 2)}, Hour, 200 * Megabyte);
        QCOMPARE(plan.since(), Epoch - 15min);
        QVERIFY(plan.isCutShort() && plan.more()->since == Hour.from);
        QCOMPARE(ReadPlan({written(5'000'000, 2)}, Hour, plan.more()->budget()).since(), Hour.from);
    }

    void nothingMoreIsOfferedOfAYoungLog() { QVERIFY(!ReadPlan({written(100, 1)}, Hour, Megabyte).more()); }

    void aCommitThatTheLogDoesNotShowRestsWhereAPollFoundIt()
    {
        CommitSeries series(Hour);
        const TopicPartition moving {u"t"_s, 0};
        series.add(moving, Commit(5), Epoch - 30min);
        QVERIFY(!series.hasMoved());
        series.add(moving, Commit(9), Epoch - 20min);
        series.add(moving, Commit(12), Epoch + 1s);
        series.completeFrom(*GroupReadingPtr(ReadingBuilder().topic(u"t"_s, {{0, 20}, {0, 20}}, {12, 3})));
        const auto commitAt = [&series](int partition, Duration ago) {
            return CommitSeries::commitAt(series.partitions().value({u"t"_s, partition}), Epoch - ago);
        };
        QVERIFY(series.hasMoved());
        QCOMPARE(commitAt(0, 40min).fault(), Fault::Forgotten);
        QCOMPARE(commitAt(0, 25min).offset(), 5);
        QCOMPARE(commitAt(0, 0min).offset(), 9);
        QCOMPARE(commitAt(1, 40min).offset(), 3);
    }
};

REGISTER_TEST(TestReadPlan);
}

#include "tst_readplan.moc"
