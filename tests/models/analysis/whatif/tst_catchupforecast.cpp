#include "models/assignors/partitioner.h"
#include "models/wording/whatiftext.h"
#include "tests/support/readingbuilder.h"
#include "tests/support/suite.h"

namespace groupscope {
class TestCatchUpForecast : public QObject
{
    Q_OBJECT

    /// Two members that read 100 a second, on four partitions that are each 6,000 behind.
    static WhatIfBasis behind(const QList<std::optional<double>>& rates = {20, 20, 20, 20})
    {
        const QString t = u"t"_s;
        const GroupReadingPtr reading = ReadingBuilder(u"g"_s)
                                            .topic(t, QList<LogSpan>(4, {0, 7000}), QList<qint64>(4, 1000))
                                            .member(u"a"_s, {{t, 0}, {t, 1}})
                                            .member(u"b"_s, {{t, 2}, {t, 3}});
        return {analyseGroup(reading), {}, {{t, rates}}, {{u"a"_s, {100, true}}, {u"b"_s, {100, true}}}};
    }

    static CatchUpForecast forecast(const WhatIfBasis& basis, int members, Duration within = 1h,
                                    const TopicSizes& grown = {})
    {
        const WhatIfQuestion question {Assignor::Range, members, grown, within};
        return CatchUpForecast::of(basis, question, WhatIf::answer(basis, question).value());
    }

    static QString text(const CatchUpForecast& forecast) { return WhatIfText::forecast(forecast).join(u' '); }

    static void sample(WhatIfBasis& basis, int partition, qint64 percent)
    {
        int number = 0;
        while (partitionOfKey(QByteArray::number(number), 4) != partition)
            ++number;
        basis.keys[{u"t"_s, partition}]
            = {{u"t"_s, partition}, 100, 0, {{QByteArray::number(number), u"big"_s, percent}}};
    }

    /// The oldest unread record of partition 0 is due in so long.
    static void retain(WhatIfBasis& basis, Duration left)
    {
        auto log = std::make_shared<TopicReading>(*basis.lag.reading->topics.first().log);
        log->settings.edit().values
            = {{u"cleanup.policy"_s, u"delete"_s}, {u"retention.ms"_s, QString::number((left + 1h).count())}};
        auto reading = std::make_shared<GroupReading>(*basis.lag.reading);
        reading->topics.first().log = log;
        PartitionRow row = basis.lag.rows.first();
        row.timeLag = {1h, Wait::Watched};
        const ReadingSpan<GroupReading> span {.reading = reading, .from = Epoch, .until = Epoch};
        basis.margins.insert(row.key,
                             RetentionMargin(row, RetentionLimits::of(*reading, row.key.topic), {&span, 1}, Epoch));
    }

private slots:
    void theSlowestMemberSetsTheTime()
    {
        QCOMPARE(forecast(behind(), 1).catchUp, 1200s);
        QCOMPARE(forecast(behind(), 2).catchUp, 200s);
        QCOMPARE(forecast(behind(), 3).catchUp, 200s);
        QCOMPARE(forecast(behind(), 4).catchUp, 75s);
        QCOMPARE(forecast(behind(), 0).catchUp, GroupSummary::Never);
        WhatIfBasis uneven = behind();
        uneven.paces[u"b"_s].perSecond = 50;
        QCOMPARE(forecast(uneven, 4).ofShares,
                 (QList<Duration> {75s, 200s, fromSeconds(6000 / 55.0), fromSeconds(6000 / 55.0)}));
    }

    void theFewestMembersMeetTheTime()
    {
        QCOMPARE(forecast(behind(), 2, 20min).fewestMembers, 1);
        QCOMPARE(forecast(behind(), 2, 5min).fewestMembers, 2);
        QCOMPARE(forecast(behind(), 2, 199s).fewestMembers, 4);
        QCOMPARE(
            text(forecast(behind(), 2, 1min)),
            u"It would catch up in about 3 min 20 s. No number of members is quicker than 1 min 15 s, because only "
            u"one of them can read t-0.");
    }

    void aBacklogStaysOnItsPartitionWhenATopicGrows()
    {
        QCOMPARE(forecast(behind(), 8, 1h, {{u"t"_s, 8}}).catchUp, fromSeconds(6000 / 90.0));
    }

    void aHotKeyIsNamedOnlyOnceItIsKnown()
    {
        WhatIfBasis basis = behind({10, 10, 10, 150});
        QCOMPARE(
            text(forecast(basis, 4)),
            u"It would never catch up. More members would not help: t-3 alone gets 150/s, and a member reads 100/s.");
        QVERIFY(forecast(basis, 8, 1h, {{u"t"_s, 8}}).catchUp < 1h);
        sample(basis, 3, 40);
        QVERIFY(forecast(basis, 8, 1h, {{u"t"_s, 8}}).catchUp < 1h);
        sample(basis, 3, 80);
        QCOMPARE(text(forecast(basis, 64, 1h, {{u"t"_s, 64}})),
                 u"It would never catch up. No number of members or partitions would help: the key big is 80% of t-3, "
                 u"which is 120/s, and a member reads 100/s.");
    }

    void anUnsaturatedPaceIsABound()
    {
        WhatIfBasis basis = behind();
        basis.paces = {{u"a"_s, {40}}, {u"b"_s, {30}}};
        const CatchUpForecast alone = forecast(basis, 1);
        QVERIFY(!alone.bottleneck && text(alone).startsWith(u"Whether it would keep up is not known."));
        QVERIFY(text(forecast(basis, 4)).startsWith(u"It would catch up within 5 min"));
        QVERIFY(WhatIfText::pace(alone).contains(u"may read faster than"));
    }

    void aFasterMemberIsNotJudgedByASlowOne()
    {
        WhatIfBasis basis = behind({500, 500, 20, 20});
        // It commits seldom, so the 12,000 that it lags by are usual, and it is measured a little below its input.
        basis.paces[u"a"_s] = {960, false, 1min, 30'000};
        const CatchUpForecast present = forecast(basis, 2);
        QCOMPARE(present.catchUp, 200s);
        QVERIFY(!present.bottleneck && !present.isLowerBound && present.fewestMembers == 2);
        QVERIFY(text(forecast(basis, 1)).startsWith(u"Whether it would keep up is not known."));
    }

    void nothingIsPredictedWithoutEvidence()
    {
        QCOMPARE(forecast(behind({20, 20, {}, 20}), 2).obstacle, CatchUpForecast::LoadUnknown);
        WhatIfBasis basis = behind();
        QCOMPARE(forecast(basis, 2).retention, CatchUpForecast::RetentionUnknown);
        basis.paces.clear();
        QCOMPARE(forecast(basis, 2).obstacle, CatchUpForecast::PaceUnknown);
        basis.stalled = {u"t"_s, 1};
        QCOMPARE(text(forecast(basis, 2)), u"t-1 is stalled, which no number of members would change.");
    }

    void retentionIsHeldAgainstTheCatchUp()
    {
        WhatIfBasis basis = behind();
        retain(basis, 100s);
        QCOMPARE(forecast(basis, 4).retention, CatchUpForecast::CatchesUpFirst);
        QCOMPARE(forecast(basis, 2).retention, CatchUpForecast::MayComeFirst);
        // It reads half of what comes, so the oldest unread record ages by half a second each second.
        basis.writeRates[u"t"_s].fill(50);
        QCOMPARE(forecast(basis, 1).retention, CatchUpForecast::ComesFirst);
        QCOMPARE(forecast(basis, 1).retentionIn, 200s);
    }
};

REGISTER_TEST(TestCatchUpForecast);
}

#include "tst_catchupforecast.moc"
