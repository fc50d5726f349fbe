#include "models/export/timelinereport.h"
#include "models/workspace/timelinecache.h"
#include "tests/support/lab.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace groupscope {
/// Real consumers on two hosts meet every cause of an incident within a quarter of an hour. One watcher sees it happen,
/// and two start afterwards. Each group reads the topic of its own name.
class TestQuarterHour : public QObject
{
    Q_OBJECT

    /// The consumers commit five times a second.
    static constexpr Duration CommitAndPoll = 6s;

    /// Without an end it lasts, or the script does not know when it ends.
    struct Trouble
    {
        QString subject;
        QStringList kinds;
        Time from;
        std::optional<Time> to = {};
        Duration endSeenLater = {};
    };

    Time m_start;
    QList<Trouble> m_troubles;
    QHash<QString, QJsonObject> m_found;

    static QString member(const QString& group, int host) { return u"%1-on-%2"_s.arg(group).arg(host); }

    static Time join(const QString& group, int host)
    {
        Lab::run("startConsumer",
                 uR"("name": "%1", "group": "%2", "topics": ["%2"], "rate": %3, "settings": {"bootstrap.servers": "%4",
                                      "group.protocol": "%5", "isolation.level": "read_committed"})"_s.arg(
                     member(group, host), group, group == u"clicks" ? u"80"_s : u"1000"_s, Lab::address(u"HOSTS"_s),
                     group == u"web" ? u"classic"_s : u"consumer"_s));
        return wallClock();
    }

    static Time stop(const QString& name)
    {
        Lab::run("stop", uR"("name": "%1")"_s.arg(name));
        return wallClock();
    }

    static void settle(const QString& group)
    {
        Lab::run("awaitGroup", uR"("group": "%1", "members": 2, "owned": 2)"_s.arg(group));
    }

    static Time produce(const QString& name, const QString& topic, int rate)
    {
        Lab::run("startProducer", uR"("name": "%1", "topic": "%2", "rate": %3)"_s.arg(name, topic).arg(rate));
        return wallClock();
    }

    static Time transact(const char* outcome)
    {
        Lab::run("produce",
                 uR"("topic": "ledger", "counts": [1, 1], "transaction": "%1")"_s.arg(QLatin1StringView(outcome)));
        return wallClock();
    }

    static Time holdHost(bool holds)
    {
        for (const QString& group : {u"shipping"_s, u"stock"_s})
            Lab::run("hold", QJsonObject {{u"name"_s, member(group, 12)}, {u"held"_s, holds}});
        return wallClock();
    }

    void waitFor(Duration sinceStart) const
    {
        QTest::qWait(int(std::max(0ms, m_start + sinceStart - wallClock()).count()));
    }

    static void prepare()
    {
        const QStringList groups {u"well"_s,   u"web"_s,    u"api"_s,    u"shipping"_s, u"stock"_s,
                                  u"clicks"_s, u"ledger"_s, u"mailer"_s, u"solo"_s};
        for (const QString& group : groups) {
            Lab::fillTopic(group, {0, 0}, group == u"solo" ? uR"("brokers": [1, 3])"_s : uR"("replicas": 3)"_s);
            join(group, 11);
            join(group, 12);
            produce(group, group, 20);
        }
        std::ranges::for_each(groups, settle);
        Lab::fillTopic(u"billing"_s, {0, 0}, uR"("replicas": 3)"_s);
        Lab::run("Poison.flow", uR"("topic": "billing", "partitions": [0, 1])"_s);
        Lab::run("Poison.startConsumer",
                 uR"("group": "billing", "topic": "billing", "protocol": "classic", "mode": "crashing")"_s);
        Lab::run("awaitGroup", uR"("group": "billing", "members": 1)"_s);
        // Otherwise the deploy would continue the rebalances of this start.
        QTest::qWait(int(LongestPauseInRun / 1ms) - 20'000);
    }

    void deploy()
    {
        Time to;
        const Time from = wallClock();
        for (const int host : {11, 12}) {
            QTest::qWait(host == 11 ? 0 : 20'000);
            for (const QString& group : {u"web"_s, u"api"_s})
                stop(member(group, host));
            QTest::qWait(4000);
            for (const QString& group : {u"web"_s, u"api"_s})
                to = join(group, host);
        }
        for (const QString& group : {u"web"_s, u"api"_s})
            m_troubles.append({group, {u"rebalances"_s}, from, to});
    }

    void play()
    {
        waitFor(30s);
        deploy();

        waitFor(170s);
        const Time frozen = holdHost(true);
        waitFor(190s);
        const Time burst = produce(u"campaign"_s, u"clicks"_s, 500);
        waitFor(240s);
        m_troubles.append({u"topic clicks"_s, {u"burst"_s}, burst, stop(u"campaign"_s)});
        m_troubles.append({u"clicks"_s, {u"falling-behind"_s, u"behind"_s, u"catching-up"_s}, burst});
        waitFor(270s);
        const Time thawed = holdHost(false);
        for (const QString& group : {u"shipping"_s, u"stock"_s})
            m_troubles.append({group, {u"stalled"_s}, frozen, thawed});

        waitFor(390s);
        const Time opened = transact("open");
        waitFor(490s);
        m_troubles.append({u"ledger"_s, {u"blocked"_s, u"stalled"_s}, opened, transact("abort")});

        waitFor(520s);
        stop(member(u"mailer"_s, 11));
        stop(member(u"mailer"_s, 12));
        waitFor(535s);
        Lab::commit({u"mailer"_s}, u"mailer"_s, {100, 100});
        m_troubles.append({u"mailer"_s, {u"reset"_s}, wallClock(), wallClock()});
        waitFor(545s);
        join(u"mailer"_s, 11);
        join(u"mailer"_s, 12);

        waitFor(600s);
        Lab::run("kill", uR"("broker": 3)"_s);
        const Time killed = wallClock();
        waitFor(680s);
        Lab::run("restart", uR"("broker": 3)"_s);
        // The first poll only finds that the broker answers again.
        m_troubles.append({u"solo"_s, {u"stalled"_s, u"partial"_s}, killed, wallClock(), PollInterval::Live});

        waitFor(770s);
        Lab::run("Poison.write", uR"("topic": "billing", "partition": 1)"_s);
        m_troubles.append({u"billing"_s, {u"rebalance-loop"_s, u"stalled"_s}, wallClock()});
        waitFor(900s);
    }

    static Time timeOf(const QJsonValue& text)
    {
        return fromDateTime(QDateTime::fromString(text.toString(), Qt::ISODateWithMs));
    }

    QJsonObject sinceStart(const TimelineCache& cache) const
    {
        return QJsonDocument::fromJson(TimelineReport::toJson(cache.timeline()->within({m_start, Time::max()})))
            .object();
    }

    static void addWatchers()
    {
        QTest::addColumn<bool>("wasWatched");
        QTest::newRow("live") << true;
        QTest::newRow("window") << false;
        QTest::newRow("command") << false;
    }

    QJsonObject found() const { return m_found.value(QString::fromLatin1(QTest::currentDataTag())); }

private slots:
    void initTestCase()
    {
        prepare();
        const auto live = Lab::watch({});
        const TimelineCache liveCache(*live);
        m_start = wallClock();
        play();
        m_found[u"live"_s] = sinceStart(liveCache);

        const auto late = Lab::watch({});
        const TimelineCache lateCache(*late);
        QTRY_VERIFY_WITH_TIMEOUT(late->status().past.state == PastStatus::Done && lateCache.isSettled(), 60'000);
        m_found[u"window"_s] = sinceStart(lateCache);
        m_found[u"command"_s] = Lab::command(u"timeline --json --since "_s + isoText(m_start)).json();
    }

    void cleanupTestCase()
    {
        Lab::run("Poison.stop");
        Lab::run("stopAll");
    }

    void eachTroubleIsFoundWithItsEdges_data() { addWatchers(); }

    void eachTroubleIsFoundWithItsEdges()
    {
        const QJsonArray episodes = found()[u"episodes"].toArray();
        QStringList misses;
        for (const Trouble& trouble : std::as_const(m_troubles)) {
            const auto episode = std::ranges::find_if(episodes, [&trouble](const QJsonValue& any) {
                return any[u"group"].toString(u"topic "_s + any[u"topic"].toString()) == trouble.subject
                    && trouble.kinds.contains(any[u"kind"].toString());
            });
            const QJsonObject one = episode == episodes.end() ? QJsonObject() : episode->toObject();
            const Duration early = timeOf(one[u"startedAt"]) - trouble.from;
            const Duration late = trouble.to ? timeOf(one[u"endedAt"]) - *trouble.to : 0s;
            qInfo("%s: %s, %+.1f s, %+.1f s", qPrintable(trouble.subject), qPrintable(one[u"kind"].toString()),
                  toSeconds(early), toSeconds(late));
            if (std::max(std::chrono::abs(early), std::chrono::abs(late) - trouble.endSeenLater) > CommitAndPoll)
                misses.append(trouble.subject);
        }
        QVERIFY2(misses.isEmpty(), qPrintable(misses.join(u", ")));
        QCOMPARE(
            std::ranges::count(episodes, u"well"_s, [](const QJsonValue& any) { return any[u"group"].toString(); }), 0);
    }

    void causesAreRightOrUnknown_data() { addWatchers(); }

    void causesAreRightOrUnknown()
    {
        QFETCH(bool, wasWatched);
        QStringList causes;
        for (const QJsonValue incident : found()[u"incidents"].toArray()) {
            QStringList groups = incident[u"groups"].toVariant().toStringList();
            groups.sort();
            causes.append(incident[u"cause"].toString() + u' ' + groups.join(u','));
        }
        // Kafka keeps no history of its brokers, nor of transactions that have ended.
        QCOMPARE(causes,
                 (QStringList {u"deploy api,web"_s, u"host shipping,stock"_s, u"burst clicks"_s,
                               wasWatched ? u"transaction ledger"_s : u"unknown ledger"_s, u"reset mailer"_s,
                               wasWatched ? u"broker solo"_s : u"unknown solo"_s, u"record billing"_s}));
    }
};

REGISTER_TEST(TestQuarterHour);
}

#include "tst_quarterhour.moc"
