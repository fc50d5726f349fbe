#include "models/presentation/lagseries.h"
#include "models/wording/lagtext.h"
#include "tests/support/lab.h"
#include "tests/support/nativeconsumer.h"
#include "tests/support/suite.h"

#include <cmath>

namespace groupscope {
/// Logs and commits for which end minus commit is not the whole truth.
class TestNumbers : public QObject
{
    Q_OBJECT

    static QJsonObject described(const QString& group) { return Lab::describe({u"--group"_s, group}).group(group); }

    static void joinIdly(const QString& group, const QString& topic, int partitions)
    {
        Lab::run("startConsumer", uR"("name": "%1", "group": "%1", "topics": ["%2"])"_s.arg(group, topic));
        Lab::run("awaitGroup", uR"("group": "%1", "members": 1, "owned": %2)"_s.arg(group).arg(partitions));
    }

private slots:
    void cleanup() { Lab::run("stopAll"); }

    void aRacingConsumerIsNeverAhead()
    {
        Lab::fillTopic(u"racing"_s, {0});
        Lab::run("startProducer", uR"("name": "racing", "topic": "racing", "rate": 300)"_s);
        const NativeConsumer consumer(u"racer"_s, {u"racing"_s}, 1'000'000);
        Lab::run("awaitCommits", uR"("group": "racer", "total": 300)"_s);
        QSet<qint64> commits;
        // The slow link puts 30 ms, or about ten commits, between the two reads.
        for (int i = 0; i < 16; ++i) {
            const QJsonValue row = Lab::describe({u"--group"_s, u"racer"_s}, i % 4 == 0 ? u"SLOW"_s : u"PLAINTEXT"_s)
                                       .group(u"racer"_s)
                                       .value(u"partitions")[0];
            QCOMPARE(row[u"flags"].toArray(), QJsonArray());
            QVERIFY(row[u"lag"].toInteger(-1) >= 0);
            commits.insert(row[u"committed"].toInteger());
        }
        QVERIFY(commits.size() > 8);
    }

    void aCommitPastTheEndIsLeftOut()
    {
        Lab::fillTopic(u"short"_s, {10, 20});
        Lab::commit({u"ahead"_s}, u"short"_s, {1000, 15});
        const QJsonObject group = described(u"ahead"_s);
        QCOMPARE(rowsOf(group), (QStringList {u"short-0 0 1000 10 - ahead-of-end"_s, u"short-1 0 15 20 5"_s}));
        QCOMPARE(group[u"partitions"][0][u"note"].toString(), u"990 ahead of the log end");
        QCOMPARE(group[u"lag"].toInteger(), 5);
        QCOMPARE(group[u"leftOut"].toInt(), 1);
    }

    void deletedRecordsAreNoLag()
    {
        Lab::fillTopic(u"trimmed"_s, {100});
        Lab::commit({u"late"_s}, u"trimmed"_s, {10});
        Lab::run("deleteRecords", uR"("topic": "trimmed", "partition": 0, "before": 80)"_s);
        const QJsonObject group = described(u"late"_s);
        QCOMPARE(rowsOf(group), QStringList {u"trimmed-0 80 10 100 20 expired-unread"_s});
        QCOMPARE(group[u"partitions"][0][u"note"].toString(), u"70 expired unread");
    }

    void partitionsWithoutACommitAreRows()
    {
        Lab::fillTopic(u"three"_s, {5, 6, 7});
        Lab::commit({u"partly"_s}, u"three"_s, {-1, 2, -1});
        const QStringList rows {u"three-0 0 - 5 - no-commit"_s, u"three-1 0 2 6 4"_s, u"three-2 0 - 7 - no-commit"_s};
        QCOMPARE(rowsOf(described(u"partly"_s)), rows);
        joinIdly(u"partly"_s, u"three"_s, 3);
        QCOMPARE(rowsOf(described(u"partly"_s)), rows);
    }

    void aTopicThatTheGroupLeftIsUnowned()
    {
        Lab::fillTopic(u"kept"_s, {10});
        Lab::fillTopic(u"left"_s, {5000});
        Lab::commit({u"mover"_s}, u"kept"_s, {9});
        Lab::commit({u"mover"_s}, u"left"_s, {100});
        joinIdly(u"mover"_s, u"kept"_s, 1);
        const QJsonObject group = described(u"mover"_s);
        QCOMPARE(rowsOf(group), (QStringList {u"kept-0 0 9 10 1"_s, u"left-0 0 100 5000 4900 unowned"_s}));
        QCOMPARE(group[u"lag"].toInteger(), 4901);
        QCOMPARE(group[u"unownedLag"].toInteger(), 4900);
        const auto workspace = Lab::watch({u"mover"_s});
        QTRY_VERIFY_WITH_TIMEOUT(workspace->groups().contains(u"mover"_s), 30'000);
        QTRY_COMPARE_WITH_TIMEOUT(workspace->groups()[u"mover"_s]->verdict, Verdict::Ok, 20'000);
    }

    void aTransactionMarkerRaisesNoAlarm()
    {
        Lab::fillTopic(u"marked"_s, {5}, uR"("transaction": "commit")"_s);
        Lab::commit({u"exact"_s}, u"marked"_s, {5});
        QCOMPARE(rowsOf(described(u"exact"_s)), QStringList {u"marked-0 0 5 6 1"_s});
        const auto workspace = Lab::watch({u"exact"_s});
        QTRY_VERIFY_WITH_TIMEOUT(workspace->groups().contains(u"exact"_s), 30'000);
        QVERIFY(!workspace->groups()[u"exact"_s]->needsAttention);
    }

    void anOpenTransactionShowsWhatItHoldsBack()
    {
        Lab::fillTopic(u"undecided"_s, {7});
        Lab::run("produce", uR"("topic": "undecided", "counts": [1000], "transaction": "open")"_s);
        Lab::commit({u"waiting"_s}, u"undecided"_s, {7});
        joinIdly(u"waiting"_s, u"undecided"_s, 1);
        QCOMPARE(rowsOf(described(u"waiting"_s)), QStringList {u"undecided-0 0 7 1007 1000"_s});
        const auto workspace = Lab::watch({u"waiting"_s});
        QTRY_VERIFY_WITH_TIMEOUT(workspace->groups().contains(u"waiting"_s)
                                     && workspace->groupInFull(u"waiting"_s)->lag.rows.first().heldBack > 0,
                                 30'000);
        QCOMPARE(LagText::note(workspace->groupInFull(u"waiting"_s)->lag.rows.first()),
                 u"1,000 held back by an open transaction");
    }

    void lagOnACompactedTopicIsAnUpperBound()
    {
        Lab::fillTopic(u"table"_s, {10'000}, uR"("settings": {"cleanup.policy": "compact"})"_s);
        Lab::commit({u"loader"_s}, u"table"_s, {0});
        QCOMPARE(rowsOf(described(u"loader"_s)), QStringList {u"table-0 0 0 10000 10000 compacted"_s});
        const ProgramRun table
            = ProgramRun::of({u"describe"_s, u"--bootstrap-server"_s, Lab::address(), u"--group"_s, u"loader"_s});
        QVERIFY2(table.out.contains(u"lag: at most 10,000"), qPrintable(table.out));
    }

    void aRecreatedTopicBreaksTheLine()
    {
        Lab::fillTopic(u"reborn"_s, {500, 500, 500});
        Lab::commit({u"survivor"_s}, u"reborn"_s, {100, 100, 100});
        const auto workspace = Lab::watch({u"survivor"_s});
        GroupDetail group(*workspace);
        connect(workspace.get(), &Workspace::changed, &group, &GroupDetail::refresh);
        group.open(u"survivor"_s);
        QTRY_VERIFY_WITH_TIMEOUT(group.summary() && group.summary()->rates.in, 30'000);

        Lab::run("deleteTopic", uR"("topic": "reborn")"_s);
        Lab::fillTopic(u"reborn"_s, {20});
        // The coordinator drops the old commits a moment after the topic.
        QTRY_VERIFY_WITH_TIMEOUT(rowsOf(described(u"survivor"_s)).isEmpty(), 30'000);
        Lab::commit({u"survivor"_s}, u"reborn"_s, {5});
        QTRY_VERIFY_WITH_TIMEOUT(group.summary() && group.summary()->lag.total.lag == 15, 30'000);
        QCOMPARE(group.summary()->lag.rows.size(), 1);

        const Time now = workspace->now();
        const QList<double> line = LagSeries::build(group, LagSeries::Total, now - 2min, now, 500).first().values;
        QCOMPARE(line.first(), 1200);
        QCOMPARE(line.last(), 15);
        QVERIFY(std::isnan(line[line.lastIndexOf(1200) + 1]));
        for (const Series& rate : LagSeries::build(group, LagSeries::Rates, now - 2min, now, 500))
            QVERIFY(std::ranges::none_of(rate.values, [](double value) { return value < 0 || value > 20; }));
    }
};

REGISTER_TEST(TestNumbers);
}

#include "tst_numbers.moc"
