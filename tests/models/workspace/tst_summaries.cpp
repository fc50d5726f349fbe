#include "models/alerts/watchsettings.h"
#include "models/items/groupmodel.h"
#include "models/workspace/playback.h"
#include "tests/support/impatience.h"
#include "tests/support/readingbuilder.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

#include <random>
#include <ranges>

namespace groupscope {
/// Analysis on its own thread, as a window meets it. At second s, group n has a lag of s + n.
class TestSummaries : public QObject
{
    Q_OBJECT

    static constexpr int Groups = 2000;
    std::optional<Impatience> m_impatience;
    std::optional<ScriptedWorkspace> m_scripted;

    static QString idOf(int number) { return u"g%1"_s.arg(number); }

    static GroupReadingPtr reading(int number, int second)
    {
        return ReadingBuilder(idOf(number), 1s * second)
            .topic(u"t"_s, {{0, 10'000 + second}, {0, 7}}, {10'000 - number, 7})
            .member(u"m"_s, {{u"t"_s, 0}, {u"t"_s, 1}});
    }

    void feed(int second)
    {
        QList<GroupReadingPtr> readings;
        for (int number = 0; number < Groups; ++number)
            readings.append(reading(number, second));
        m_scripted->source->feed(readings);
    }

    Workspace& workspace() { return m_scripted->workspace; }
    bool settles()
    {
        return QTest::qWaitFor([this] { return !workspace().isAnalysing(); }, 60'000);
    }
    bool isAt(int number, int second) { return m_scripted->group(idOf(number)).lag.total.lag == second + number; }

    int groupsAt(int second)
    {
        return int(
            std::ranges::count_if(std::views::iota(0, Groups), [&](int number) { return isAt(number, second); }));
    }

private slots:
    void init()
    {
        m_scripted.emplace();
        for (int second = 0; second <= 20; second += 5)
            feed(second);
        m_impatience.emplace();
    }

    void cleanup()
    {
        m_scripted.reset();
        m_impatience.reset();
    }

    void whatIsOnScreenComesFirst()
    {
        Hints hints;
        hints.visibleGroups = {idOf(3), idOf(1234), idOf(1999)};
        workspace().watchList().watch(this, hints);
        workspace().playback().seek(Epoch + 5s);
        QCOMPARE(workspace().now(), Epoch + 20s);
        QCOMPARE(groupsAt(20), Groups);
        std::optional<std::pair<bool, int>> first;
        connect(&workspace(), &Workspace::changed, &workspace(), [&] {
            if (!first && workspace().playhead())
                first = {isAt(3, 5) && isAt(1234, 5) && isAt(1999, 5), groupsAt(5)};
        });
        QVERIFY(settles());
        QVERIFY(first && first->first && first->second < Groups);
        QCOMPARE(groupsAt(5), Groups);
    }

    void thePageAndItsTimeAgreeHoweverThePlayheadIsDragged()
    {
        Hints hints;
        hints.openGroups = {idOf(7)};
        workspace().watchList().watch(this, hints);
        int disagreements = 0;
        connect(&workspace(), &Workspace::changed, &workspace(),
                [&] { disagreements += !isAt(7, int((workspace().now() - Epoch) / 1s)); });
        std::mt19937 random(3);
        for (int move = 0; move < 300; ++move) {
            workspace().playback().seek(Epoch + 5s * (random() % 5));
            QTest::qWait(int(random() % 3));
        }
        workspace().playback().seek(Epoch + 10s);
        QVERIFY(settles());
        QCOMPARE(disagreements, 0);
        QCOMPARE(groupsAt(10), Groups);
    }

    void aMomentThatWasLeftIsNotFinished()
    {
        workspace().playback().seek(Epoch);
        workspace().playback().seek(Epoch + 5s);
        int mostAtFirst = 0;
        connect(&workspace(), &Workspace::groupsChanged, &workspace(),
                [&] { mostAtFirst = std::max(mostAtFirst, groupsAt(0)); });
        QVERIFY(settles());
        QVERIFY(mostAtFirst < Groups / 4);
        QCOMPARE(groupsAt(5), Groups);
    }

    void aPlaybackReachesEveryGroup()
    {
        workspace().playback().seek(Epoch);
        QVERIFY(settles());
        int move = 0;
        connect(
            &workspace(), &Workspace::changed, &workspace(),
            [&] { workspace().setPlayhead(Epoch + 5s + 1ms * ++move); }, Qt::QueuedConnection);
        workspace().setPlayhead(Epoch + 5s);
        QVERIFY(QTest::qWaitFor([&] { return groupsAt(5) == Groups; }, 60'000));
    }

    void alertsNeverSeeThePast()
    {
        workspace().playback().seek(Epoch);
        feed(25);
        QVERIFY(QTest::qWaitFor([&] { return workspace().status().roundsDone == 6; }, 60'000) && settles());
        QCOMPARE(groupsAt(0), Groups);
        QCOMPARE(workspace().liveGroups({idOf(5)}).first()->lag.total.lag, 30);
        workspace().playback().goLive();
        QCOMPARE(groupsAt(25), Groups);
    }

    void aRoundIsDoneOnlyWhenItsGroupsAre()
    {
        const int rounds = workspace().status().roundsDone;
        feed(25);
        QCOMPARE(workspace().status().roundsDone, rounds);
        QVERIFY(QTest::qWaitFor([&] { return workspace().status().roundsDone > rounds; }, 60'000));
        QCOMPARE(groupsAt(25), Groups);
    }

    void onlyAnOpenGroupKeepsItsRows()
    {
        const auto rows = [this] {
            qsizetype count = 0;
            for (const GroupSummaryPtr& group : workspace().groups())
                count += group->lag.rows.capacity();
            return count;
        };
        QCOMPARE(rows(), 0);
        QCOMPARE(workspace().groupInFull(idOf(7))->lag.rows.first().lag, 27);
        Hints hints;
        hints.openGroups = {idOf(7)};
        workspace().watchList().watch(this, hints);
        QTRY_COMPARE(rows(), 2);
        workspace().watchList().watch(this, {});
        QTRY_COMPARE(rows(), 0);
    }

    void forMetricsOnlyAGroupThatMayAlertKeepsItsReasons()
    {
        m_impatience.reset();
        WatchSettings settings;
        settings.rules = {{.pattern = u"*"_s}, {.pattern = u"ruled*"_s}};
        ScriptedWorkspace scripted;
        scripted.workspace.setRules({.policies = {},
                                     .pins = {u"*"_s, u"pinned"_s},
                                     .isForMetrics = true,
                                     .chosenByRules = settings.chosenByRules()});
        for (Duration at {}; at <= 2min; at += 5s) {
            const auto unread
                = [at](const QString& id) { return ReadingBuilder(id, at).topic(u"t"_s, {{0, 10 + at / 1s}}, {0}); };
            scripted.source->feed({unread(u"left"_s), unread(u"pinned"_s), unread(u"ruled"_s),
                                   at < 10s ? unread(u"died"_s).member(u"m"_s, {{u"t"_s, 0}}) : unread(u"died"_s)});
        }
        for (const QString& id : {u"left"_s, u"pinned"_s, u"ruled"_s, u"died"_s}) {
            QCOMPARE(scripted.group(id).verdict, Verdict::Stopped);
            QCOMPARE(scripted.group(id).reasons.isEmpty(), id == u"left");
        }
    }

    void oneGroupsChangeTouchesOneRow()
    {
        GroupModel table(workspace());
        table.sort(GroupModel::Name, Qt::AscendingOrder);
        table.refresh();
        m_scripted->source->feed({reading(42, 25)});
        QVERIFY(settles());
        const QSignalSpy changes(&table, &GroupModel::dataChanged);
        const QSignalSpy layouts(&table, &GroupModel::layoutChanged);
        table.refresh();
        QCOMPARE(layouts.size(), 0);
        QCOMPARE(changes.size(), 1);
        QCOMPARE(changes[0][0].toModelIndex().row(), 42);
        QCOMPARE(changes[0][1].toModelIndex().row(), 42);
        QCOMPARE(table.cell(42, GroupModel::Lag).number, 67);
    }
};

REGISTER_TEST(TestSummaries);
}

#include "tst_summaries.moc"
