#include "models/alerts/watchsettings.h"
#include "tests/support/lab.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QSettings>
#include <QTemporaryDir>

namespace groupscope {
/// Real consumers meet trouble, and most of it heals, before the program starts. Each group reads the topic of its
/// own name.
class TestTimeline : public QObject
{
    Q_OBJECT

    static constexpr Duration CommitAndPoll = 6s;
    static inline const QString OddId = u"<b>x</b> | [a](b)"_s;

    QHash<QString, TimeSpan> m_troubles;
    QJsonObject m_found;

    static void join(const QString& name, const QString& group)
    {
        Lab::run("startConsumer", uR"("name": "%1", "group": "%2", "topics": ["%2"], "rate": 2000,
                                      "settings": {"group.protocol": "consumer"})"_s.arg(name, group));
    }

    static void settle(const QString& group, int members)
    {
        Lab::run("awaitGroup",
                 uR"("group": "%1", "members": %2, "owned": %3)"_s.arg(group).arg(members).arg(members > 0 ? 2 : 0));
    }

    static void stop(const QString& name) { Lab::run("stop", uR"("name": "%1")"_s.arg(name)); }

    static QList<QJsonObject> episodesOf(const QJsonObject& timeline, const QString& group)
    {
        QList<QJsonObject> episodes;
        for (const QJsonValue episode : timeline[u"episodes"].toArray()) {
            if (episode[u"group"] == group && episode[u"kind"] != u"rebalances"_s)
                episodes.append(episode.toObject());
        }
        return episodes;
    }

    static Time timeOf(const QJsonValue& text)
    {
        return fromDateTime(QDateTime::fromString(text.toString(), Qt::ISODateWithMs));
    }

    static QStringList causesIn(const QJsonObject& timeline)
    {
        QStringList causes;
        for (const QJsonValue incident : timeline[u"incidents"].toArray())
            causes.append(incident[u"groups"].toVariant().toStringList().join(u',') + u' '
                          + incident[u"cause"].toString());
        causes.sort();
        return causes;
    }

private slots:
    void initTestCase()
    {
        const QStringList groups {u"well"_s, u"frozen"_s, u"down"_s, u"stuck"_s};
        for (const QString& group : groups) {
            Lab::fillTopic(group, {0, 0});
            join(group, group);
            settle(group, 1);
            Lab::run("startProducer", uR"("name": "to-%1", "topic": "%1", "rate": 20)"_s.arg(group));
        }
        Lab::fillTopic(u"old"_s, {100});
        Lab::commit({OddId}, u"old"_s, {90});
        QTest::qWait(4000);
        Lab::commit({OddId}, u"old"_s, {20});

        const auto hold = [](const QString& name, bool holds) {
            Lab::run("hold", QJsonObject {{u"name"_s, name}, {u"held"_s, holds}});
            return wallClock();
        };
        m_troubles[u"frozen"_s].from = hold(u"frozen"_s, true);
        m_troubles[u"stuck"_s].from = hold(u"stuck"_s, true);
        stop(u"down"_s);
        m_troubles[u"down"_s].from = wallClock();
        QTest::qWait(22'000);
        m_troubles[u"frozen"_s].to = hold(u"frozen"_s, false);
        join(u"down"_s, u"down"_s);
        settle(u"down"_s, 1);
        m_troubles[u"down"_s].to = wallClock();
        QTest::qWait(5000);

        const ProgramRun run = Lab::command(u"timeline --json --stall-after 12"_s);
        QVERIFY2(run.status == 0, qPrintable(run.err));
        m_found = run.json();
    }

    void cleanupTestCase() { Lab::run("stopAll"); }

    void eachTroubleIsFoundWithItsEdges_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::newRow("frozen") << u"stalled"_s;
        QTest::newRow("down") << u"stopped"_s;
        QTest::newRow("stuck") << u"stalled"_s;
    }

    void eachTroubleIsFoundWithItsEdges()
    {
        QFETCH(QString, kind);
        const QString group = QString::fromLatin1(QTest::currentDataTag());
        const QJsonObject episode = episodesOf(m_found, group).value(0);
        const QByteArray said = QJsonDocument(m_found).toJson(QJsonDocument::Compact);
        QVERIFY2(episode[u"kind"] == kind && episode[u"evidence"] == u"log"_s, said.constData());
        QVERIFY2(std::chrono::abs(timeOf(episode[u"startedAt"]) - m_troubles[group].from) <= CommitAndPoll,
                 said.constData());
        QVERIFY2(group == u"stuck"
                     ? episode[u"endedAt"].isNull()
                     : std::chrono::abs(timeOf(episode[u"endedAt"]) - m_troubles[group].to) <= CommitAndPoll,
                 said.constData());
    }

    void noCauseIsGuessedAndTheHealthyGroupIsLeftAlone()
    {
        QCOMPARE(episodesOf(m_found, u"well"_s).size(), 0);
        QCOMPARE(causesIn(m_found),
                 (QStringList {OddId + u" reset"_s, u"down unknown"_s, u"frozen unknown"_s, u"stuck unknown"_s}));
        QVERIFY(m_found[u"completeSince"].isString()
                && timeOf(m_found[u"completeSince"]) < m_troubles[u"frozen"_s].from);
    }

    void aRecordingTellsTheSame()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath(u"past.groupscope"_s);
        QCOMPARE(
            Lab::command(u"record --duration 0 --group frozen --group down --group well --output "_s + file).status, 0);
        const ProgramRun run
            = ProgramRun::of({u"timeline"_s, u"--recording"_s, file, u"--json"_s, u"--stall-after"_s, u"12"_s});
        QCOMPARE(causesIn(run.json()), (QStringList {u"down unknown"_s, u"frozen unknown"_s}));
    }

    void reportsKeepTextAsText()
    {
        const QString markdown = Lab::command(u"timeline --group <b>* --markdown"_s).out;
        QVERIFY2(markdown.contains(uR"(| \<b\>x\</b\> \| \[a\]\(b\) | reset |)")
                     && markdown.contains(u"went back by 70 offsets"),
                 qPrintable(markdown));
        const QString html = Lab::command(u"timeline --group <b>* --html"_s).out;
        QVERIFY2(html.contains(u"&lt;b&gt;x") && !html.contains(u"<b>") && !html.contains(u"frozen"), qPrintable(html));
    }

    void aReportHasTheWindowsAlertsOfThatCluster()
    {
        const auto alertOn = [this](const QString& clusterId, const QString& text) {
            return Alert {.subject = {u"c"_s, u"stuck"_s, {}},
                          .cluster = {},
                          .text = text,
                          .firedAt = m_troubles[u"stuck"_s].from,
                          .clusterId = clusterId};
        };
        QSettings settings(u"groupscope"_s, u"groupscope"_s);
        saveAlertTracker(settings,
                         AlertTracker({alertOn(Lab::describe().json()[u"clusterId"].toString(), u"Ours"_s),
                                       alertOn(u"other"_s, u"Theirs"_s)}),
                         wallClock());
        settings.sync();
        const QString report = Lab::command(u"timeline --markdown"_s).out;
        QVERIFY2(report.contains(u"Ours") && !report.contains(u"Theirs"), qPrintable(report));
    }

    void whatCannotBeAnsweredIsRefused()
    {
        const ProgramRun none = Lab::command(u"timeline --group nobody*"_s);
        QVERIFY2(none.status == 1 && none.err.contains(u"No group matches 'nobody*'"), qPrintable(none.err));
        const ProgramRun backwards = Lab::command(u"timeline --since 2027-01-02 --until 2001-01-01"_s);
        QVERIFY2(backwards.status == 1 && backwards.err.contains(u"after its end"), qPrintable(backwards.err));
        QCOMPARE(Lab::command(u"timeline --since yesterday"_s).status, 2);
    }
};

REGISTER_TEST(TestTimeline);
}

#include "tst_timeline.moc"
