#include "models/workspace/alertservice.h"
#include "models/workspace/pinnedhints.h"
#include "tests/support/readingbuilder.h"
#include "tests/support/suite.h"
#include "tests/support/webserver.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QSettings>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace groupscope {
/// From an alert to its destinations.
class TestNotices : public QObject
{
    Q_OBJECT

    AlertTracker m_tracker;
    Time m_now;

    static GroupSummaryPtr groupWithLag(const QString& id, Time now, qint64 lag, bool isDormant = false)
    {
        const auto summary = std::make_shared<GroupSummary>();
        summary->lag = analyseGroup(ReadingBuilder(id, now - Epoch).topic(u"t"_s, {{0, lag}}, {0}));
        summary->seenAt = now;
        summary->isDormant = isDormant;
        summary->run.isRunning = !isDormant;
        return summary;
    }

    static QStringList numbered(int count)
    {
        QStringList ids;
        for (int i = 0; i < count; ++i)
            ids.append(u"group-%1"_s.arg(100 + i));
        return ids;
    }

    /// For that long, these groups are over their threshold or under it.
    void watch(const QStringList& ids, bool areOver, Duration length = 5s)
    {
        for (const Time end = m_now + length; m_now < end; m_now += 5s) {
            WatchedCluster watched {.connection = u"c"_s, .cluster = u"prod"_s, .pins = {u"*"_s}};
            for (const QString& id : ids)
                watched.groups.append(groupWithLag(id, m_now, areOver ? 500 : 0));
            m_tracker.review({watched}, {{.kind = u"lag"_s, .threshold = 100}}, m_now);
        }
    }

    /// Each notice in the messages, as "state group".
    static QStringList noticesIn(const QByteArrayList& bodies)
    {
        QStringList notices;
        for (const QByteArray& body : bodies) {
            const QJsonObject message = QJsonDocument::fromJson(body).object();
            for (const QJsonValue notice : message[u"notices"].toArray({message})) {
                if (message[u"text"].toString().contains(notice[u"group"].toString()))
                    notices.append(notice[u"state"].toString() + u' ' + notice[u"group"].toString());
            }
        }
        return notices;
    }

    /// Until nothing waits for the webhook.
    bool deliverTo(const WebServer& server)
    {
        Webhook webhook({Destination::Webhook}, {QUrl(server.address())});
        NoticeQueue queue(m_tracker, Destination::Webhook, 5ms);
        queue.setSender(std::bind_front(&Webhook::post, &webhook));
        return QTest::qWaitFor(
            [&] {
                queue.proceed(m_now);
                return m_tracker.noticesFor(Destination::Webhook, m_now).isEmpty();
            },
            30'000);
    }

    qsizetype announced() const { return std::ranges::count_if(m_tracker.log(), &Alert::wasAnnounced); }

    static SendResult tryOnce(const WebServer& server, Duration patience = 20s)
    {
        Webhook webhook({Destination::Webhook}, {QUrl(server.address() + u"hook/SECRET-1?token=SECRET-2"_s)}, patience);
        std::optional<SendResult> result;
        webhook.post({}, [&result](const SendResult& ended) { result = ended; });
        std::ignore = QTest::qWaitFor([&result] { return result.has_value(); }, 30'000);
        return result.value_or(SendResult {u"never ended"_s});
    }

private slots:
    void init()
    {
        m_tracker = AlertTracker();
        m_tracker.setDestinations({{Destination::Webhook}});
        m_now = Epoch;
    }

    void oneNoticeHasTheDocumentedFields()
    {
        const WebServer server({{500}, {200}});
        watch({u"<!channel>&"_s}, true);
        QVERIFY(deliverTo(server));
        QCOMPARE(server.bodies.size(), 2);
        QCOMPARE(QJsonDocument::fromJson(server.bodies.last()).object(),
                 (QJsonObject {{u"text"_s, u"&lt;!channel&gt;&amp; on prod\nLag is 500, above 100."_s},
                               {u"mrkdwn"_s, false},
                               {u"id"_s, m_tracker.log().first().id},
                               {u"verdict"_s, u"ok"_s},
                               {u"severity"_s, u"warning"_s},
                               {u"lag"_s, 500},
                               {u"timeLagSeconds"_s, QJsonValue::Null},
                               {u"cause"_s, QJsonValue::Null},
                               {u"state"_s, u"firing"_s},
                               {u"cluster"_s, u"prod"_s},
                               {u"group"_s, u"<!channel>&"_s},
                               {u"firedAt"_s, isoText(Epoch)},
                               {u"clearedAt"_s, QJsonValue::Null}}));
    }

    void aBurstArrivesWholeInDigests_data()
    {
        QTest::addColumn<int>("groups");
        QTest::addColumn<int>("messages");
        QTest::newRow("3") << 3 << 3;
        QTest::newRow("60") << 60 << 1;
        QTest::newRow("more than the log holds") << 650 << 7;
    }

    void aBurstArrivesWholeInDigests()
    {
        QFETCH(int, groups);
        const WebServer server({WebServer::Answer {200}});
        watch(numbered(groups), true);
        QCOMPARE(announced(), 0);
        QVERIFY(deliverTo(server));
        QTEST(int(server.bodies.size()), "messages");
        QCOMPARE(announced(), groups);
        watch(numbered(groups), false, 130s);
        QVERIFY(deliverTo(server));
        const QRegularExpression start(u"^"_s);
        QCOMPARE(noticesIn(server.bodies),
                 numbered(groups).replaceInStrings(start, u"firing "_s)
                     + numbered(groups).replaceInStrings(start, u"cleared "_s));
    }

    void aSubjectHasOneNoticeWaitingAndADigestOneState()
    {
        watch(numbered(5), true);
        m_tracker.markDelivered(Destination::Webhook, m_tracker.noticesFor(Destination::Webhook, m_now));
        watch(numbered(5), false, 5min);
        watch(numbered(10), true);
        QCOMPARE(m_tracker.noticesFor(Destination::Webhook, m_now).size(), 10);

        NoticeQueue queue(m_tracker, Destination::Webhook);
        QList<Alert> sent;
        queue.setSender([&sent](const NoticeMessage& message, const NoticeQueue::Reply&) { sent = message.notices; });
        queue.proceed(m_now);
        QCOMPARE(sent.size(), 5);
        QVERIFY(std::ranges::all_of(sent, [](const Alert& notice) { return notice.clearedAt.has_value(); }));
    }

    void aTrickleBecomesADigestToo()
    {
        m_tracker.setDestinations({{Destination::Desktop}});
        NoticeQueue queue(m_tracker, Destination::Desktop, 1h);
        QList<qsizetype> sizes;
        queue.setSender([&sizes](const NoticeMessage& message, const NoticeQueue::Reply& reply) {
            sizes.append(message.notices.size());
            reply({});
        });
        for (int count = 1; count <= 60; ++count) {
            watch(numbered(count), true);
            queue.proceed(m_now);
        }
        QCOMPARE(sizes, (QList<qsizetype> {1, 1, 1}));
        QCOMPARE(NoticeMessage {m_tracker.noticesFor(Destination::Desktop, m_now)}.title(), u"57 alerts on prod");
    }

    void whatWaitsOutlivesARestartAndKeepsItsOrder()
    {
        m_tracker.setDestinations({{Destination::Webhook}, {Destination::Desktop}});
        watch({u"a"_s}, true);
        m_tracker.markDelivered(Destination::Desktop, m_tracker.noticesFor(Destination::Desktop, m_now));
        watch({u"a"_s}, false, 130s);
        watch({u"a"_s}, true);
        const QTemporaryDir folder;
        {
            QSettings settings(folder.filePath(u"a.ini"_s), QSettings::IniFormat);
            saveAlertTracker(settings, m_tracker, m_now);
        }
        QVERIFY(QFile::copy(folder.filePath(u"a.ini"_s), folder.filePath(u"b.ini"_s)));
        QSettings settings(folder.filePath(u"b.ini"_s), QSettings::IniFormat);
        QCOMPARE(settings.value("alertLog/1/announced").toString(), u"false");
        m_tracker = loadAlertTracker(settings, m_now);

        const WebServer server({WebServer::Answer {200}});
        QVERIFY(deliverTo(server));
        QCOMPARE(noticesIn(server.bodies), (QStringList {u"firing a"_s, u"cleared a"_s, u"firing a"_s}));
        QCOMPARE(announced(), 1);
        QCOMPARE(m_tracker.noticesFor(Destination::Desktop, m_now).first().title(), u"Cleared: a on prod");
    }

    void anAlertThatEndsInASnoozeIsClearedAfterIt()
    {
        const WebServer server({WebServer::Answer {200}});
        watch({u"a"_s}, true);
        QVERIFY(deliverTo(server));
        m_tracker.snooze({}, m_now + 10min);
        watch({u"a"_s}, false, 9min);
        QVERIFY(m_tracker.noticesFor(Destination::Webhook, m_now).isEmpty());
        watch({u"a"_s}, false, 1min);
        QVERIFY(deliverTo(server));
        QCOMPARE(noticesIn(server.bodies), (QStringList {u"firing a"_s, u"cleared a"_s}));
    }

    void retryAfterIsWaitedFor()
    {
        const WebServer server({{429, {}, "Retry-After: 2\r\n"}, {200}});
        watch({u"a"_s}, true);
        QElapsedTimer clock;
        clock.start();
        QVERIFY(deliverTo(server));
        QVERIFY(clock.elapsed() >= 2000);
        QCOMPARE(server.bodies.size(), 2);
        QCOMPARE(
            tryOnce(
                WebServer({{503,
                            {},
                            "Date: Fri, 15 Jan 2021 03:12:00 GMT\r\nRetry-After: Fri, 15 Jan 2021 03:12:15 GMT\r\n"}}))
                .retryAfter,
            15s);
    }

    void aNoticeThatIsAlwaysRefusedHoldsUpNoOther()
    {
        NoticeQueue queue(m_tracker, Destination::Webhook, 0ms);
        queue.setSender([](const NoticeMessage& message, const NoticeQueue::Reply& reply) {
            reply(message.notices.first().subject.group == u"group-100" ? SendResult {u"No."_s, true} : SendResult());
        });
        watch(numbered(10), true);
        for (int tries = 0; tries < 30; ++tries)
            queue.proceed(m_now);
        QCOMPARE(announced(), 9);
    }

    void anAnswerIsJudgedByItsBodyToo_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* name, int status, const QByteArray& body, const char* cause) {
            QTest::newRow(name) << status << body << QString::fromUtf8(cause);
        };
        add("Slack", 200, "ok", "");
        add("Discord", 204, "", "");
        add("DingTalk", 200, R"({"errcode":0,"errmsg":"ok"})", "");
        add("Feishu", 200, R"({"StatusCode":0,"code":0,"data":{},"msg":"success"})", "");
        add("a status as its code", 200, R"({"code":200,"error":null})", "");
        add("a long page", 200, QByteArray(300'000, 'x'), "");
        add("DingTalk's no", 200, R"({"errcode":310000})", "errcode 310000");
        add("WeCom's no", 200, R"({"errcode":93000,"errmsg":"invalid key SECRET-2"})", "errcode 93000, invalid key …");
        add("Feishu's no", 200, R"({"code":19021,"msg":"sign match fail"})", "code 19021, sign match fail");
        add("Slack's no", 200, R"({"ok":false,"error":"channel_not_found"})", "channel_not_found");
        add("Teams' no", 200, "Webhook message delivery failed with error: HTTP error 429", "error 429");
        add("not found", 404, "", "HTTP 404");
        add("moved", 302, "", "redirects");
        add("unavailable", 503, "", "HTTP 503");
        add("silent", WebServer::Silence, "", "did not answer");
    }

    void anAnswerIsJudgedByItsBodyToo()
    {
        QFETCH(int, status);
        QFETCH(QByteArray, body);
        QFETCH(QString, cause);
        const QString problem = tryOnce(WebServer({{status, body, "Location: /elsewhere\r\n"}}),
                                        status == WebServer::Silence ? 300ms : 20s)
                                    .problem;
        QVERIFY2(problem.isEmpty() == cause.isEmpty() && problem.contains(cause) && !problem.contains(u"SECRET")
                     && !problem.contains(u"127"),
                 qPrintable(problem));
        QVERIFY(!WebhookAccess::parse(u"file:///etc/passwd"_s));
    }

    void dormantPinnedGroupsAreFollowedAsFarAsTheLimitAllows()
    {
        WatchedCluster watched {.connection = u"c"_s, .cluster = u"c"_s, .pins = {u"*"_s, u"pay-*"_s, u"zeta"_s}};
        for (const QString& id : numbered(100) + QStringList {u"pay-old"_s, u"zeta"_s})
            watched.groups.append(groupWithLag(id, m_now, 0, true));
        watched.groups << groupWithLag(u"running"_s, m_now, 0) << groupWithLag(u"with-backlog"_s, m_now, 9, true);
        const Hints hints = hintsForPins(watched);
        QCOMPARE(hints.pastGroups.size(), MostPinnedLogs);
        QVERIFY(hints.pastGroups.contains({u"zeta"_s, u"running"_s, u"pay-old"_s, u"with-backlog"_s}));
        QCOMPARE(hints.visibleGroups, hints.pastGroups);

        // Thousands of stopped groups that only `*` matches must not all be read in every round.
        WatchedCluster crowded = watched;
        for (int i = 0; i < 100; ++i) {
            const auto stopped = std::make_shared<GroupSummary>(*crowded.groups[i]);
            stopped->isDormant = false;
            crowded.groups[i] = stopped;
        }
        QCOMPARE(hintsForPins(crowded).visibleGroups, hints.visibleGroups);

        // A rule's pattern is no pin.
        watched.pins = QStringList {u"pay-*"_s};
        QCOMPARE(hintsForPins(watched).pastGroups, (QSet {u"pay-old"_s, u"running"_s}));
    }
};

REGISTER_TEST(TestNotices);
}

#include "tst_notices.moc"
