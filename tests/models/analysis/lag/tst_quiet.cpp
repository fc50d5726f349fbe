#include "models/analysis/lag/quiettime.h"
#include "tests/support/readingbuilder.h"
#include "tests/support/suite.h"

namespace groupscope {
/// How long a group without members has been quiet, by arithmetic.
class TestQuiet : public QObject
{
    Q_OBJECT

    using Story = std::function<GroupReadingPtr(Duration)>;

    static ReadingBuilder resting(Duration at, const QList<qint64>& commits = {50})
    {
        return ReadingBuilder(u"group"_s, at).topic(u"t"_s, QList<LogSpan>(commits.size(), {0, 200}), commits);
    }

    /// It is watched for ten minutes, and the log was read after one.
    static QuietTime quietOf(const Story& story, const std::optional<Activity>& logged = {})
    {
        GroupTimeline timeline;
        for (Duration at {}; at <= 10min; at += 5s)
            timeline.add(story(at));
        return quietTimeOf(timeline.entries(), logged, Epoch + 1min);
    }

private slots:
    void withoutTheLogItIsTheTimeWatched()
    {
        const QuietTime quiet = quietOf([](Duration at) { return resting(at); });
        QCOMPARE(quiet.length, 10min);
        QVERIFY(!quiet.since);
    }

    void theLogReachesBackBeforeWatching()
    {
        QCOMPARE(quietOf([](Duration at) { return resting(at); }, Activity {Epoch - 72h}).length, 72h + 10min);
    }

    void aClockThatWasSetForwardDoesNotAgeIt()
    {
        GroupTimeline timeline;
        timeline.add({resting(0s), Epoch, Epoch + 10min});
        const ClockStep step {.since = Epoch, .at = Epoch + 10min, .by = 192h};
        timeline.follow(step, ClockDoubt().after(step));
        const QuietTime quiet = quietTimeOf(timeline.entries(), Activity {Epoch - 30s}, Epoch + 192h);
        QCOMPARE(quiet.length, 10min + 30s);
        QVERIFY(!quiet.since);
    }

    void aResetAfterTheLogWasReadStartsItAgain()
    {
        const QuietTime quiet
            = quietOf([](Duration at) { return resting(at, {at < 8min ? 50 : 0}); }, Activity {Epoch - 72h});
        QCOMPARE(quiet.length, 2min);
        QVERIFY(!quiet.since);
    }

    void soDoesAMemberThatCommitsNothing()
    {
        const auto story = [](Duration at) { return at == 7min ? resting(at).member(u"m"_s, {}) : resting(at); };
        QCOMPARE(quietOf(story, Activity {Epoch - 72h}).length, 3min - 5s);
    }

    void whatIsNotTheGroupsDoingDoesNot()
    {
        const auto story = [](Duration at) {
            return at == 2min ? resting(at, {50, 7}).unreadable(Fault::NoAnswer)
                : at < 4min   ? resting(at, {50, 7})
                : at < 6min   ? resting(at, {50, -1})
                              : resting(at, {50, -1, -1});
        };
        QCOMPARE(quietOf(story).length, 10min);
    }
};

REGISTER_TEST(TestQuiet);
}

#include "tst_quiet.moc"
