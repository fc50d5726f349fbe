#include "tests/support/lab.h"
#include "tests/support/labprocess.h"
#include "tests/support/sanitizer.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <future>

namespace groupscope {
/// A broker that is slow, has a quota, or has only just come back. It is alone, so no other can stand in for it.
class TestBusyBrokers : public QObject
{
    Q_OBJECT

    static constexpr int Groups = 600;
    LabProcess* m_lab = nullptr;
    QTemporaryDir m_folder;
    QStringList m_groups;

    QStringList source(const QString& listener, const QByteArray& properties = {}) const
    {
        QFile file(m_folder.filePath(u"client.properties"_s));
        file.open(QIODevice::WriteOnly);
        file.write(properties);
        return {u"--bootstrap-server"_s, m_lab->run("address", QJsonObject {{u"listener"_s, listener}}).toString(),
                u"--command-config"_s, file.fileName()};
    }

    static ProgramRun run(const QString& command, const QStringList& more)
    {
        return ProgramRun::of(QProcess::splitCommand(command) + more);
    }

    static qsizetype groupsWithLag(const ProgramRun& described, int lag)
    {
        return std::ranges::count(described.json()[u"groups"].toArray().toVariantList(), lag,
                                  [](const QVariant& group) { return group.toMap()[u"lag"_s].toInt(); });
    }

private slots:
    void initTestCase()
    {
        m_lab = new LabProcess({u"--version"_s, Lab::version(), u"--mode"_s, u"serve"_s});
        for (int i = 0; i < Groups; ++i)
            m_groups.append(u"busy-%1"_s.arg(i));
        m_lab->run("createTopic", uR"("topic": "work", "partitions": 2)"_s);
        m_lab->run("produce", uR"("topic": "work", "counts": [30, 20])"_s);
        m_lab->run("commit",
                   QJsonObject {{u"groups"_s, QJsonArray::fromStringList(m_groups)},
                                {u"offsets"_s, QJsonObject {{u"work"_s, QJsonArray {3, 5}}}}});
    }

    void cleanupTestCase() { delete m_lab; }

    void hundredsOfGroupsTakeAFewRequests()
    {
        QCOMPARE(groupsWithLag(run(u"describe --json"_s, source(u"SLOW"_s)), 42), Groups);
        const int requests = m_lab->run("requestsSeen").toInt();
        const int singles = Lab::version().startsWith(u'2') ? Groups : 0;
        QVERIFY2(requests > singles && requests < singles + 20, qPrintable(QString::number(requests)));
    }

    void everyLiveGroupIsReadBehindASlowRelay()
    {
        const QString file = m_folder.filePath(u"slow.groupscope"_s);
        const ProgramRun recorded = run(u"record --duration 1 --output "_s + file,
                                        source(u"PICKY"_s, "groupscope.client.id=crowd-members-1-slowly"));
        QVERIFY2(recorded.status == 0 && !recorded.err.contains(u"does not answer"), qPrintable(recorded.err));
        const ProgramRun described = run(u"describe --json --recording"_s, {file});
        QCOMPARE(groupsWithLag(described, 42), Groups);
        QCOMPARE(described.group(m_groups.last())[u"members"].toArray().size(), 1);
    }

    void anApplicationsQuotaIsLeftAloneAndOursIsKept()
    {
        const QString describe = u"describe --json --group busy-7"_s;
        m_lab->run("limitRequests", uR"("name": "billing-app")"_s);
        QCOMPARE(groupsWithLag(run(describe, source(u"PICKY"_s, "client.id=billing-app")), 42), 1);
        const QJsonArray seen = m_lab->run("clientIdsSeen").toArray();
        QVERIFY(seen.contains(u"groupscope"_s) && !seen.contains(u"billing-app"_s));
        QCOMPARE(m_lab->run("throttlesSeen").toInt(), 0);

        const ProgramRun throttled
            = run(u"describe --json --group busy-7"_s, source(u"PICKY"_s, "groupscope.client.id=billing-app"));
        QVERIFY2(groupsWithLag(throttled, 42) == 1, qPrintable(throttled.err));
        QVERIFY(m_lab->run("throttlesSeen").toInt() > 0);
    }

    void aRecordingOfManyGroupsEndsWithTheirPast()
    {
        QStringList groups;
        QStringList arguments = source(u"PLAINTEXT"_s);
        for (int i = 0; i < 100; ++i)
            arguments << u"--group"_s << groups.emplaceBack(u"past-%1"_s.arg(i));
        m_lab->run(
            "PastCommits.many",
            QJsonObject {{u"groups"_s, QJsonArray::fromStringList(groups)}, {u"topic"_s, u"work"_s}, {u"count"_s, 8}});
        const QString before = isoText(wallClock());
        const QString file = m_folder.filePath(u"past.groupscope"_s);
        const ProgramRun recorded = run(u"record --duration 1 --timeout 100 --output "_s + file, arguments);
        QVERIFY2(recorded.status == 0 && !recorded.err.contains(u"incomplete"), qPrintable(recorded.err));
        QCOMPARE(groupsWithLag(run(u"describe --json --at %1 --recording"_s.arg(before), {file}), 30 - 8), 100);
    }

    void anUndoNeedsLittleMemory()
    {
        const QStringList arguments = source(u"PLAINTEXT"_s) << u"--execute"_s << u"--group"_s << m_groups.first();
        QCOMPARE(run(u"reset-offsets --all-topics --to-latest"_s, arguments).status, 0);
        // A sanitizer reserves terabytes of addresses.
        const ProgramRun undone = IsSanitized ? run(u"undo"_s, arguments)
                                              : ProgramRun::withinMemory(400, QStringList(u"undo"_s) + arguments);
        QVERIFY2(undone.status == 0, qPrintable(undone.err));
        QCOMPARE(m_lab->run("commits", QJsonObject {{u"group"_s, m_groups.first()}}),
                 (QJsonArray {u"work-0 3 -1"_s, u"work-1 5 -1"_s}));
    }

    void aBrokerThatHasJustOpenedItsPortIsWaitedFor()
    {
        const QStringList arguments = source(u"PLAINTEXT"_s, "groupscope.groups=busy-*") << u"--timeout"_s << u"90"_s;
        m_lab->run("relaunch", uR"("broker": 1)"_s);
        auto plan = std::async(run, u"reset-offsets --all-groups --all-topics --to-earliest --export"_s, arguments);
        const ProgramRun described = run(u"describe --json"_s, arguments);
        QVERIFY2(described.status == 0, qPrintable(described.err));
        QCOMPARE(groupsWithLag(described, 42), Groups);
        QCOMPARE(plan.get().out.count(u",work,"), 2 * Groups);
    }
};

REGISTER_TEST(TestBusyBrokers);
}

#include "tst_busybrokers.moc"
