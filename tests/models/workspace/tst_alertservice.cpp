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
        explicit Copy(AlertService::Role role = AlertService::InWindow)
            : alerts(clusters, saver, role)
        {
            clusters.setPinned({OpenClusters::keyOf({}), u"*"_s}, true);
            alerts.setLocalSender([this](const NoticeMessage& message, const NoticeQueue::Reply& reply) {
                messages.append(message);
                reply({});
            });
        }

        void postTo(const WebServer& server, const QTemporaryDir& shared, const QString& name)
        {
            alerts.start({shared.path()});
            clusters.change([&name](WatchSettings& watch) { watch.webhooks = {{name}}; });
            alerts.setAccess(name, {QUrl(server.address())});
        }

        QTemporaryDir folder;
        QSettings settings {folder.filePath(u"a.ini"_s), QSettings::IniFormat};
        SettingsSaver saver {settings};
        ScriptedSource* source = nullptr;
        OpenClusters clusters {
            saver, [this](const auto&) { return std::unique_ptr<Source>(source = new ScriptedSource); }, nullptr};
        AlertService alerts;
        QList<NoticeMessage> messages;
    };

    std::unique_ptr<Simulation> m_cluster;

    static bool isWaiting(const Copy* copy)
    {
        return std::ranges::any_of(copy->alerts.tracker().log(), &Alert::isWaiting);
    }

    static QStringList statesIn(const WebServer& server)
    {
        QStringList states;
        for (const QByteArray& body : server.bodies)
            states.append(QJsonDocument::fromJson(body)[u"state"].toString());
        return states;
    }

    static QSet<QString> idsIn(const QByteArray& body)
    {
        QSet<QString> ids;
        for (const QJsonValue notice : QJsonDocument::fromJson(body)[u"notices"].toArray())
            ids.insert(notice[u"id"].toString());
        return ids;
    }

    void play(Duration until, const QList<Copy*>& copies)
    {
        while (m_cluster->now() < Epoch + until) {
            const Update update = m_cluster->advanceTo(m_cluster->now() + 5s);
            for (Copy* copy : copies) {
                copy->source->clock = m_cluster->now();
                copy->source->deliver(update);
                copy->alerts.review();
                // A post takes no time on the cluster's clock.
                QTRY_VERIFY_WITH_TIMEOUT(!copy->alerts.isSending(), 30'000);
            }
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

    void aMemberThatFreezesIsNoBadRecord()
    {
        SimulatedGroup& group = m_cluster->addGroup({u"alone"_s, Procedure::Eager, {u"t"_s}, 5000});
        m_cluster->join(group, u"worker"_s, u"10.0.0.3"_s);
        for (int partition = 0; partition < 4; ++partition)
            m_cluster->at(Epoch + 1min + 10s * (partition > 0),
                          [&group, partition] { group.setBlocked({u"t"_s, partition}, true); });
        Copy window;
        window.alerts.start();
        play(4min, {&window});
        QCOMPARE(window.messages.value(0).json()[u"cause"].toString(), u"unknown");
    }

    void aWindowAndAWatchSendEachNoticeOnce_data()
    {
        QTest::addColumn<int>("watchEndsAtMinute");
        QTest::addColumn<QString>("pinOfWatch");
        QTest::newRow("both run") << 20 << u"*"_s;
        QTest::newRow("watch ends between firing and clearing") << 8 << u"*"_s;
        QTest::newRow("watch minds other groups") << 20 << u"other-*"_s;
    }

    void aWindowAndAWatchSendEachNoticeOnce()
    {
        QFETCH(int, watchEndsAtMinute);
        QFETCH(QString, pinOfWatch);
        const WebServer server({WebServer::Answer {200}});
        const QTemporaryDir shared;
        Copy window;
        window.postTo(server, shared, u"chat"_s);
        {
            Copy watch(AlertService::InWatch);
            watch.clusters.change([&](WatchSettings& settings) { settings.pins.first().pattern = pinOfWatch; });
            watch.postTo(server, shared, u"the same by another name"_s);
            play(1min * watchEndsAtMinute, {&window, &watch});
        }
        play(20min, {&window});
        QTRY_VERIFY(!isWaiting(&window));
        QCOMPARE(statesIn(server), (QStringList {u"firing"_s, u"cleared"_s}));
        QCOMPARE(idsIn(server.bodies.first()), idsIn(server.bodies.last()));
        QCOMPARE(window.messages.size(), 2);
    }

    void whatAnotherCopyWillNeverSendIsSent()
    {
        const QTemporaryDir shared;
        SharedNotices watch({shared.path()}, true);
        SharedNotices window({shared.path()}, false);
        const Alert ours {
            .subject = {u"c"_s, u"g"_s, u"rule"_s}, .cluster = {}, .text = {}, .firedAt = Epoch + 1h, .id = u"ours"_s};
        const auto isOurs = [&](const Alert& theirs, const QList<Alert>& log, Duration after) {
            watch.publish({}, {{u"chat"_s, u"address"_s}}, {theirs});
            window.publish({}, {{u"chat"_s, u"address"_s}}, log);
            window.readOthers();
            return window.turnOf(log.last(), u"address"_s, Epoch + 2h + after).isOurs;
        };
        Alert theirs = ours;
        theirs.firingWaitsFor = {u"chat"_s};
        QVERIFY(!isOurs(theirs, {ours}, 0s) && isOurs(theirs, {ours}, 3min));

        // It has had that alert open since before our last one cleared.
        theirs.firedAt = Epoch;
        std::swap(theirs.firingReached, theirs.firingWaitsFor);
        Alert earlier = ours;
        std::tie(earlier.firedAt, earlier.clearedAt) = std::pair(Epoch, Epoch + 10min);
        QVERIFY(!isOurs(theirs, {ours}, 0s) && isOurs(theirs, {earlier, ours}, 0s));

        // It has closed the alert without a word, since its group is no longer pinned there.
        theirs.clearedAt = Epoch + 5min;
        QVERIFY(isOurs(theirs, {earlier}, 0s));
    }
};

REGISTER_TEST(TestAlertService);
}

#include "tst_alertservice.moc"
