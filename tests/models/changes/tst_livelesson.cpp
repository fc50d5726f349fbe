#include "models/items/livelessonmodel.h"
#include "models/kafka/kafkasource.h"
#include "models/workspace/changeservice.h"
#include "tests/support/lab.h"
#include "tests/support/suite.h"

#include <QSettings>
#include <QTemporaryDir>

namespace groupscope {
/// Lessons run with librdkafka's clients.
class TestLiveLesson : public QObject
{
    Q_OBJECT

    static QStringList inventory()
    {
        QStringList names
            = Lab::run("topics").toVariant().toStringList() + Lab::run("groups").toVariant().toStringList();
        names.sort();
        return names;
    }

    static Profile profile() { return {.bootstrapServers = Lab::address()}; }
    static EditorOpener opener() { return KafkaSource(profile(), {}).editor(); }

private slots:
    void initTestCase()
    {
        Lab::fillTopic(u"groupscope-lesson-of-another"_s, {1});
        Lab::commit({u"groupscope-lesson-of-another"_s}, u"groupscope-lesson-of-another"_s, {1});
    }

    void deliversWhatTheStageDoes_data()
    {
        QTest::addColumn<int>("consumersCompared");
        QTest::newRow("queue-or-broadcast") << 6 + 6 + 2 + 4 + 5;
        QTest::newRow("scale-out") << 1 + 2 + 3 + 4 + 5 + 6;
    }

    void deliversWhatTheStageDoes()
    {
        const QStringList before = inventory();
        LiveLessonModel run(*Lesson::find(QString::fromLatin1(QTest::currentDataTag())), opener(), Journal(),
                            opener()().value()->clusterId().value());
        int compared = 0;
        for (; QTest::qWaitFor([&] { return run.state() != LiveLessonModel::Playing; }, 90'000)
             && run.state() == LiveLessonModel::Waiting;
             run.next()) {
            for (int row = 0; row < run.rowCount(); ++row, ++compared) {
                QCOMPARE(run.row(row).delivered, run.row(row).simulatedDelivered);
                QCOMPARE(run.row(row).real.held, run.row(row).simulatedHeld);
            }
            QVERIFY(inventory().size() > before.size());
        }
        QTRY_VERIFY2_WITH_TIMEOUT(run.state() == LiveLessonModel::Finished, qPrintable(run.remark()), 30'000);
        QTEST(compared, "consumersCompared");
        QTRY_COMPARE(inventory(), before);
    }

    void aReadOnlyProfileCreatesNothing()
    {
        const QStringList before = inventory();
        const LiveLessonModel run(*Lesson::find(u"scale-out"_s), opener(), Journal(), {});
        QTRY_COMPARE(run.state(), LiveLessonModel::Failed);
        QCOMPARE(inventory(), before);
    }

    /// A copy of the note, without its lock, is what a crash leaves.
    void theNextStartRemovesWhatACrashLeft()
    {
        const QStringList before = inventory();
        const QTemporaryDir folder;
        const auto editor = opener()().value();
        const Journal elsewhere(folder.path());
        LiveLesson crashed(*editor, elsewhere, editor->clusterId().value());
        QVERIFY(crashed.play({u"1a"_s, 2, 0, {}}, {}));
        QVERIFY(!LiveLesson::hasLeftovers(elsewhere, editor->clusterId().value()));
        const QString note = QDir(folder.path()).entryList({u"*.lesson"_s}).first();
        QSettings(folder.filePath(note), QSettings::IniFormat)
            .setValue("groups", QStringList {crashed.realName(u"1a"_s, u"g"_s)});
        Lab::commit({crashed.realName(u"1a"_s, u"g"_s)}, u"groupscope-lesson-of-another"_s, {0});
        QVERIFY(QDir().mkpath(Journal().folder())
                && QFile::rename(folder.filePath(note), QDir(Journal().folder()).filePath(note)));
        QCOMPARE(inventory().size(), before.size() + 2);

        QSettings settings(folder.filePath(u"settings.ini"_s), QSettings::IniFormat);
        SettingsSaver saver(settings);
        OpenClusters clusters(
            saver, [](const auto&) { return std::make_unique<KafkaSource>(profile(), PollOptions()); }, nullptr);
        const ChangeService changes(clusters);
        clusters.show(profile())->start();
        QTRY_COMPARE_WITH_TIMEOUT(inventory(), before, 30'000);
    }
};

REGISTER_TEST(TestLiveLesson);
}

#include "tst_livelesson.moc"
