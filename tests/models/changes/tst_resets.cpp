#include "models/changes/changeapplier.h"
#include "models/changes/changeplanner.h"
#include "models/kafka/kafkasource.h"
#include "tests/support/filesizelimit.h"
#include "tests/support/lab.h"
#include "tests/support/screen.h"
#include "tests/support/securelab.h"
#include "tests/support/suite.h"
#include "ui/dialogs/changes/changedialog.h"
#include "ui/shell/mainwindow.h"

#include <QDir>
#include <QLineEdit>
#include <QProcess>
#include <QRandomGenerator>
#include <QSettings>
#include <QTemporaryDir>

namespace groupscope {
class TestResets : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    Time m_filledAt;

    static ProgramRun ours(const QString& words, const QString& listener = u"PLAINTEXT"_s)
    {
        return ProgramRun::of(words.split(u' ') << u"--bootstrap-server"_s << Lab::address(listener));
    }

    static QString kafkas(const QString& words)
    {
        return Lab::run("groupTool", QJsonObject {{u"arguments"_s, QJsonArray::fromStringList(words.split(u' '))}})
            .toString();
    }

    static QStringList csvRows(const QString& text)
    {
        QStringList rows = text.split(u'\n').filter(QRegularExpression(uR"(,\d+,\d+$)"_s));
        rows.sort();
        return rows;
    }

    static QStringList commitsOf(const QString& group)
    {
        return Lab::run("commits", QJsonObject {{u"group"_s, group}}).toVariant().toStringList();
    }

    /// With metadata and a leader epoch, an expired commit, and a partition without one.
    static QStringList prepare(const QString& group)
    {
        Lab::run(
            "commit",
            uR"("groups": ["%1"], "metadata": "state é ", "offsets": {"reset-a": [10, 25, null], "reset-b": [3]})"_s
                .arg(group));
        return commitsOf(group);
    }

    static std::unique_ptr<ClusterEditor> openEditor()
    {
        return KafkaSource({.bootstrapServers = Lab::address()}, {}).editor()().value();
    }

    QString saved(const QString& name, const QByteArray& content) const
    {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(content) >= 0 ? file.fileName() : QString();
    }

private slots:
    void initTestCase()
    {
        m_filledAt = wallClock();
        Lab::fillTopic(u"reset-a"_s, {100, 50, 0}, uR"("spreadOver": 360000)"_s);
        Lab::fillTopic(u"reset-b"_s, {8});
        Lab::run("deleteRecords", uR"("topic": "reset-a", "partition": 0, "before": 30)"_s);
        prepare(u"planned"_s);
        Lab::commit({u"plan,ned#2"_s}, u"reset-b"_s, {5});
    }

    void plansEqualKafkas_data()
    {
        QTest::addColumn<QString>("flags");
        const QString all = u"--group planned --all-topics "_s;
        const QString whole = u"--group planned --topic reset-a "_s;
        const QString some = u"--group planned --topic reset-a:0,2 --topic reset-b "_s;
        const QString both = u"--group planned --group plan,ned#2 "_s;
        const QStringList rows {
            all + u"--to-earliest"_s,
            whole + u"--to-latest"_s,
            some + u"--to-current"_s,
            whole + u"--to-offset 60"_s,
            all + u"--to-offset -5"_s,
            all + u"--shift-by 22"_s,
            all + u"--shift-by -4"_s,
            whole + u"--to-datetime "_s + isoText(m_filledAt - 41h - 20min),
            some + u"--to-datetime 2099-01-01T00:00:00.000+02"_s,
            some + u"--by-duration PT20H30M"_s,
            both + u"--all-topics --to-latest"_s,
            u"--group planned --from-file "_s + saved(u"one.csv"_s, "reset-a,0,5\r\nreset-a,1,999\r\nreset-a,1,7\r\n"),
            both + u"--from-file "_s
                + saved(u"two.csv"_s, "planned,reset-a,0,44\n\"plan,ned#2\",reset-b,0,1\nother,reset-b,0,2\n")};
        for (qsizetype i = 0; i < rows.size(); ++i)
            QTest::addRow("%lld", i) << rows[i];
    }

    void plansEqualKafkas()
    {
        QFETCH(QString, flags);
        const QStringList before = commitsOf(u"planned"_s);
        const ProgramRun run = ours(u"reset-offsets --export --dry-run "_s + flags);
        QVERIFY2(run.status == 0 && !run.out.isEmpty(), qPrintable(run.err));
        QCOMPARE(run.err.contains(u"line 3 for \"other\""), flags.endsWith(u"two.csv"));
        QCOMPARE(csvRows(run.out), csvRows(kafkas(u"--reset-offsets --export --dry-run "_s + flags)));
        QCOMPARE(commitsOf(u"planned"_s), before);
    }

    void everyGroupEqualsKafkas()
    {
        // The other cluster has few groups, and none that runs.
        const QString theirs
            = SecureLab::run(
                  "groupTool",
                  uR"("arguments": ["--reset-offsets", "--all-groups", "--topic", "vault", "--to-offset", "2", "--export"])"_s)
                  .toString();
        const ProgramRun run
            = SecureLab::command(u"reset-offsets --all-groups --topic vault --to-offset 2 --export"_s.split(u' '),
                                 SecureLab::profileOf(u"PLAINTEXT"_s, {}));
        QVERIFY2(run.out.contains(u"vault,0,2"), qPrintable(run.err));
        QCOMPARE(csvRows(run.out), csvRows(theirs));
    }

    void eachToolReadsTheOthersExportAndASpreadsheetsToo()
    {
        const QString groups = u"--group planned --group plan,ned#2 --export "_s;
        const QString plan = groups + u"--topic reset-a --by-duration PT20H30M"_s;
        const QString mine = ours(u"reset-offsets "_s + plan).out;
        QCOMPARE(csvRows(mine).size(), 6);
        QCOMPARE(
            csvRows(kafkas(u"--reset-offsets "_s + groups + u"--from-file "_s + saved(u"mine.csv"_s, mine.toUtf8()))),
            csvRows(mine));
        const QByteArray resaved = "\xEF\xBB\xBFGroup;Topic;Partition;Offset\r\n"
            + mine.toUtf8().replace(',', ';').replace("plan;ned", "plan,ned").replace("\n", "\r\n;;;\r\n");
        for (const QByteArray& file : {kafkas(u"--reset-offsets "_s + plan).toUtf8(), resaved})
            QCOMPARE(ours(u"reset-offsets "_s + groups + u"--from-file "_s + saved(u"other.csv"_s, file)).out, mine);
    }

    void aRefusalWritesNothing_data()
    {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<QString>("cause");
        QTest::newRow("mistyped") << u"--group planed --topic reset-a --to-latest"_s << u"no group 'planed'"_s;
        QTest::newRow("one of two mistyped")
            << u"--group planned --group planed --topic reset-a --to-latest"_s << u"no group 'planed'"_s;
        QTest::newRow("no commit") << u"--group planned --topic reset-a --shift-by 1"_s << u"reset-a-2 has no commit"_s;
        QTest::newRow("no partition") << u"--group planned --topic reset-a:0,3 --to-latest"_s
                                      << u"reset-a-3 cannot be read"_s;
        QTest::newRow("bad row") << u"--group planned --from-file "_s + saved(u"bad.csv"_s, "reset-a,0,50\nreset-c,0,1")
                                 << u"line 2: reset-c-0"_s;
    }

    void aRefusalWritesNothing()
    {
        QFETCH(QString, flags);
        QFETCH(QString, cause);
        const QStringList before = commitsOf(u"planned"_s);
        const ProgramRun run = ours(u"reset-offsets --execute "_s + flags);
        QVERIFY2(run.status == 1 && run.err.contains(cause), qPrintable(run.err));
        QCOMPARE(commitsOf(u"planned"_s), before);
        QVERIFY(!Lab::run("groups").toArray().contains(u"planed"_s));
    }

    void undoRestoresMetadataAndNoCommit()
    {
        const QString group = u"a/b:订单=1"_s;
        const QStringList before = prepare(group);
        const ProgramRun run
            = ours(u"reset-offsets --execute --topic reset-a --to-datetime 2099-01-01 --group "_s + group);
        QVERIFY2(run.status == 0 && run.err.contains(u"Flink"), qPrintable(run.err));
        QCOMPARE(commitsOf(group),
                 (QStringList {u"reset-a-0 100 -1"_s, u"reset-a-1 50 -1"_s, u"reset-a-2 0 -1"_s, before.last()}));
        const ProgramRun dry = ours(u"undo --group "_s + group);
        QVERIFY2(dry.err.contains(u"20 offsets after the old commits have expired"), qPrintable(dry.err));
        QCOMPARE(commitsOf(group).size(), 4);
        QCOMPARE(ours(u"undo --execute --group "_s + group).status, 0);
        QCOMPARE(commitsOf(group), before);
        QCOMPARE(ours(u"undo --execute --group "_s + group).status, 1);
    }

    /// Confluent's Parallel Consumer, for one, notes there which records after the offset to skip.
    void metadataBelongsToItsOffset()
    {
        const QStringList before = prepare(u"keeper"_s);
        QCOMPARE(ours(u"reset-offsets --execute --group keeper --topic reset-a:1 --to-offset 25"_s).status, 0);
        QCOMPARE(commitsOf(u"keeper"_s), before);
        const ProgramRun moved = ours(u"reset-offsets --execute --group keeper --topic reset-a:1 --to-earliest"_s);
        QVERIFY2(moved.out.contains(u"metadata cleared"), qPrintable(moved.out));
        QCOMPARE(commitsOf(u"keeper"_s), (QStringList {before[0], u"reset-a-1 0 -1"_s, before[2]}));
        QCOMPARE(ours(u"undo --execute --group keeper"_s).status, 0);
        QCOMPARE(commitsOf(u"keeper"_s), before);

        // The first has expired and is held at the log start; the last is at the same offset already.
        Lab::run("commit",
                 uR"("groups": ["copier"], "metadata": "own", "offsets": {"reset-a": [40, 7], "reset-b": [3]})"_s);
        const QStringList own = commitsOf(u"copier"_s);
        QCOMPARE(ours(u"reset-offsets --execute --group copier --from-group keeper"_s).status, 0);
        QCOMPARE(commitsOf(u"copier"_s), (QStringList {u"reset-a-0 30 -1"_s, before[1], before[2]}));
        QCOMPARE(ours(u"undo --execute --group copier"_s).status, 0);
        QCOMPARE(commitsOf(u"copier"_s), own);
    }

    void withoutItsUndoAResetDoesNotHappen()
    {
        const QStringList before = prepare(u"unsaved"_s);
        const QStringList words
            = u"reset-offsets --execute --group unsaved --all-topics --to-latest --bootstrap-server"_s.split(u' ')
            << Lab::address();
        const ProgramRun run = [&words] {
            const FileSizeLimit limit(0);
            return ProgramRun::of(words);
        }();
        QVERIFY2(run.status == 1 && run.err.contains(u"File too large"), qPrintable(run.err));
        QCOMPARE(commitsOf(u"unsaved"_s), before);
    }

    void undoDoesNotPassOverADamagedFile()
    {
        Lab::commit({u"stepped"_s}, u"reset-a"_s, {90});
        for (const QString& offset : {u"50"_s, u"35"_s})
            QCOMPARE(ours(u"reset-offsets --execute --group stepped --all-topics --to-offset "_s + offset).status, 0);
        QFile newest(QDir(Journal().folder()).entryInfoList(QDir::Files).last().filePath());
        const auto cleanUp = qScopeGuard([&newest] { newest.remove(); });
        QVERIFY(newest.resize(newest.size() / 2));
        const ProgramRun run = ours(u"undo --execute --group stepped"_s);
        QVERIFY2(run.status == 1 && run.err.contains(newest.fileName()), qPrintable(run.err));
        QCOMPARE(commitsOf(u"stepped"_s), QStringList(u"reset-a-0 35 -1"_s));
    }

    void aConnectGroupIsCalledWhatItIs()
    {
        for (const int broker : {1, 2, 3})
            Lab::run("joinAsConnect", uR"("group": "reset-workers", "broker": %1)"_s.arg(broker));
        const ProgramRun workers = ours(u"reset-offsets --topic reset-b --to-earliest --group reset-workers"_s);
        QVERIFY2(workers.status == 1 && workers.err.contains(u"protocol \"connect\""), qPrintable(workers.err));
        QVERIFY(ChangePlanner::deleteGroups(*openEditor(), {u"reset-workers"_s})->first().waitsForMembers());
    }

    void randomChangesAreAllUndone()
    {
        const QString group = u"shuffled"_s;
        const auto editor = openEditor();
        const QString cluster = editor->clusterId().value();
        QList<QStringList> states {prepare(group)};
        Journal journal(m_folder.filePath(u"random"_s));
        QRandomGenerator random(5);
        QSet<int> kinds;
        for (int turn = 0; turn < 120 || states.size() > 1; ++turn) {
            const QString topic = random.bounded(2) == 0 ? u"reset-a"_s : u"reset-b"_s;
            const int choice = turn < 120 ? random.bounded(10) : 0;
            journal.refresh();
            const std::optional<JournalEntry> last = journal.lastUndoable(cluster, group);
            QCOMPARE(last.has_value(), states.size() > 1);
            const ChangePlans plans = choice < 3 && last ? ChangePlanner::undo(*editor, *last)
                : choice == 3                            ? ChangePlanner::deleteGroups(*editor, {group})
                : choice == 4                            ? ChangePlanner::deleteOffsets(*editor, group, topic)
                                                         : ChangePlanner::reset(*editor,
                                                                                {{group},
                                                                                 {{topic, random.bounded(2) == 0 ? QList<int>() : QList {0}}},
                                                                                 ResetRequest::Mode(random.bounded(6)),
                                                                                 random.bounded(-20, 110),
                                                                                 m_filledAt - 1h * random.bounded(100)});
            const ChangeReport report
                = ChangeApplier(*editor, journal, cluster).apply(plans.value_or(QList<ChangePlan>()));
            QCOMPARE(report.problems, QStringList());
            if (report.entries.isEmpty())
                continue;
            kinds.insert(plans->first().kind);
            plans->first().kind == ChangePlan::Undo ? states.removeLast() : states.append(commitsOf(group));
            QCOMPARE(commitsOf(group), states.last());
        }
        QCOMPARE(kinds.size(), 4);
    }

    void aMemberThatJoinsAfterThePreviewRefusesIt()
    {
        const QString group = u"joined"_s;
        const QStringList before = prepare(group);
        const auto editor = openEditor();
        const ChangePlans plans = ChangePlanner::reset(*editor, {.groups = {group}, .mode = ResetRequest::Latest});
        Lab::run("startConsumer", uR"("name": "late", "group": "joined", "topics": ["reset-b"])"_s);
        Lab::run("awaitGroup", uR"("group": "joined", "members": 1)"_s);
        const Journal journal(m_folder.filePath(u"joined"_s));
        ChangeApplier changer(*editor, journal, editor->clusterId().value());
        QVERIFY(changer.apply(*plans).problems.first().contains(u"has active members"));
        // Should it join later still, the broker refuses.
        QVERIFY(editor->writeCommits(group, {{{u"reset-a"_s, 0}, {50}}}).first().contains(u"has active members"));
        QVERIFY(changer.apply(*ChangePlanner::deleteOffsets(*editor, group, u"reset-b"_s))
                    .problems.first()
                    .contains(u"on reset-b 0: A member still subscribes"));
        QCOMPARE(commitsOf(group), before);

        auto waiting = std::async(
            ProgramRun::of,
            u"reset-offsets --group joined --topic reset-b --to-latest --execute --wait 60 --bootstrap-server"_s.split(
                u' ')
                << Lab::address());
        QCOMPARE(ours(u"reset-offsets --group joined --all-topics --to-latest --execute"_s).status, 1);
        Lab::run("stopAll");
        QCOMPARE(waiting.get().status, 0);
        QVERIFY(commitsOf(group).last().startsWith(u"reset-b-0 8"));
    }

    void aKillInTheMiddleLeavesItUndoable()
    {
        const QStringList before = prepare(u"killed"_s);
        QProcess writer;
        writer.start(
            u"" GROUPSCOPE_PROGRAM ""_s,
            u"reset-offsets --group killed --topic reset-a --to-latest --execute --command-config"_s.split(u' ')
                << saved(u"unanswered.properties"_s, "groupscope.client.id=unanswered") << u"--bootstrap-server"_s
                << Lab::address(u"PICKY"_s));
        QTRY_VERIFY_WITH_TIMEOUT(commitsOf(u"killed"_s) != before, 20'000);
        QCOMPARE(writer.state(), QProcess::Running);
        writer.kill();
        QVERIFY(writer.waitForFinished());
        QCOMPARE(ours(u"undo --group killed --execute"_s).status, 0);
        QCOMPARE(commitsOf(u"killed"_s), before);
    }

    void aReadOnlyProfileSendsNoWrite()
    {
        prepare(u"guarded"_s);
        QSettings settings(u"groupscope"_s, u"groupscope"_s);
        const int writes = Lab::run("writesSeen").toInt();
        const auto reset = [&settings](const QString& allowed) {
            ProfileStore(settings).save(
                {.name = u"guarded"_s, .bootstrapServers = Lab::address(u"PICKY"_s), .writableCluster = allowed});
            return ProgramRun::of(
                u"reset-offsets --profile guarded --group guarded --all-topics --to-latest --execute"_s.split(u' '));
        };
        for (const QString& allowed : {QString(), u"the cluster that was here before"_s}) {
            const ProgramRun run = reset(allowed);
            QVERIFY2(run.status == 1 && run.err.contains(u"read-only"), qPrintable(run.err));
            QCOMPARE(Lab::run("writesSeen").toInt(), writes);
        }
        QCOMPARE(reset(openEditor()->clusterId().value()).status, 0);
        QCOMPARE(Lab::run("writesSeen").toInt(), writes + 1);
    }

    void eachPartitionThatFailsIsNamed()
    {
        SecureLab::run("createTopic", uR"("topic": "closed")"_s);
        SecureLab::run("commit", uR"("groups": ["halved"], "offsets": {"vault": [1], "closed": [9]})"_s);
        SecureLab::grant({u"GROUP halved READ"_s, u"TOPIC vault READ"_s, u"TOPIC closed DESCRIBE"_s});
        const ProgramRun run
            = SecureLab::command(u"reset-offsets --group halved --all-topics --to-latest --execute"_s.split(u' '),
                                 SecureLab::profileOf(u"SASL"_s, SecureLab::guestLogin()));
        QVERIFY2(run.status == 1 && run.err.contains(u"on closed 0: Your login has no Read right on the topic"),
                 qPrintable(run.err));
        QCOMPARE(SecureLab::run("commits", uR"("group": "halved")"_s).toVariant().toStringList(),
                 (QStringList {u"closed-0 9 -1"_s, u"vault-0 8 -1"_s}));
    }

    void theDialogResetsAndUndoes()
    {
        const QString group = u"clicked"_s;
        const QStringList before = prepare(group);
        QSettings settings(m_folder.filePath(u"settings.ini"_s), QSettings::IniFormat);
        MainWindow window(settings, [](const auto& profile) {
            return std::make_unique<KafkaSource>(profile.value_or(Profile()), PollOptions());
        });
        window.connectTo(Profile {.bootstrapServers = Lab::address()}, {Link::Group, group});
        window.show();
        QVERIFY(comesToShow(window, u"Partitions (4)"_s) && chooseFromMenu(window, u"Offsets"_s, u"Reset"_s));
        const auto& dialog = *visibleWidget<ChangeDialog>(window);
        QVERIFY(clickButton(dialog, u"An offset"_s));
        QTest::keyClicks(visibleWidget<QLineEdit>(dialog, u"Target"_s), u"6"_s);
        QTRY_COMPARE(tableRows(dialog, u"Preview"_s, {u"Now"_s, u"After"_s}),
                     (QStringList {u"10 | 30"_s, u"25 | 6"_s, u"3 | 6"_s}));
        QCOMPARE(tileValue(dialog, u"Read again"_s), u"19");
        QCOMPARE(tileValue(dialog, u"Skipped"_s), u"3");
        QVERIFY(!clickButton(dialog, u"Reset"_s) && clickButton(dialog, u"Allow changes"_s));
        QTest::qWait(800);
        QVERIFY(clickButton(dialog, u"Reset"_s));
        QVERIFY(comesToShow(dialog, u"Done: 3 partitions"_s));
        QVERIFY(commitsOf(group)[1].startsWith(u"reset-a-1 6 -1"));
        QVERIFY(clickButton(dialog, u"Undo"_s) && comesToShow(dialog, u"have expired"_s)
                && clickButton(dialog, u"Undo"_s));
        QVERIFY(comesToShow(dialog, u"Done: 3 partitions"_s));
        QCOMPARE(commitsOf(group), before);
    }

    void aGroupIsCreatedOnlyWhenAskedForAndUndoDeletesIt()
    {
        const QStringList blue = prepare(u"blue"_s);
        const auto exists = [] { return kafkas(u"--list"_s).split(u'\n').contains(u"green"); };
        const QString copy = u"reset-offsets --group green --from-group blue --topic reset-a --execute"_s;
        QVERIFY(ours(copy).err.contains(u"There is no group 'green'"));
        QCOMPARE(ours(u"reset-offsets --group green --from-group blue --create"_s).status, 0);
        QVERIFY(!exists());
        QCOMPARE(ours(copy + u" --create"_s).status, 0);
        QCOMPARE(commitsOf(u"green"_s).filter(u"reset-a-1"_s), blue.filter(u"reset-a-1"_s));
        QCOMPARE(commitsOf(u"green"_s).size(), 2);
        ResetRequest again {.groups = {u"green"_s}, .existence = ResetRequest::MustBeNew};
        QCOMPARE(ChangePlanner::reset(*openEditor(), again).error(), u"There is a group 'green' already.");

        Lab::commit({u"green"_s}, u"reset-b"_s, {7});
        const ProgramRun undo = ours(u"undo --group green --execute"_s);
        QVERIFY2(undo.status == 0 && undo.err.contains(u"has moved on") && undo.out.contains(u"reset-b"),
                 qPrintable(undo.err));
        QVERIFY(!exists());
        QCOMPARE(commitsOf(u"blue"_s), blue);

        QCOMPARE(ours(u"reset-offsets --group green --create --topic reset-a:1 --to-offset 9 --execute"_s).status, 0);
        QCOMPARE(csvRows(kafkas(u"--reset-offsets --group green --all-topics --to-current --dry-run --export"_s)),
                 QStringList {u"reset-a,1,9"_s});
    }

    void aSkipRefusesOnceTheCommitHasLeftWhatWasListed()
    {
        prepare(u"skipper"_s);
        const auto skip = [](qint64 from, qint64 until) {
            return ChangePlanner::skip(*openEditor(), u"skipper"_s, {{u"reset-a"_s, 1}, from, until}, u"Skip"_s);
        };
        QCOMPARE(ChangePlan::totalsOf(skip(20, 30).value()).skipped, 5);
        QVERIFY(!skip(26, 30) && !skip(20, 25));
    }
};

REGISTER_TEST(TestResets);
}

#include "tst_resets.moc"
