#include "models/presentation/lagscale.h"
#include "models/wording/figures.h"
#include "models/wording/verdicttext.h"
#include "tests/support/sanitizer.h"
#include "tests/support/situation.h"
#include "tests/support/suite.h"

namespace groupscope {
/// Simulated faults and their healthy twins, met while watching or before it began.
class TestSituations : public QObject
{
    Q_OBJECT

    /// The rules were tuned on seeds below 2,000.
    static int firstSeed()
    {
        return qEnvironmentVariableIsSet("GROUPSCOPE_TEST_SEED") ? qEnvironmentVariableIntValue("GROUPSCOPE_TEST_SEED")
                                                                 : 50'000;
    }

    static QString storyOf(int seed, Situation::Kind kind, Time launch, const SimulatedWatch& watch)
    {
        return u"seed %1, kind %2, launch at %3 s, at %4 s: %5. %6"_s.arg(seed)
            .arg(kind)
            .arg((launch - Epoch) / 1s)
            .arg((watch.now() - Epoch) / 1s)
            .arg(nameOf(watch.group().verdict), VerdictText::evidence(watch.group()));
    }

    /// The map alone must tell: it marks the partition at fault, and nothing in a group that is OK.
    static bool isDrawnRight(const Situation& situation, const GroupSummary& group)
    {
        return std::ranges::all_of(group.lag.rows, [&](const PartitionRow& row) {
            const bool isMarked = isTrouble(LagScale::tone(group, row));
            if (group.verdict == Verdict::Ok)
                return !isMarked || row.flags.testFlag(RowFlag::ExpiredUnread);
            return isMarked || !group.needsAttention || row.key != situation.partition();
        });
    }

    static bool isRight(Situation::Kind kind, const Situation& situation, const GroupSummary& group)
    {
        using enum Verdict;
        const bool namesPlace = !situation.partition() || group.culprit() == situation.partition();
        const bool namesOffset
            = namesPlace && VerdictText::evidence(group).contains(Figures::whole(situation.committed()));
        switch (kind) {
        case Situation::Stall:
        case Situation::StaticCrashLoop: return group.verdict == Stalled && namesOffset;
        case Situation::CrashLoop: return (group.verdict == Stalled || group.verdict == RebalanceLoop) && namesOffset;
        case Situation::Stop: return group.verdict == Stopped;
        case Situation::SlowMember: return group.isBehind() && VerdictText::evidence(group).contains(u"worker-0");
        case Situation::Overtaken: return group.verdict == LosingData;
        case Situation::LateTransaction: return group.verdict == Blocked;
        default: return group.verdict == Unassigned && namesPlace;
        }
    }

    /// What is wrong with one run; empty if nothing is.
    static QString playFault(int seed, bool isSparse)
    {
        const auto kind = Situation::Kind(seed % Situation::Faults);
        Situation situation(kind, seed);
        const bool startsAfter = seed / Situation::Faults % 2 == 0;
        // The stall time, a new owner's own, and a few commits and polls.
        const Duration slack = 3 * situation.commitInterval() + 15s;
        const Time named = Epoch + (kind == Situation::CrashLoop ? 130s : 60s) + slack;
        const Time launch = startsAfter ? named + 1s * situation.below(200) : Epoch - 2min - 1s * situation.below(500);
        const bool readsLog = startsAfter || kind == Situation::UnassignedTopic || situation.below(3) > 0;
        SimulatedWatch watch(situation.simulation(), launch, readsLog, isSparse);
        const Time due = std::max(named, launch + 10s);
        const Time end = kind == Situation::SlowMember ? Epoch + 12min : std::max(launch, Epoch) + 8min;
        QList<Alert> notices;
        while (watch.now() < end) {
            notices += watch.poll();
            const GroupSummary& group = watch.group();
            const bool isWrong = watch.now() <= Epoch ? group.needsAttention || !notices.isEmpty()
                : watch.now() >= due ? !isRight(kind, situation, group) || !isDrawnRight(situation, group)
                                     : startsAfter && group.severity == Severity::Healthy;
            if (isWrong || (kind == Situation::SlowMember && group.verdict == Verdict::Stalled))
                return storyOf(seed, kind, launch, watch);
        }
        // Being behind is announced only after ten minutes of it.
        if (kind == Situation::SlowMember ? notices.size() > 1 : notices.size() != 1)
            return storyOf(seed, kind, launch, watch) + u" There were %1 notices."_s.arg(notices.size());
        return {};
    }

    static QString playHealthy(int seed, Duration length, bool isSparse)
    {
        const auto kind = Situation::Kind(Situation::Faults + seed % (Situation::Kinds - Situation::Faults));
        Situation situation(kind, seed);
        const Time launch = Epoch + 1s * (situation.below(900) - 300);
        const bool needsLog
            = kind == Situation::HourlyCommitter || kind == Situation::Checkpoints || launch > Epoch - 1min;
        SimulatedWatch watch(situation.simulation(), launch, needsLog || situation.below(3) > 0, isSparse);
        Duration green {};
        while (watch.now() < launch + length) {
            const bool isAnnounced = !watch.poll().isEmpty();
            const GroupSummary& group = watch.group();
            green += group.severity == Severity::Healthy ? 5s : 0s;
            const bool isAccused
                = group.verdict < Verdict::FallingBehind && !(kind == Situation::AddedPartitions && group.isTentative);
            if (isAnnounced || isAccused || !isDrawnRight(situation, group))
                return storyOf(seed, kind, launch, watch);
        }
        // Doubt must not be the way to avoid false alarms.
        return green > length * 3 / 4 ? QString() : storyOf(seed, kind, launch, watch) + u" It was seldom green."_s;
    }

    static void report(QStringList wrong, const char* what)
    {
        const qsizetype runs = wrong.size();
        wrong.removeAll(QString());
        for (const QString& story : wrong.mid(0, 40))
            qWarning().noquote() << story;
        qInfo("%lld of %lld %s", runs - wrong.size(), runs, what);
        QCOMPARE(wrong.size(), 0);
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("isSparse");
        QTest::newRow("shown") << false;
        QTest::newRow("out of view in a large cluster") << true;
    }

    void everyFaultGetsItsVerdictAndOneAlert()
    {
        QFETCH_GLOBAL(bool, isSparse);
        QStringList wrong;
        for (int seed = firstSeed(); seed < firstSeed() + seedCount(540); ++seed)
            wrong.append(playFault(seed, isSparse));
        report(wrong, "faults were named rightly and in time");
    }

    void healthyTwinsRaiseNoAlertIn210Hours()
    {
        QFETCH_GLOBAL(bool, isSparse);
        QStringList wrong;
        for (int seed = firstSeed(); seed < firstSeed() + seedCount(140); ++seed)
            wrong.append(playHealthy(seed, 90min, isSparse));
        report(wrong, "healthy runs of 90 minutes were left in peace");
    }
};

REGISTER_TEST(TestSituations);
}

#include "tst_situations.moc"
