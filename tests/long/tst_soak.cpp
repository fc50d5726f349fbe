#include "models/kafka/kafkasource.h"
#include "tests/support/grouptool.h"
#include "tests/support/lab.h"
#include "tests/support/suite.h"
#include "ui/shell/mainwindow.h"
#include "ui/shell/workspaceview.h"

#include <QRandomGenerator>
#include <QSettings>
#include <QTemporaryDir>
#include <QThreadPool>

namespace groupscope {
/// The window on three brokers that keep failing. After each fault, its figures must come to equal Kafka's tool's.
class TestSoak : public QObject
{
    Q_OBJECT

    const QStringList m_groups {u"soak-0"_s, u"soak-1"_s, u"soak-2"_s, u"soak-3"_s, u"soak-4"_s, u"soak-5"_s};
    QRandomGenerator m_random {11};
    QTemporaryDir m_folder;
    QSettings m_settings {m_folder.filePath(u"settings.ini"_s), QSettings::IniFormat};
    std::unique_ptr<MainWindow> m_window;

    void connectThrough(const QString& listener)
    {
        m_window->connectTo(Profile {.name = listener, .bootstrapServers = Lab::address(listener)},
                            {Link::Group, m_groups.first()});
        m_window->clusters().setPinned({m_window->clusters().connection(), m_groups.last()}, true);
    }

    void fill()
    {
        Lab::fillTopic(u"soaked"_s, QList<int>(m_random.bounded(2, 7), m_random.bounded(20, 90)),
                       uR"("replicas": 3)"_s);
        Lab::commit(m_groups, u"soaked"_s, {0, 1});
    }

    /// libfaketime reads this file for every look at the clock.
    static void shiftClock(int seconds)
    {
        QFile file(qEnvironmentVariable("FAKETIME_TIMESTAMP_FILE"));
        QVERIFY2(file.open(QIODevice::WriteOnly), "Run this through ./dev soak.");
        file.write((seconds < 0 ? "" : "+") + QByteArray::number(seconds));
    }

    void wander(Duration length)
    {
        const std::array<Link, 6> places {{{Link::Overview},
                                           {Link::Groups},
                                           {Link::Topic, u"soaked"_s},
                                           {Link::Brokers},
                                           {Link::Wallboard},
                                           {Link::Group, u"running"_s}}};
        for (; length > 0s; length -= 1s) {
            m_window->view().navigate(places.at(m_random.bounded(quint32(places.size()))));
            QTest::qWait(1000);
        }
    }

    void causeFault(int kind)
    {
        // Broker 1 is the only controller, and can be paused but not lost.
        const QString broker = uR"("broker": %1)"_s.arg(m_random.bounded(kind == 1 ? 1 : 2, 4));
        if (kind <= 1) {
            Lab::run(kind == 0 ? "kill" : "pause", broker);
            wander(1s * m_random.bounded(3, 20));
            Lab::run(kind == 0 ? "restart" : "resume", broker);
            Lab::run("heal");
        } else if (kind == 2) {
            Lab::run("cutConnections");
        } else if (kind == 3) {
            Lab::run("deleteTopic", uR"("topic": "soaked")"_s);
            wander(1s * m_random.bounded(3));
            fill();
        } else if (kind == 4) {
            Lab::run("deleteGroup", uR"("group": "%1")"_s.arg(m_groups[m_random.bounded(m_groups.size())]));
            wander(1s * m_random.bounded(7));
        } else if (kind == 5) {
            m_window->connectTo(Profile {.bootstrapServers = u"127.0.0.1:1"_s}, {Link::Overview});
            connectThrough(m_random.bounded(3) == 0 ? u"PLAINTEXT"_s : u"SLOW"_s);
        } else {
            shiftClock(m_random.bounded(-7200, 7200));
        }
    }

    QStringList shownRows() const
    {
        QStringList rows;
        for (const GroupSummaryPtr& group : m_window->workspace().liveGroups({u"soak-*"_s})) {
            for (const PartitionRow& row : group->isStale(m_window->workspace().liveNow())
                     ? QList<PartitionRow>()
                     : analyseGroup(group->lag.reading).rows) {
                if (row.committed)
                    rows.append(u"%1 %2 %3 %4"_s.arg(group->id())
                                    .arg(row.key.partition)
                                    .arg(*row.committed)
                                    .arg(row.lag.value_or(-1)));
            }
        }
        rows.sort();
        return rows;
    }

    QStringList kafkasRows() const
    {
        QStringList rows;
        for (const auto& row : askGroupTool(m_groups))
            rows.append(
                QStringList {row[u"GROUP"_s], row[u"PARTITION"_s], row[u"CURRENT-OFFSET"_s], row[u"LAG"_s]}.join(u' '));
        rows.sort();
        return rows;
    }

private slots:
    void survivesAndCatchesUp()
    {
        fill();
        Lab::fillTopic(u"flowing"_s, {1, 1, 1}, uR"("replicas": 3)"_s);
        Lab::run("startProducer", uR"("name": "flow", "topic": "flowing", "rate": 20)"_s);
        Lab::run("startConsumer", uR"("name": "runner", "group": "running", "topics": ["flowing"], "rate": 100)"_s);
        m_window = std::make_unique<MainWindow>(
            m_settings,
            [](const auto& profile) {
                return std::make_unique<KafkaSource>(profile.value_or(Profile()), PollOptions());
            },
            m_folder.filePath(u"history"_s));
        m_window->startAlerting();
        connectThrough(u"SLOW"_s);
        m_window->show();

        QElapsedTimer sinceBeat;
        sinceBeat.start();
        int kind = 0;
        std::array<qint64, 7> longestPauses {};
        QTimer beat;
        connect(&beat, &QTimer::timeout, this,
                [&] { longestPauses.at(kind) = std::max(longestPauses.at(kind), sinceBeat.restart()); });
        beat.start(20ms);
        int faults = 0;
        for (const QDeadlineTimer end(1min * qEnvironmentVariableIntValue("GROUPSCOPE_SOAK_MINUTES"));
             !end.hasExpired() || faults < 7; ++faults) {
            kind = faults < 7 ? faults : m_random.bounded(7);
            causeFault(kind);
            Lab::commit(m_groups, u"soaked"_s, {m_random.bounded(20), m_random.bounded(20)});
            m_window->view().navigate({Link::Groups});
            QTest::qWait(10'000);
            const QStringList shown = shownRows();
            QCOMPARE(shown.size(), 12);
            QVERIFY2(shown == kafkasRows(),
                     qPrintable(u"after fault %1, of kind %2: %3"_s.arg(faults).arg(kind).arg(shown.join(u", "))));
        }
        qInfo() << faults << "faults; the longest pause with each kind, in ms:"
                << QList(longestPauses.begin(), longestPauses.end());
        QVERIFY(std::ranges::max(longestPauses) < 2000);
    }

    void cleanupTestCase()
    {
        m_window.reset();
        QThreadPool::globalInstance()->waitForDone();
    }
};

REGISTER_TEST(TestSoak);
}

#include "tst_soak.moc"
