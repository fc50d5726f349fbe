#include "models/analysis/whatif/whatif.h"
#include "models/export/whatifreport.h"
#include "models/wording/figures.h"
#include "models/wording/whatiftext.h"
#include "tests/support/program.h"
#include "tests/support/readingbuilder.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace groupscope {
/// What-if by arithmetic. TestKafkaAssignors holds the assignors themselves against Kafka's.
class TestWhatIf : public QObject
{
    Q_OBJECT

    static QString sharesOf(const WhatIf& result)
    {
        QStringList shares;
        for (const WhatIf::Share& share : result.shares)
            shares.append(Figures::ranges(share.member.assigned));
        return shares.join(u" | ");
    }

    static GroupLag analyse(const GroupReadingPtr& reading, const QString& assignor = u"range"_s)
    {
        const auto named = std::make_shared<GroupReading>(*reading);
        named->assignor = assignor;
        return analyseGroup(named);
    }

    /// Two members on one topic, of which the first holds `first`.
    static WhatIfBasis dealt(const QString& assignor, int partitions, const QList<int>& first, const QString& client)
    {
        std::array<QList<TopicPartition>, 2> held;
        for (int partition = 0; partition < partitions; ++partition)
            held.at(!first.contains(partition)).append({u"t"_s, partition});
        return {analyse(ReadingBuilder()
                            .topic(u"t"_s, QList<LogSpan>(partitions, {0, 10}), QList<qint64>(partitions, 1))
                            .member(client + u"-1"_s, held[0])
                            .member(client + u"-2"_s, held[1]),
                        assignor),
                {},
                {}};
    }

    /// Two members on topics a and b, as range deals them, and commits on a topic that the group has left.
    static WhatIfBasis basis(const QString& second = u"m2"_s)
    {
        const QString a = u"a"_s;
        const QString b = u"b"_s;
        const QList<LogSpan> logs(3, {0, 10});
        return {analyse(ReadingBuilder()
                            .topic(a, logs, {1, 1, 1})
                            .topic(b, logs, {1, 1, 1})
                            .topic(u"old"_s, logs, {1, 1, 1})
                            .member(u"m1"_s, {{a, 0}, {a, 1}, {b, 0}, {b, 1}})
                            .member(second, {{a, 2}, {b, 2}})),
                {},
                {{a, {1, 2, 3}}, {b, {10, 20, 30}}}};
    }

private slots:
    void addedMembersSortLast()
    {
        for (const QString& second : {u"m2"_s, u"订单"_s}) {
            const WhatIf result = *WhatIf::answer(basis(second), {Assignor::Range, 4});
            QCOMPARE(sharesOf(result), u"a 0; b 0 | a 1; b 1 | a 2; b 2 | ");
            QCOMPARE(WhatIfText::summary(result), u"4 of 6 partitions would move. new-2 would be idle.");
            QCOMPARE(result.shares[1].load, 22);
            QVERIFY(WhatIfText::notes(result).join(u' ').contains(u"assumed to be equal"));
        }
    }

    void theLastLeaveFirst()
    {
        const WhatIf result = *WhatIf::answer(basis(), {Assignor::Uniform, 1});
        QCOMPARE(result.shares.first().member.id, u"m1");
        QCOMPARE(result.moved, 2);
        QVERIFY(WhatIfText::notes(result).first().contains(u"placement may differ"));
        QCOMPARE(WhatIf::answer(basis(), {Assignor::Sticky, 0})->moved, 6);
    }

    void subscriptionsComeFromTheLog()
    {
        WhatIfBasis known = basis();
        known.memberStates[u"m1"_s].member.subscription = {u"/[ab]/"_s};
        known.memberStates[u"m2"_s].member.subscription = {u"b"_s};
        const WhatIf result = *WhatIf::answer(known, {Assignor::RoundRobin, 2});
        QCOMPARE(sharesOf(result), u"a 0–2; b 1 | b 0, 2");
        QVERIFY(!WhatIfText::notes(result).join(u' ').contains(u"assumed to be equal"));
    }

    void isExactOnlyIfItReproducesThePresent_data()
    {
        QTest::addColumn<QString>("assignor");
        QTest::addColumn<int>("partitions");
        QTest::addColumn<QList<int>>("first");
        QTest::addColumn<QString>("client");
        QTest::addColumn<bool>("isExact");
        QTest::newRow("Java's range") << u"range"_s << 3 << QList {0, 1} << u"app"_s << true;
        QTest::newRow("kafka-go gives the odd one to the last") << u"range"_s << 3 << QList {0} << u"app"_s << false;
        QTest::newRow("kafka-go agrees at this size only")
            << u"range"_s << 4 << QList {0, 1} << u"app@host (github.com/segmentio/kafka-go)"_s << false;
        QTest::newRow("Java's round robin") << u"roundrobin"_s << 3 << QList {0, 2} << u"app"_s << true;
        QTest::newRow("KafkaJS deals in the broker's order")
            << u"RoundRobinAssigner"_s << 3 << QList {0, 1} << u"app"_s << false;
        QTest::newRow("brod") << u"brod_roundrobin_v2"_s << 3 << QList {0, 2} << u"app"_s << false;
    }

    void isExactOnlyIfItReproducesThePresent()
    {
        QFETCH(QString, assignor);
        QFETCH(int, partitions);
        QFETCH(QList<int>, first);
        QFETCH(QString, client);
        QFETCH(bool, isExact);
        const WhatIfBasis group = dealt(assignor, partitions, first, client);
        QVERIFY(group.assignor());
        QCOMPARE(WhatIf::answer(group, {*group.assignor(), 2})->moved, 0);
        const WhatIf grown = *WhatIf::answer(group, {*group.assignor(), 3});
        QCOMPARE(QJsonDocument::fromJson(WhatIfReport::toJson(grown, {}, {}))[u"placementExact"], QJsonValue(isExact));
        QCOMPARE(WhatIfText::notes(grown).first().contains(u"may place partitions otherwise"), !isExact);
    }

    void anAssignorOfAnotherKindIsNotGuessed() { QVERIFY(!dealt(u"by-tenant-range"_s, 3, {0}, u"app"_s).assignor()); }

    void aGrownTopicSpreadsItsWritesAndAnUnknownRateStaysUnknown()
    {
        WhatIfBasis measured = basis();
        const WhatIf result = *WhatIf::answer(measured, {Assignor::Range, 2, {{u"b"_s, 4}}});
        QCOMPARE(sharesOf(result), u"a 0–1; b 0–1 | a 2; b 2–3");
        QCOMPARE(result.moved, 0);
        QCOMPARE(result.shares.last().load, 3 + 30);
        QCOMPARE(analyseGroup(result.reading).row({u"b"_s, 3})->lag, Count());
        measured.writeRates[u"a"_s][2].reset();
        QVERIFY(!WhatIf::answer(measured, {Assignor::Range, 2})->shares.last().load);
    }

    void theCommandLine()
    {
        const auto run
            = [](const QString& arguments) { return ProgramRun::of((u"what-if --demo "_s + arguments).split(u' ')); };
        const QJsonObject json = run(u"--group fraud-check --assignor range --members 5 --json"_s).json();
        QCOMPARE(json[u"assignor"].toString(), u"range");
        QCOMPARE(json[u"owners"].toArray().size(), 4);
        QCOMPARE(json[u"members"][4][u"partitions"], QJsonValue(0));
        QVERIFY(json[u"members"][0][u"loadPerSecond"].toDouble() > 0);
        QCOMPARE(run(u"--group nobody"_s).status, 1);
        for (const QString& wrong :
             {u"--json"_s, u"--group a --members -1"_s, u"--group a --members 5001"_s, u"--group a --assignor fair"_s})
            QCOMPARE(run(wrong).status, 2);
        QCOMPARE(ProgramRun::of({u"--lesson"_s, u"none"_s}).status, 2);
    }
};

REGISTER_TEST(TestWhatIf);
}

#include "tst_whatif.moc"
