#include "models/presentation/lagseries.h"
#include "tests/support/readingbuilder.h"
#include "tests/support/suite.h"

#include <cmath>

namespace groupscope {
class TestRates : public QObject
{
    Q_OBJECT

    static qint64 seconds(Duration time) { return time / 1s; }

    static ReadingBuilder reading(Duration at, qint64 end, qint64 commit, const QString& topicId = {})
    {
        return ReadingBuilder(u"group"_s, at).topic(u"t"_s, {{0, end}}, {commit}, topicId);
    }

    static QList<Series> chart(const ScriptedWorkspace& scripted, LagSeries::Mode mode, int points = 2000)
    {
        GroupDetail group(scripted.workspace);
        group.open(u"group"_s);
        return LagSeries::build(group, mode, Epoch, scripted.workspace.now(), points);
    }

    const QList<TopicPartition> m_held {{u"t"_s, 0}};

private slots:
    void outIsTakenOverSeveralCommits_data()
    {
        QTest::addColumn<int>("commitGap");
        QTest::newRow("every second") << 1;
        QTest::newRow("every 5 s") << 5;
        QTest::newRow("every 3 minutes") << 180;
    }

    void outIsTakenOverSeveralCommits()
    {
        QFETCH(int, commitGap);
        const ScriptedWorkspace scripted;
        scripted.play(1001s, 1s, [&](Duration at) -> GroupReadingPtr {
            return reading(at, 100 * seconds(at), 80 * (seconds(at) / commitGap * commitGap)).member(u"m"_s, m_held);
        });
        QCOMPARE(scripted.group().rates.in.value_or(-1), 100);
        QCOMPARE(scripted.group().rates.out.value_or(-1), 80);
    }

    void oneReadingGivesNoRate()
    {
        const ScriptedWorkspace scripted;
        scripted.source->feed({reading(0s, 100, 10)});
        QVERIFY(!scripted.group().rates.in && !scripted.group().rates.out);
    }

    void hoursOfIdlenessAreZeroAndFinite()
    {
        const ScriptedWorkspace scripted;
        scripted.play(5h, 5s,
                      [&](Duration at) -> GroupReadingPtr { return reading(at, 100, 100).member(u"m"_s, m_held); });
        QCOMPARE(scripted.group().rates.in.value_or(-1), 0);
        QCOMPARE(scripted.group().rates.out.value_or(-1), 0);
        QCOMPARE(scripted.group().verdict, Verdict::Ok);
        QCOMPARE(scripted.group().sparkline, QList<float>(scripted.group().sparkline.size(), 0));
        QVERIFY(!scripted.workspace.topics()[u"t"_s]->skew);
        for (const auto mode : {LagSeries::Total, LagSeries::ByMember, LagSeries::ByPartition, LagSeries::Rates}) {
            const QList<Series> lines = chart(scripted, mode);
            QVERIFY(!lines.isEmpty());
            for (const Series& line : lines)
                QCOMPARE(line.values, QList<double>(line.values.size(), 0));
        }
    }

    void aResetIsNoRate_data()
    {
        QTest::addColumn<qint64>("jump");
        QTest::addColumn<bool>("hasMembers");
        QTest::newRow("rewind") << qint64(-900'000) << true;
        QTest::newRow("skip ahead between two runs") << qint64(900'000) << true;
        QTest::newRow("skip ahead under assign()") << qint64(900'000) << false;
    }

    void aResetIsNoRate()
    {
        QFETCH(qint64, jump);
        QFETCH(bool, hasMembers);
        const ScriptedWorkspace scripted;
        scripted.play(300s, 5s, [&](Duration at) -> GroupReadingPtr {
            ReadingBuilder built = reading(at, 5'000'000, 1'000'000 + 10 * seconds(at) + (at > 100s ? jump : 0));
            return hasMembers ? built.member(at > 100s ? u"second"_s : u"first"_s, m_held) : built;
        });
        const Series out = chart(scripted, LagSeries::Rates).last();
        QCOMPARE(out.look, Series::Out);
        QVERIFY(std::ranges::all_of(out.values, [](double rate) { return std::isnan(rate) || rate == 10; }));
        QCOMPARE(out.values.last(), 10);
    }

    void aRecreatedTopicBreaksLineAndRates_data()
    {
        QTest::addColumn<QString>("newId");
        QTest::addColumn<qint64>("newEnd");
        QTest::newRow("smaller") << u"second"_s << qint64(20);
        QTest::newRow("larger") << u"second"_s << qint64(9'000'000);
        QTest::newRow("broker without topic ids") << u"first"_s << qint64(20);
    }

    void aRecreatedTopicBreaksLineAndRates()
    {
        QFETCH(QString, newId);
        QFETCH(qint64, newEnd);
        const ScriptedWorkspace scripted;
        scripted.play(60s, 5s, [&](Duration at) -> GroupReadingPtr {
            return reading(at, 5000 + 100 * seconds(at), 0, u"first"_s);
        });
        scripted.source->feed({reading(65s, newEnd, 0, newId)});
        QVERIFY(!scripted.group().rates.in);
        QVERIFY(!scripted.workspace.topics()[u"t"_s]->writeRate);
        QVERIFY(std::isnan(chart(scripted, LagSeries::Total).first().valueAt(toSeconds(Epoch + 62s))));
    }

    void timeWithoutReadingsIsAGap()
    {
        const ScriptedWorkspace scripted;
        scripted.source->feed({reading(0s, 10, 0), reading(5s, 20, 0), reading(300s, 9000, 0), reading(305s, 9005, 0)});
        const Series total = chart(scripted, LagSeries::Total).first();
        QCOMPARE(total.valueAt(toSeconds(Epoch + 5s)), 20);
        QVERIFY(std::isnan(total.valueAt(toSeconds(Epoch + 100s))));
        QCOMPARE(total.valueAt(toSeconds(Epoch + 302s)), 9000);
        QCOMPARE(scripted.group().rates.in.value_or(-1), 1);
    }

    void chartsTellZeroFromNoCommitFromUnreadable()
    {
        const auto looks = [](const std::function<GroupReadingPtr(Duration)>& at) {
            const ScriptedWorkspace scripted;
            scripted.play(10s, 5s, at);
            QList<Series::Look> found;
            for (const Series& line : chart(scripted, LagSeries::Total))
                found.append(line.look);
            return found;
        };
        QCOMPARE(looks([](Duration at) { return reading(at, 5, 5); }), QList {Series::Total});
        QCOMPARE(looks([](Duration at) { return reading(at, 5, -1); }), QList<Series::Look>());
        QCOMPARE(looks([](Duration at) -> GroupReadingPtr {
                     return reading(at, 5, 5).topic(u"u"_s, {{.fault = Fault::Offline}}, {1});
                 }),
                 QList {Series::Partial});
    }

    void aSpikeSurvivesReduction()
    {
        const ScriptedWorkspace scripted;
        scripted.play(1h, 1s, [&](Duration at) {
            return reading(at, 10'000 + seconds(at), at == 1234s ? 0 : 9990 + seconds(at));
        });
        const Series total = chart(scripted, LagSeries::Total, 100).first();
        QVERIFY(total.values.size() < 120);
        QCOMPARE(std::ranges::max(total.values), 11'234);
    }

    void manyLinesAddUpToTheTotal()
    {
        const ScriptedWorkspace scripted;
        QList<LogSpan> logs;
        for (int partition = 0; partition < 40; ++partition)
            logs.append({0, partition + 1});
        scripted.source->feed({ReadingBuilder().topic(u"t"_s, logs, QList<qint64>(40, 0))});
        const QList<Series> lines = chart(scripted, LagSeries::ByPartition);
        QCOMPARE(lines.size(), LagSeries::MostLines);
        QCOMPARE(lines.last().label, u"29 others");
        QCOMPARE(std::accumulate(lines.begin(), lines.end(), 0.0,
                                 [](double sum, const Series& line) { return sum + line.values.first(); }),
                 820);
    }

    void skewIsTheBusiestOverTheMean()
    {
        const ScriptedWorkspace scripted;
        scripted.play(100s, 5s, [](Duration at) -> GroupReadingPtr {
            return ReadingBuilder(u"group"_s, at).topic(u"t"_s, {{0, 10 * seconds(at)}, {0, 30 * seconds(at)}}, {0, 0});
        });
        const TopicSummary& topic = *scripted.workspace.topics()[u"t"_s];
        QCOMPARE(topic.writeRate.value_or(-1), 40);
        QCOMPARE(topic.skew.value_or(-1), 1.5);
    }
};

REGISTER_TEST(TestRates);
}

#include "tst_rates.moc"
