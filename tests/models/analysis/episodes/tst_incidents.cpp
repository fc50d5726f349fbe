#include "models/export/timelinereport.h"
#include "models/wording/timelinetext.h"
#include "tests/support/incidentscript.h"
#include "tests/support/readingbuilder.h"
#include "tests/support/suite.h"

namespace groupscope {
/// Seeded incidents, both watched and rebuilt from the offsets log. GROUPSCOPE_FIRST_SEED chooses other seeds.
class TestIncidents : public QObject
{
    Q_OBJECT

    static constexpr int Causes = Incident::Unknown + 1;
    const quint32 m_firstSeed = qEnvironmentVariableIntValue("GROUPSCOPE_FIRST_SEED");

    /// Whether nothing that the cluster keeps could tell the cause afterwards.
    static bool leavesNoTrace(Incident::Cause cause, const ClusterTimeline& timeline, const QString& victim)
    {
        const bool rebalanced = std::ranges::any_of(timeline.episodes, [&victim](const Episode& episode) {
            return episode.kind == Episode::Rebalances && episode.group == victim;
        });
        return cause == Incident::Broker || cause == Incident::Transaction
            || (cause == Incident::Record && !rebalanced);
    }

private slots:
    void causesAreRightOrUnknown_data()
    {
        QTest::addColumn<bool>("isRebuilt");
        QTest::newRow("watched") << false;
        QTest::newRow("rebuilt") << true;
    }

    void causesAreRightOrUnknown()
    {
        QFETCH(bool, isRebuilt);
        constexpr int Count = 304;
        QMap<QString, int> confusions;
        int right = 0;
        int wrong = 0;
        for (quint32 seed = m_firstSeed; seed < m_firstSeed + Count; ++seed) {
            const auto cause = Incident::Cause(seed % Causes);
            IncidentScript script(cause, seed);
            const ClusterTimeline timeline = script.play(12min, isRebuilt);
            QStringList said;
            for (const Incident& incident : timeline.incidents)
                said.append(TimelineText::nameOf(incident.cause));
            said.sort();
            said.removeDuplicates();
            const QString truth = TimelineText::nameOf(cause);
            const bool isRight = said == QStringList {truth}
                || (isRebuilt && said == QStringList {u"unknown"_s} && leavesNoTrace(cause, timeline, script.victim()));
            right += isRight;
            wrong += std::ranges::any_of(said,
                                         [&truth](const QString& name) { return name != truth && name != u"unknown"; });
            ++confusions[truth + u" > "_s + said.join(u'+')];
        }
        for (const auto& [pair, count] : confusions.asKeyValueRange())
            qInfo("%s: %d", qPrintable(pair), count);
        QVERIFY2(right >= Count * 0.95 && wrong < Count * 0.01,
                 qPrintable(u"%1 right, %2 wrong"_s.arg(right).arg(wrong)));
    }

    void anEpisodeBeginsWithItsTroubleAndNotWithItsVerdict()
    {
        for (quint32 seed = m_firstSeed; seed < m_firstSeed + 60; ++seed) {
            const Incident::Cause cause
                = std::array {Incident::Transaction, Incident::Broker, Incident::Burst}.at(seed % 3);
            IncidentScript script(cause, seed);
            const ClusterTimeline timeline = script.play(12min, false);
            const auto episode = std::ranges::find_if(timeline.episodes, [&](const Episode& any) {
                return cause == Incident::Burst ? any.kind == Episode::Burst
                                                : any.kind == Episode::Fault && any.group == script.victim();
            });
            QVERIFY(episode != timeline.episodes.end());
            // A poll may see a commit up to its own interval late.
            const Duration slack = script.commitInterval() + 5s;
            QVERIFY2(std::chrono::abs(episode->span.from - Epoch) <= slack
                         && std::chrono::abs(episode->span.to - script.span().to) <= slack,
                     qPrintable(u"%1: %2"_s.arg(seed).arg(QString::fromUtf8(TimelineReport::toText(timeline)))));
        }
    }

    void oddHabitsAreNoIncident()
    {
        // With seven groups, this is 210 hours of them.
        for (quint32 seed = m_firstSeed; seed < m_firstSeed + 30; ++seed) {
            const ClusterTimeline timeline = IncidentScript({}, seed).play(50min, seed % 2);
            QVERIFY2(timeline.incidents.isEmpty()
                         && std::ranges::count(timeline.episodes, Episode::Rebalances, &Episode::kind)
                             == timeline.episodes.size(),
                     TimelineReport::toText(timeline).constData());
            QVERIFY(!timeline.episodes.isEmpty());
        }
    }
};

REGISTER_TEST(TestIncidents);
}

#include "tst_incidents.moc"
