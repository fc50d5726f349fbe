#include "models/kafka/offsetslog/sparseestimate.h"
#include "models/workspace/timelinefinder.h"
#include "tests/support/situation.h"
#include "tests/support/suite.h"

namespace groupscope {
/// A topic gets 20 records a second from Epoch on, and its group commits all of them, but for one pause.
class TestSparseEstimate : public QObject
{
    Q_OBJECT

    static constexpr Duration StallTime = 12s;

    static qint64 endAt(Time time) { return (time - Epoch) / 50ms; }

    static QList<Member> owner(const QString& id)
    {
        return {{id, id, {}, u"/10.0.0.1"_s, {{u"t"_s, 0}}, {}, {u"t"_s}}};
    }

    static QList<GroupEvent> eventsOf(const QList<CommitHistory::Membership>& memberships)
    {
        QList<GroupEvent> events;
        MemberStates before;
        for (const CommitHistory::Membership& membership : memberships) {
            MemberStates after;
            for (const Member& member : *membership.members)
                after.insert(member.id, {member});
            GroupEvent& event = events.emplaceBack(u"g"_s, membership.from);
            event.position = event.epoch = int(events.size());
            event.setDifference(std::exchange(before, after), after);
        }
        return events;
    }

    static QList<Episode> episodesOf(TimeSpan pause, Duration commitGap,
                                     const QList<CommitHistory::Membership>& memberships)
    {
        const TimeSpan span {Epoch, pause.to + 40s};
        CommitSeries series(span);
        // A new member's first commit comes an interval after it has joined.
        for (const TimeSpan run : {TimeSpan {Epoch, pause.from}, TimeSpan {pause.to + commitGap, span.to}}) {
            for (Time time = run.from; time <= run.to; time += commitGap)
                series.add({u"t"_s, 0}, Commit(endAt(time)), time);
        }
        SparseEstimate estimate(series, memberships, {span, 16 * CommitSeries::Step, StallTime, commitGap});
        while (!estimate.wanted().isEmpty()) {
            estimate.take([](const CommitHistory::Snapshot& snapshot) {
                return snapshot.reading(u"g"_s, [&snapshot](const QString& name, const QList<Commit>&) {
                    TopicReading log;
                    log.name = name;
                    log.partitions.resize(1);
                    log.logs = {{.start = 0, .end = endAt(snapshot.at)}};
                    return log;
                });
            });
        }
        History history;
        history.add(Update {.clusterId = {},
                            .groups = estimate.readings(),
                            .events = eventsOf(memberships),
                            .logs = {{.group = u"g"_s, .state = LogStatus::Following, .commitGap = commitGap}}});
        TimelineFinder finder(span, {{.pattern = u"*"_s, .stallAfter = StallTime}});
        finder.add(history);
        QList<Episode> faults = finder.finish().episodes;
        faults.removeIf([](const Episode& episode) { return episode.kind != Episode::Fault; });
        return faults;
    }

private slots:
    void aShortPauseIsFoundWhereverItFalls_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("commitSeconds");
        for (const char* kind : {"down", "frozen", "replaced", "no members"}) {
            for (const int seconds : {1, 5})
                QTest::addRow("%s, %d s", kind, seconds) << QString::fromLatin1(kind) << seconds;
        }
    }

    void aShortPauseIsFoundWhereverItFalls()
    {
        QFETCH(QString, kind);
        QFETCH(int, commitSeconds);
        for (Time from = Epoch + 40s; from < Epoch + 110s; from += 730ms) {
            const TimeSpan pause {from, from + 22s};
            QList<CommitHistory::Membership> memberships;
            if (kind != "no members"_L1)
                memberships.append({Epoch, owner(u"a"_s)});
            if (kind == "down"_L1)
                memberships.append({pause.from, QList<Member>()});
            if (kind == "down"_L1 || kind == "replaced"_L1)
                memberships.append({pause.to, owner(u"b"_s)});
            const QList<Episode> found = episodesOf(pause, 1s * commitSeconds, memberships);
            const bool isEmpty = kind == "down"_L1 || kind == "no members"_L1;
            QVERIFY2(found.size() == 1 && found.first().has(isEmpty ? Verdict::Stopped : Verdict::Stalled),
                     qPrintable(u"%1 episodes for a pause from %2"_s.arg(found.size()).arg(isoText(from))));
            QCOMPARE_LE(std::chrono::abs(found.first().span.from - pause.from) / 1ms, (commitSeconds + 5) * 1000);
            QCOMPARE_LE(std::chrono::abs(found.first().span.to - pause.to) / 1ms, (commitSeconds + 5) * 1000);
        }
    }
};

REGISTER_TEST(TestSparseEstimate);
}

#include "tst_sparseestimate.moc"
