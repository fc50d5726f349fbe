#include "models/base/filewriting.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace groupscope {
/// The arrows between the folders, as tests/check-layout holds them.
class TestLayout : public QObject
{
    Q_OBJECT

    const QString m_check = u"" GROUPSCOPE_SOURCE_DIR "/tests/check-layout"_s;

private slots:
    void theSourceKeepsToTheArrows()
    {
        const ProgramRun run = ProgramRun::ofProgram(m_check, {});
        QVERIFY2(run.status == 0, qPrintable(run.out + run.err));
    }

    void aFaultIsFound_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<int>("status");
        const QByteArray include = R"(#include "models/wording/text.h")";
        QTest::newRow("along the arrows") << u"ui/shell"_s << include << 0;
        QTest::newRow("against them") << u"models/analysis/lag"_s << include << 1;
        QTest::newRow("by a relative path") << u"models/base"_s << R"(#include "../wording/text.h")"_ba << 1;
        QTest::newRow("librdkafka") << u"models/kafka/polling"_s << "#include <rdkafka.h>"_ba << 1;
        QTest::newRow("a sentence in analysis") << u"models/analysis"_s << R"(tr("Behind");)"_ba << 1;
        QTest::newRow("a new folder") << u"models/new"_s << ""_ba << 1;
    }

    void aFaultIsFound()
    {
        QFETCH(QString, folder);
        QFETCH(QByteArray, line);
        const QTemporaryDir temporary;
        const QDir root(temporary.path());
        QVERIFY(root.mkpath(u"models/wording"_s) && root.mkpath(folder)
                && writeFile(root.filePath(u"models/wording/text.h"_s), "")
                && writeFile(root.filePath(folder + u"/a.cpp"_s), line));
        const ProgramRun run = ProgramRun::ofProgram(m_check, {root.path()});
        QTEST(run.status, "status");
        QCOMPARE(run.out.startsWith(folder + u"/a.cpp "_s), run.status != 0);
    }
};

REGISTER_TEST(TestLayout);
}

#include "tst_layout.moc"
