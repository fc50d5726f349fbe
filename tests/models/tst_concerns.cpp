#include "tests/support/readingbuilder.h"
#include "tests/support/suite.h"

class TestConcerns : public QObject
{
    Q_OBJECT

    /// An offset as a function of seconds.
    using Curve = std::function<qint64(qint64)>;

private slots:
    void headline_data()
    {
        QTest::addColumn<Curve>("end");
        QTest::addColumn<Curve>("commit");
        QTest::addColumn<int>("membersUntil");
        QTest::addColumn<QString>("headline");
        constexpr int Always = 9999;
        const auto add
            = [](const char* name, const Curve& end, const Curve& commit, int membersUntil, const char* headline) {
                  QTest::newRow(name) << end << commit << membersUntil << QString::fromUtf8(headline);
              };
        const Curve busy = [](qint64 s) { return 100'000 + 100 * s; };
        add("sawtooth", busy, [=](qint64 s) { return busy(s / 20 * 20); }, Always, "OK");
        add("commits minutes apart", busy, [=](qint64 s) { return busy(s / 130 * 130); }, Always, "OK");
        add("too slow", busy, [](qint64 s) { return 100'000 + 80 * s; }, Always, "Falling behind");
        add("level", busy, [](qint64 s) { return 100 * s; }, Always, "Behind");
        add("gaining", busy, [](qint64 s) { return 150 * s; }, Always, "Catching up");
        add("stuck", busy, [=](qint64 s) { return busy(std::min<qint64>(s, 500)); }, Always, "Stuck on t-0");
        add("a burst after quiet", [](qint64 s) { return s < 590 ? 10 : 60; }, [](qint64) { return 10; }, Always, "OK");
        add("a marker", [](qint64) { return 6; }, [](qint64) { return 5; }, Always, "OK");
        add("never committed", busy, [](qint64) { return -1; }, Always, "No commits yet");
        add("stopped", busy, [=](qint64 s) { return busy(std::min<qint64>(s, 300)); }, 300, "Stopped 5 min ago");
        add("assign()", busy, [=](qint64 s) { return busy(s / 60 * 60); }, -1, "Committing without members");
        add("reset while stopped", busy, [](qint64 s) { return s < 500 ? 0 : 50'000; }, -1, "Stopped 1 min 40 s ago");
        add("ahead", busy, [](qint64) { return 9'000'000; }, -1, "Commit past the log end");
    }

    void headline()
    {
        QFETCH(Curve, end);
        QFETCH(Curve, commit);
        QFETCH(int, membersUntil);
        const ScriptedWorkspace scripted;
        scripted.play(600s, 5s, [&](Duration at) -> GroupReadingPtr {
            ReadingBuilder built = ReadingBuilder(u"group"_s, at).topic(u"t"_s, {{0, end(at / 1s)}}, {commit(at / 1s)});
            return at <= 1s * membersUntil ? built.member(u"m"_s, {{u"t"_s, 0}}) : built;
        });
        QTEST(scripted.group().headline, "headline");
    }

    void theStallClockRestartsWithANewOwner()
    {
        const ScriptedWorkspace scripted;
        const auto at = [](Duration time) -> GroupReadingPtr {
            return ReadingBuilder(u"group"_s, time)
                .topic(u"t"_s, {{0, 50}}, {7})
                .member(time < 100s ? u"old"_s : u"new"_s, {{u"t"_s, 0}});
        };
        scripted.play(150s, 5s, at);
        QCOMPARE(scripted.group().concern, Concern::Fine);
        scripted.play(170s, 5s, at);
        QCOMPARE(scripted.group().evidence, u"t-0 has not moved from offset 7 for 1 min 10 s while new holds it.");
    }

    void aTopicThatNobodyHoldsIsNoConcern()
    {
        const ScriptedWorkspace scripted;
        scripted.play(600s, 5s, [](Duration at) -> GroupReadingPtr {
            const qint64 s = at / 1s;
            return ReadingBuilder(u"group"_s, at)
                .topic(u"a"_s, {{0, s}}, {s})
                .topic(u"b"_s, {{s, 1000 * s}}, {0})
                .member(u"m"_s, {{u"a"_s, 0}});
        });
        QCOMPARE(scripted.group().concern, Concern::Fine);
        QCOMPARE(scripted.group().lag.unownedLag, Count(599'400));
        QCOMPARE(scripted.group().rates.in.value_or(-1), 1);
    }

    void theFirstReadingAlreadyTells()
    {
        const ScriptedWorkspace scripted;
        scripted.source->feed({ReadingBuilder(u"behind"_s)
                                   .topic(u"t"_s, {{0, 9}, {0, 50'000}}, {9, 1})
                                   .member(u"m"_s, {{u"t"_s, 0}, {u"t"_s, 1}}),
                               ReadingBuilder(u"waiting"_s).topic(u"t"_s, {{0, 9}}, {1}),
                               ReadingBuilder(u"finished"_s).topic(u"t"_s, {{0, 9}}, {9}),
                               ReadingBuilder(u"overtaken"_s).topic(u"t"_s, {{5, 9}}, {1}),
                               ReadingBuilder(u"denied"_s).unreadable(Fault::NotAuthorised)});
        QCOMPARE(scripted.group(u"behind"_s).evidence, u"The largest backlog is 49,999, on t-1, held by m.");
        QCOMPARE(scripted.group(u"waiting"_s).concern, Concern::Stopped);
        QCOMPARE(scripted.group(u"finished"_s).concern, Concern::Dormant);
        QCOMPARE(scripted.group(u"overtaken"_s).concern, Concern::Dormant);
        QCOMPARE(scripted.group(u"denied"_s).concern, Concern::Unreadable);
    }
};

REGISTER_TEST(TestConcerns);
#include "tst_concerns.moc"
