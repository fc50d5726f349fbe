#include "tests/support/readingbuilder.h"
#include "tests/support/suite.h"

#include <random>

namespace groupscope {
class TestHistory : public QObject
{
    Q_OBJECT

    static ReadingBuilder withEnd(Duration at, qint64 end, const QString& id = u"group"_s)
    {
        return ReadingBuilder(id, at).topic(u"t"_s, {{0, end}}, {0});
    }

    static qint64 endOf(const ReadingSpan<GroupReading>& entry)
    {
        return entry.reading->topics.first().log->logs[0].end;
    }

    static void add(History& history, const GroupReadingPtr& reading)
    {
        history.add(Update {.clusterId = {}, .brokers = {}, .topics = {}, .groups = {reading}});
    }

    static void thin(History& history, Time now)
    {
        for (size_t part = 0; part < History::Parts; ++part)
            history.thinNextPart(now);
    }

private slots:
    void unchangedDiffersFromUnpolled()
    {
        GroupTimeline timeline;
        for (const Duration at : {0s, 5s, 10s, 100s})
            timeline.add(withEnd(at, 1));
        QCOMPARE(timeline.entries().size(), 2);
        QCOMPARE(timeline.at(Epoch + 50s)->seenAt(Epoch + 50s), Epoch + 10s);
        QVERIFY(!timeline.entries().back().joined);
        QVERIFY(!timeline.at(Epoch - 1ms));
    }

    void aLateReadingSplitsAStretch()
    {
        GroupTimeline timeline;
        timeline.add(withEnd(0s, 1));
        timeline.add(withEnd(10s, 1));
        timeline.add(withEnd(4s, 2));
        QCOMPARE(endOf(*timeline.at(Epoch + 3s)), 1);
        QCOMPARE(endOf(*timeline.at(Epoch + 9s)), 2);
        QCOMPARE(endOf(*timeline.at(Epoch + 10s)), 1);
    }

    void anyOrderGivesTheSameStates()
    {
        for (quint32 seed = 0; seed < 50; ++seed) {
            std::mt19937 random(seed);
            std::vector<std::pair<Duration, qint64>> facts;
            facts.reserve(60);
            for (int i = 0; i < 60; ++i)
                facts.emplace_back(facts.empty() ? 0s : facts.back().first + (random() % 9 == 0 ? 90s : 5s), i);
            auto shuffled = facts;
            std::ranges::shuffle(shuffled, random);
            GroupTimeline timeline;
            for (const auto& [at, end] : shuffled)
                timeline.add(withEnd(at, end));
            for (size_t i = 1; i < facts.size(); ++i) {
                const auto& entry = *timeline.at(Epoch + facts[i].first + 1s);
                QCOMPARE(endOf(entry), facts[i].second);
                QCOMPARE(entry.joined, facts[i].first - facts[i - 1].first == 5s);
            }
        }
    }

    void thinningKeepsPeaksOwnersAndGaps()
    {
        History history;
        const auto ownerAt
            = [](Duration at) { return at >= 3h + 12min && at < 3h + 13min ? u"stand-in"_s : u"regular"_s; };
        for (Duration at {}; at < 20h; at += 5s) {
            if (at < 5h || at > 6h)
                add(history, withEnd(at, at == 2h ? 1'000'000 : at / 1s % 100).member(ownerAt(at), {{u"t"_s, 0}}));
            if (at % 1h == 0s)
                thin(history, Epoch + at);
        }
        thin(history, Epoch + 20h);
        const GroupHistory past = history.group(u"group"_s, Time::max());
        QVERIFY2(past.size() < 1600, qPrintable(QString::number(past.size())));
        QCOMPARE(endOf(std::ranges::max(past, {}, endOf)), 1'000'000);
        QCOMPARE(std::ranges::count(past, false, &ReadingSpan<GroupReading>::joined), 2);
        for (const Duration at : {3h + 11min + 59s, 3h + 12min + 0s, 3h + 12min + 59s, 3h + 13min + 0s})
            QCOMPARE(history.group(u"group"_s, Epoch + at).back().reading->members.first().id, ownerAt(at));
    }

    void memoryStaysWithinTheBudget()
    {
        constexpr qint64 Budget = 1 << 20;
        History history(Budget);
        for (Duration at {}; at <= 3h; at += 5s) {
            for (int group = 0; group < 20; ++group)
                add(history, withEnd(at, at / 1s, QString::number(group)));
            if (at % 1min == 0s)
                thin(history, Epoch + at);
        }
        QVERIFY(history.estimatedBytes() <= Budget && history.estimatedBytes() > Budget / 10);
        QCOMPARE(endOf(history.group(u"7"_s, Time::max()).back()), 10'800);
    }

    void whatIsOnlyListedKeepsHalfAnHourInDetail()
    {
        History history;
        for (Duration at {}; at <= 8h; at += 5s) {
            for (const QString& id : {u"open"_s, u"listed"_s, u"other"_s})
                add(history, withEnd(at, at.count(), id));
        }
        const Focus focus {.open = {u"open"_s}, .shown = QSet {u"open"_s, u"listed"_s}, .othersBudget = 1};
        for (size_t part = 0; part < 2 * History::Parts; ++part)
            history.thinNextPart(Epoch + 8h, focus);
        const auto count = [&history](const QString& id, Duration from, Duration to) {
            return history.group(id, Epoch + to).size() - history.group(id, Epoch + from).size();
        };
        // Each doubling of the age has 128 readings in full detail, and 4 at the coarsest.
        QVERIFY(count(u"open"_s, 0h, 7h) > 3 * 64);
        QVERIFY(count(u"listed"_s, 0h, 7h) <= 3 * 8);
        QCOMPARE(count(u"listed"_s, 7h + 31min, 8h), count(u"open"_s, 7h + 31min, 8h));
    }

    void aCrowdIsThinnedWithoutWaitingForAPass()
    {
        constexpr int Groups = 300;
        const Focus focus {.shown = QSet {u"0"_s}, .othersBudget = 1000 * Groups};
        History history;
        for (Duration at {}; at <= 50s; at += 5s) {
            for (int group = 0; group < Groups; ++group)
                add(history, withEnd(at, 100 + at / 1s, QString::number(group)));
            for (int second = 0; second < (at < 50s ? 5 : 1); ++second)
                history.thinNextPart(Epoch + at + 1s * second, focus);
        }
        const auto endsOf = [&history](int group) {
            QList<qint64> ends;
            std::ranges::transform(history.group(QString::number(group), Time::max()), std::back_inserter(ends), endOf);
            return ends;
        };
        // The first reading dates the backlog. The last two give its rate, which is worked out at once.
        for (int group = 1; group < Groups; ++group)
            QCOMPARE(endsOf(group), (QList<qint64> {100, 145, 150}));
        history.thinNextPart(Epoch + 51s, focus);
        for (int group = 1; group < Groups; ++group)
            QCOMPARE(endsOf(group), (QList<qint64> {100, 150}));
        QCOMPARE(endsOf(0).size(), 11);
    }

    void aWeekLaterOnlyWhatExistsRemains()
    {
        History history;
        add(history, withEnd(0s, 1, u"quiet"_s));
        add(history, ReadingBuilder(u"deleted"_s).state(GroupState::Dead));
        for (const QString& id : {u"quiet"_s, u"deleted"_s})
            history.add(Update {.clusterId = {}, .events = {{.group = id, .at = Epoch}}});
        QStringList dropped;
        for (size_t part = 0; part < History::Parts; ++part)
            dropped += history.thinNextPart(Epoch + 169h);
        QCOMPARE(history.groupIds(), QSet {u"quiet"_s});
        QCOMPARE(history.events().keys(), QStringList {u"quiet"_s});
        QCOMPARE(dropped, QStringList {u"deleted"_s});
    }

    void eachClusterHasItsOwn()
    {
        const ScriptedWorkspace scripted;
        scripted.source->feed({withEnd(0s, 500)}, u"test"_s);
        scripted.source->feed({withEnd(5s, 7, u"other"_s)}, u"production"_s);
        QCOMPARE(scripted.workspace.groups().keys(), QStringList {u"other"_s});
        QCOMPARE(scripted.workspace.previousClusterId(), u"test");
        scripted.source->feed({withEnd(10s, 600)}, u"test"_s);
        QCOMPARE(scripted.workspace.history().group(u"group"_s, Time::max()).size(), 2);
        QVERIFY(!scripted.workspace.groups().contains(u"other"_s));
    }
};

REGISTER_TEST(TestHistory);
}

#include "tst_history.moc"
