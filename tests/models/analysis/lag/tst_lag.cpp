#include "models/export/description.h"
#include "models/wording/lagtext.h"
#include "tests/support/readingbuilder.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace groupscope {
class TestLag : public QObject
{
    Q_OBJECT

private slots:
    void row_data()
    {
        QTest::addColumn<LogSpan>("log");
        QTest::addColumn<qint64>("commit");
        QTest::addColumn<Count>("lag");
        QTest::addColumn<QString>("flags");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("note");
        const auto add = [](const char* name, LogSpan log, qint64 commit, Count lag, const char* flags,
                            const char* text, const char* note) {
            QTest::newRow(name) << log << commit << lag << QString::fromUtf8(flags) << QString::fromUtf8(text)
                                << QString::fromUtf8(note);
        };
        add("behind", {0, 1500}, 40, 1460, "", "1,460", "");
        add("caught up", {0, 100}, 100, 0, "", "0", "");
        add("at the start", {80, 100}, 80, 20, "", "20", "");
        add("empty log", {0, 0}, 0, 0, "", "0", "");
        add("no commit", {30, 100}, -1, {}, "no-commit", "no commit", "no commit, 70 retained");
        add("expired", {80, 100}, 10, 20, "expired-unread", "20", "70 expired unread");
        add("all expired", {100, 100}, 10, 0, "expired-unread", "0", "90 expired unread");
        add("ahead", {0, 10}, 1000, {}, "ahead-of-end", "ahead", "990 ahead of the log end");
        add("offline", {.fault = Fault::Offline}, 5, {}, "unavailable", "offline", "unavailable: offline");
        add("past 2^53", {0, 9'007'199'254'740'995}, 2, 9'007'199'254'740'993, "", "9,007,199,254,740,993", "");
    }

    void row()
    {
        QFETCH(LogSpan, log);
        QFETCH(qint64, commit);
        const PartitionRow row = analyseGroup(ReadingBuilder().topic(u"t"_s, {log}, {commit})).rows.first();
        QTEST(row.lag, "lag");
        QTEST(flagNames(row.flags).join(u' '), "flags");
        QTEST(LagText::of(row), "text");
        QTEST(LagText::note(row), "note");
    }

    void aNegativeOffsetIsNoCommitAndNoFault()
    {
        for (qint64 offset = -10; offset < 0; ++offset)
            QCOMPARE(Commit(offset), Commit());
        const Commit unread(Fault::NotAuthorised);
        QVERIFY(!unread.exists() && unread.offset() == Commit::None && unread.fault() == Fault::NotAuthorised);
        const Commit largest(std::numeric_limits<qint64>::max());
        QVERIFY(largest.offset() == std::numeric_limits<qint64>::max() && largest.fault() == Fault::None);
    }

    void totalsSumWhatIsKnown()
    {
        const GroupLag group
            = analyseGroup(ReadingBuilder()
                               .topic(u"a"_s, {{0, 10}, {0, 20}, {.fault = Fault::Offline}}, {4, -1, 1})
                               .topic(u"b"_s, {{0, 100}}, {1})
                               .member(u"m1"_s, {{u"a"_s, 0}, {u"a"_s, 1}})
                               .member(u"m2"_s, {{u"a"_s, 2}})
                               .member(u"m3"_s, {}));
        QCOMPARE(group.total.lag, Count(105));
        QCOMPARE(group.total.leftOut, 2);
        QCOMPARE(group.unownedLag, Count(99));
        QCOMPARE(group.topics[0].total.lag, Count(6));
        QCOMPARE(group.members[0].total.lag, Count(6));
        QCOMPARE(group.members[1].total.lag, Count());
        QCOMPARE(LagText::idleMembers(group), u"3 members, 3 partitions: one has nothing to do");
        QVERIFY(!group.isComplete());
    }

    void lagInBytesIsRoundedToTheNearest()
    {
        const auto lagBytes = [](LogSize size, qint64 unread) {
            return analyseGroup(ReadingBuilder()
                                    .topic(u"t"_s, {{0, size.offsets}}, {size.offsets - unread})
                                    .changeTopic([size](TopicReading& log) { log.sizes.edit() = {size}; }))
                .lagBytes();
        };
        // Two thirds of 1,783 are 1,188.67, and of 1,784 they are 1,189.33.
        QCOMPARE(lagBytes({1783, 60}, 40), Count(1189));
        QCOMPARE(lagBytes({1784, 60}, 40), Count(1189));
        // In floating point, 1024 / 49 * 49 is just under 1024.
        QCOMPARE(lagBytes({1024, 49}, 49), Count(1024));
    }

    void aGroupWithoutMembersHasNothingUnowned()
    {
        const GroupLag group = analyseGroup(ReadingBuilder().topic(u"t"_s, {{0, 10}}, {1}));
        QVERIFY(!group.rows.first().flags);
        QCOMPARE(group.unownedLag, Count(0));
    }

    void aCommitBeyondTheTopicIsOneRow()
    {
        const GroupLag group = analyseGroup(ReadingBuilder().topic(u"t"_s, {{0, 10}}, {1, -1, -1, 7}));
        QCOMPARE(group.rows.size(), 2);
        QCOMPARE(LagText::note(group.rows[1]), u"unavailable: does not exist");
    }

    void aDepartedOwnerStaysUntilTheRebalanceEnds()
    {
        GroupTimeline timeline;
        const auto at
            = [](Duration time) { return ReadingBuilder(u"g"_s, time).topic(u"t"_s, {{0, 10}, {0, 10}}, {1, 2}); };
        timeline.add(at(0s).member(u"stays"_s, {{u"t"_s, 0}}).member(u"goes"_s, {{u"t"_s, 1}}));
        timeline.add(at(1s).member(u"stays"_s, {}).state(GroupState::PreparingRebalance));
        const GroupLag group = analyseGroup(timeline.entries());
        QVERIFY(group.rows[1].ownerIsStale);
        QCOMPARE(group.members[group.rows[1].owner].label, u"goes");
        QVERIFY(group.members[group.rows[1].owner].hasLeft);
        QCOMPARE(group.idleMembers(), 0);

        // After a gap, nobody knows who the last owners were.
        timeline.add(at(1h).member(u"stays"_s, {}).state(GroupState::PreparingRebalance));
        QVERIFY(!analyseGroup(timeline.entries()).ownersKnown);
        QCOMPARE(analyseGroup(timeline.entries()).unownedLag, Count());
    }

    void aTransactionThatKeepsMovingIsNotOpen()
    {
        GroupTimeline moving;
        GroupTimeline resting;
        for (int second = 0; second < 10; ++second) {
            const qint64 end = 100 + 10 * second;
            moving.add(ReadingBuilder(u"g"_s, 1s * second).topic(u"t"_s, {{.end = end, .undecided = 5}}, {50}));
            resting.add(ReadingBuilder(u"g"_s, 1s * second).topic(u"t"_s, {{.end = end, .undecided = end - 50}}, {50}));
        }
        const auto rowOf = [](const GroupTimeline& timeline) {
            GroupLag lag = analyseGroup(timeline.entries());
            addWaits(lag, timeline.entries(), Epoch + 9s);
            return lag.rows.first();
        };
        QVERIFY(!rowOf(moving).flags);
        QCOMPARE(rowOf(resting).heldBack, 140);
    }

    void aLargeExportHasEveryGroupInOrder()
    {
        Description description;
        for (int n = 0; n < 3000; ++n)
            description.groups.append({ReadingBuilder(QString::number(n)).topic(u"t"_s, {{0, 5000}, {0, 0}}, {n, 0})});
        description.groups.append({ReadingBuilder(u"dark"_s).unreadable(Fault::NoAnswer)});
        QByteArray json;
        QCOMPARE(description.write(Description::Json, [&json](const QByteArray& piece) { json += piece; }), 1);
        const QJsonArray groups = QJsonDocument::fromJson(json)[u"groups"].toArray();
        QCOMPARE(groups.size(), 3001);
        for (int n = 0; n < 3000; ++n)
            QCOMPARE(groups[n][u"lag"].toInt(), 5000 - n);
    }

    void exportsTellZeroFromNoCommitFromUnreadable()
    {
        Description description;
        description.takenAt = Epoch + 7ms;
        description.groups
            = {{ReadingBuilder(u"done"_s).topic(u"t"_s, {{0, 5}}, {5})},
               {ReadingBuilder(u"new"_s).topic(u"t"_s, {{0, 5}}, {-1})},
               {ReadingBuilder(u"denied"_s).topic(u"t"_s, {{0, 5}}, {5}).unreadable(Fault::NotAuthorised)},
               {ReadingBuilder(u"dark"_s).unreadable(Fault::NoAnswer)}};
        const auto printed = [&description](Description::Format format) {
            QByteArray text;
            description.write(format, [&text](const QByteArray& piece) { text += piece; });
            return text;
        };
        QCOMPARE(
            printed(Description::Csv),
            "group,topic,partition,start,committed,end,lag,memberId,flags\n"
            "done,t,0,0,5,5,0,,\nnew,t,0,0,,5,,,no-commit\ndenied,t,0,0,,5,,,unavailable\ndark,,,,,,,,unavailable\n");
        const QByteArray json = printed(Description::Json);
        QVERIFY2(json.startsWith(R"({"takenAt":"2027-01-15T08:00:00.007Z")"), json.constData());
        QVERIFY(json.contains(R"("complete":false)"));
        QVERIFY(json.contains(R"("error":null,"lag":0,)"));
        QVERIFY(json.contains(R"("error":null,"lag":null,)"));
        QVERIFY(json.contains(R"("error":"not authorised","lag":null,)"));
        for (const char* heading : {"lag: 0\n", "lag: no commit\n", "lag: not authorised\n"})
            QVERIFY2(printed(Description::Table).contains(heading), heading);
    }
};

REGISTER_TEST(TestLag);
}

#include "tst_lag.moc"
