#include "models/simulator/simulation.h"
#include "models/workspace/alertservice.h"
#include "tests/support/readingbuilder.h"
#include "tests/support/suite.h"
#include "tests/support/webserver.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace groupscope {
/// Three groups have a member on each of two hosts, and one host freezes for five minutes.
class TestAlertService : public QObject
{
    Q_OBJECT

    /// One running copy of Groupscope.
    struct Copy
    {
        Copy()
        {
            clusters.setPinned({OpenClusters::keyOf({}), u"*"_s}, true);
            alerts.setDesktop([this](const NoticeMessage& message, const NoticeQueue::Reply& reply) {
                messages.append(message);
                reply({});
            });
        }

        QTemporaryDir folder;
        QSettings settings {folder.filePath(u"a.ini"_s), QSettings::IniFormat};
        SettingsSaver saver {settings};
        ScriptedSource* source = nullptr;
        OpenClusters clusters {
            saver, [this](const auto&) { return std::unique_ptr<Source>(source = new ScriptedSource); }, nullptr};
        AlertService alerts {clusters, saver};
        QList<NoticeMessage> messages;
    };

    std::unique_ptr<Simulation> m_cluster;

    void play(Duration until, const QList<Copy*>& copies)
    {
        while (m_cluster->now() < Epoch + until) {
            const Update update = m_cluster->advanceTo(m_cluster->now() + 5s);
            for (Copy* copy : copies) {
                copy->source->clock = m_cluster->now();
                copy->source->deliver(update);
                copy->alerts.review();
            }
            QTest::qWait(5);
        }
    }

private slots:
    void init()
    {
        m_cluster = std::make_unique<Simulation>(Epoch, 1);
        m_cluster->addTopic({.name = u"t"_s, .partitions = 4, .rate = 100});
        for (int number = 0; number < 3; ++number) {
            SimulatedGroup& group = m_cluster->addGroup({u"g%1"_s.arg(number), Procedure::Eager, {u"t"_s}, 5000});
            for (const QString& host : {u"10.0.0.1"_s, u"10.0.0.2"_s})
                m_cluster->join(group, host, host);
            // The groups do not notice in the same poll.
            for (const auto& change : {std::pair(5min + 5s * number, true), std::pair(10min + 20s * number, false)}) {
                m_cluster->at(Epoch + change.first, [&group, isBlocked = change.second] {
                    for (const TopicPartition& partition :
                         std::ranges::find(group.described(), u"/10.0.0.2"_s, &Member::host)->assigned)
                        group.setBlocked(partition, isBlocked);
                });
            }
        }
    }

    void oneIncidentIsOneMessageWithItsCause()
    {
        Copy window;
        window.alerts.start();
        play(20min, {&window});
        QCOMPARE(window.messages.size(), 2);
        QCOMPARE(window.messages[0].title(), u"Trouble on host 10.0.0.2 (3 alerts on Demo (simulated))");
        QVERIFY2(window.messages[0].text().contains(u"\nProbable cause: "), qPrintable(window.messages[0].text()));
        QCOMPARE(window.messages[0].json()[u"cause"].toString(), u"host");
        QCOMPARE(window.messages[1].title(), u"Cleared: "_s + window.messages[0].title());
    }
};

REGISTER_TEST(TestAlertService);
}

#include "tst_alertservice.moc"
