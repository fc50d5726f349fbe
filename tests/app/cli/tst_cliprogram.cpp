#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace groupscope {
/// groupscope-cli beside groupscope.
class TestCliProgram : public QObject
{
    Q_OBJECT

    const QString m_program = u"" GROUPSCOPE_PROGRAM "-cli"_s;

private slots:
#ifdef Q_OS_UNIX
    void itLinksNoGui()
    {
        const QString libraries = ProgramRun::ofProgram(u"ldd"_s, {m_program}).out;
        QVERIFY2(libraries.contains(u"libQt6Core")
                     && !libraries.contains(QRegularExpression(u"libQt6(Gui|Widgets)|libX11|libGL"_s)),
                 qPrintable(libraries));
    }

    void neitherLoadsALibraryFromTheCurrentFolder()
    {
        const QTemporaryDir folder;
        QFile empty(folder.filePath(u"libQt6Core.so.6"_s));
        QVERIFY(empty.open(QIODevice::WriteOnly));
        for (const QString& program : {m_program, u"" GROUPSCOPE_PROGRAM ""_s}) {
            const ProgramRun run = ProgramRun::ofProgram(u"env"_s, {u"-C"_s, folder.path(), program, u"--version"_s});
            QVERIFY2(run.status == 0, qPrintable(run.err));
        }
    }
#endif

    void itPrintsTheSame()
    {
        const QString recording = u"" GROUPSCOPE_SOURCE_DIR "/tests/fixtures/format-2.groupscope"_s;
        const QStringList arguments {u"describe"_s, u"--recording"_s, recording, u"--json"_s};
        const ProgramRun run = ProgramRun::ofProgram(m_program, arguments);
        QVERIFY(!run.json()[u"groups"].toArray().isEmpty());
        QCOMPARE(run.out, ProgramRun::of(arguments).out);
    }

    void itHasEverySubcommand()
    {
        for (const QString& command :
             u"describe rebalances timeline record what-if test-connection reset-offsets undo"_s.split(u' ')) {
            const QStringList arguments {command, u"--help"_s};
            QCOMPARE(ProgramRun::ofProgram(m_program, arguments).out.remove(u"-cli"_s), ProgramRun::of(arguments).out);
        }
    }

    void withoutOneItPrintsItsUsage()
    {
        for (const QStringList& arguments : {QStringList(), {u"--demo"_s, u"--page"_s, u"groups"_s}}) {
            const ProgramRun run = ProgramRun::ofProgram(m_program, arguments);
            QCOMPARE(run.status, 2);
            QVERIFY(run.out.isEmpty() && run.err.contains(u"One of describe, rebalances")
                    && !run.err.contains(u"--theme"));
        }
    }
};

REGISTER_TEST(TestCliProgram);
}

#include "tst_cliprogram.moc"
