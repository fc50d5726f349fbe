#include "models/simulator/demo.h"
#include "models/wording/lagtext.h"
#include "models/wording/verdicttext.h"
#include "tests/support/readingbuilder.h"
#include "tests/support/stilldemo.h"
#include "tests/support/suite.h"

namespace groupscope {
class TestDemo : public QObject
{
    Q_OBJECT

private slots:
    void isTheSameWheneverItStarts()
    {
        const Time later = Epoch + 987'654'321ms;
        const Update first = playDemoPast(*makeDemo(Epoch), Epoch);
        const Update second = playDemoPast(*makeDemo(later), later);
        QVERIFY(first.groups.size() > 10'000);
        // A transaction knows the time at which it began.
        QVERIFY(std::ranges::equal(first.groups, second.groups, [](const auto& a, const auto& b) {
            return a->id == u"ledger-sync" || sameContent(*a, *b);
        }));
    }

    void opensWithEveryKindOfTroubleAndADayOfHistory()
    {
        Workspace workspace(std::make_unique<StillDemo>());
        workspace.start();
        const auto verdict
            = [&workspace](const char* id) { return workspace.groups()[QString::fromLatin1(id)]->verdict; };
        QCOMPARE(workspace.brokers().size(), 3);
        QCOMPARE(verdict("fraud-check"), Verdict::Ok);
        QCOMPARE(verdict("search-indexer"), Verdict::FallingBehind);
        QCOMPARE(verdict("clickstream-etl"), Verdict::CatchingUp);
        QCOMPARE(verdict("nightly-export"), Verdict::Stopped);
        QCOMPARE(verdict("thumbnails"), Verdict::Ok);
        QCOMPARE(verdict("revenue"), Verdict::Ok);
        QCOMPARE(verdict("ledger-sync"), Verdict::Blocked);
        QVERIFY(VerdictText::evidence(*workspace.groups()[u"ledger-sync"_s]).contains(u"ledger-writer-2"));
        QVERIFY(workspace.groups()[u"emails-migration"_s]->isDormant);
        QCOMPARE(VerdictText::headline(*workspace.groups()[u"billing"_s]), u"Stalled on orders-2");
        QCOMPARE(LagText::idleMembers(workspace.groups()[u"mailer"_s]->lag),
                 u"5 members, 4 partitions: one has nothing to do");

        const GroupHistory past = workspace.history().group(u"billing"_s, workspace.now());
        QVERIFY(workspace.now() - past.front().from > 23h);
        QCOMPARE(std::ranges::count(past, false, &ReadingSpan<GroupReading>::joined), 1);
        QVERIFY(std::ranges::any_of(past, [](const auto& entry) { return entry.reading->members.size() == 4; }));
    }

    void obeysKafkasRulesForDays()
    {
        const auto demo = makeDemo(Epoch);
        QHash<QString, QList<GroupTopic>> last;
        while (demo->now() < Epoch + 48h) {
            for (const GroupReadingPtr& reading : demo->advanceTo(demo->now() + 97s).groups) {
                QSet<TopicPartition> held;
                for (const Member& member : reading->members) {
                    QVERIFY(traitsOf(reading->type).isQueue
                            || !held.intersects({member.assigned.begin(), member.assigned.end()}));
                    held += QSet(member.assigned.begin(), member.assigned.end());
                }
                const bool isReset = reading->id == u"fraud-check"
                    && TimeSpan {Epoch - 28min, Epoch - 26min}.contains(reading->takenAt);
                const QList<GroupTopic> before = std::exchange(last[reading->id], reading->topics);
                for (qsizetype t = 0; t < before.size(); ++t) {
                    for (qsizetype p = 0; p < before[t].commits.size(); ++p) {
                        const GroupTopic& topic = reading->topics[t];
                        QVERIFY(topic.commits[p].offset() >= before[t].commits[p].offset() || isReset);
                        QVERIFY(topic.commits[p].offset() <= topic.log->logs[p].end);
                        QVERIFY(topic.log->logs[p].start >= before[t].log->logs[p].start);
                    }
                }
            }
        }
    }
};

REGISTER_TEST(TestDemo);
}

#include "tst_demo.moc"
