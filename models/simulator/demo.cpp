#include "demo.h"

namespace groupscope {
namespace {

QString demoHost(int rack, int number)
{
    return u"10.0.%1.%2"_s.arg(rack).arg(11 + number);
}

QString lettered(const QString& stem, int number)
{
    return stem + u'-' + QChar(u'a' + number);
}

SimulatedGroup& addStaffed(Simulation& demo, const SimulatedGroup::Plan& plan, const QString& stem, int rack,
                           int members)
{
    SimulatedGroup& group = demo.addGroup(plan);
    for (int number = 0; number < members; ++number)
        demo.join(group, lettered(stem, number), demoHost(rack, number));
    return group;
}

/// A fourth member comes and goes, and one partition now and then meets a record that always fails.
void addBilling(Simulation& demo, Time opening)
{
    SimulatedGroup& group = addStaffed(demo, {u"billing"_s, Procedure::Incremental, {u"orders"_s, u"refunds"_s}, 900},
                                       u"billing"_s, 1, 3);
    const auto visit = [&demo, &group](Duration stay) {
        demo.join(group, lettered(u"billing"_s, 3), demoHost(1, 3));
        demo.at(demo.now() + stay, [&demo, &group] { group.leave(demoHost(1, 3), demo.now()); });
    };
    for (int hours = 23; hours > 0; hours -= 2)
        demo.at(opening - 1h * hours, [visit] { visit(20min); });
    demo.at(opening - 14min, [&demo, visit, opening] { demo.every(6min, opening + 8s, [visit] { visit(75s); }); });
    demo.every(3h, opening - 252s, [&demo, &group] {
        group.setBlocked({u"orders"_s, 2}, true);
        demo.at(demo.now() + 25min, [&group] { group.setBlocked({u"orders"_s, 2}, false); });
    });
}

/// Too slow for an hour in every four, and restarted now and then, which stops all of its partitions.
void addIndexer(Simulation& demo, Time opening)
{
    SimulatedGroup& group = addStaffed(demo, {u"search-indexer"_s, Procedure::Eager, {u"catalog"_s, u"orders"_s}, 620},
                                       u"indexer"_s, 2, 3);
    demo.every(4h, opening - 19min, [&demo, &group] {
        group.setSpeed(330);
        demo.at(demo.now() + 1h, [&group] { group.setSpeed(620); });
    });
    demo.at(opening - 2h, [&demo, &group, opening] {
        demo.every(9min, opening - 6min, [&demo, &group] {
            group.leave(demoHost(2, 1), demo.now());
            demo.at(demo.now() + 40s, [&demo, &group] { demo.join(group, lettered(u"indexer"_s, 1), demoHost(2, 1)); });
        });
    });
}

/// Deployed every so often, one member after another.
void addAuditLog(Simulation& demo, Time opening)
{
    constexpr int Members = 3;
    SimulatedGroup& group
        = addStaffed(demo, {u"audit-log"_s, Procedure::Cooperative, {u"orders"_s, u"payments"_s, u"refunds"_s}, 1500},
                     u"audit"_s, 3, Members);
    demo.every(95min, opening - 9min, [&demo, &group] {
        for (int number = 0; number < Members; ++number) {
            const Time turn = demo.now() + 1s + 30s * number;
            demo.at(turn, [&demo, &group, number] { group.leave(demoHost(3, number), demo.now()); });
            demo.at(turn + 12s,
                    [&demo, &group, number] { demo.join(group, lettered(u"audit"_s, number), demoHost(3, number)); });
        }
    });
}

/// Works off the backlog of an outage.
void addClickstream(Simulation& demo, Time opening)
{
    SimulatedGroup& group
        = addStaffed(demo, {u"clickstream-etl"_s, Procedure::Cooperative, {u"page-views"_s}, 900}, u"etl"_s, 4, 8);
    demo.every(7h, opening - 22min, [&demo, &group] {
        group.setSpeed(150);
        demo.at(demo.now() + 12min, [&group] { group.setSpeed(900); });
    });
}

void addExport(Simulation& demo, Time opening)
{
    SimulatedGroup& group = demo.addGroup({u"nightly-export"_s, Procedure::Eager, {u"payments"_s}, 9000});
    demo.every(12h, opening - 160min, [&demo, &group] {
        demo.join(group, u"export-job"_s, demoHost(5, 0));
        demo.at(demo.now() + 35min, [&demo, &group] { group.leave(demoHost(5, 0), demo.now()); });
    });
}

/// It ran once, for a few minutes, and left its commits behind.
void addMigration(Simulation& demo)
{
    SimulatedGroup& group = demo.addGroup({u"emails-migration"_s, Procedure::Eager, {u"emails"_s}, 0, 2s, 1'900'000});
    demo.join(group, u"migration"_s, demoHost(8, 0));
    demo.at(demo.now() + 4min, [&demo, &group] { group.leave(demoHost(8, 0), demo.now()); });
}

/// Adds the group's first members, and one more now and then.
void addScaling(Simulation& demo, SimulatedGroup& group, const QString& form, int rack, int members, Time anchor)
{
    const auto join = [&demo, &group, form, rack](int number) {
        demo.join(group, form.arg(QChar(u'a' + number)), demoHost(rack, number));
    };
    for (int number = 0; number < members; ++number)
        join(number);
    demo.every(110min, anchor, [&demo, &group, join, rack, members] {
        join(members);
        demo.at(demo.now() + 30min,
                [&demo, &group, rack, members] { group.leave(demoHost(rack, members), demo.now()); });
    });
}

/// A queue with more workers than partitions.
void addThumbnails(Simulation& demo, Time opening)
{
    demo.addTopic({.name = u"uploads"_s, .partitions = 2, .rate = 40, .recordBytes = 2100});
    SimulatedGroup& group = demo.addGroup({u"thumbnails"_s, Procedure::Shared, {u"uploads"_s}, 18, 1s});
    addScaling(demo, group, u"worker-%1"_s, 9, 3, opening - 11min);
}

/// A Streams application that totals payments by a new key.
void addRevenue(Simulation& demo, Time opening)
{
    const QString repartition = u"revenue-by-shop-repartition"_s;
    const QString changelog = u"revenue-totals-changelog"_s;
    demo.addTopic({.name = repartition, .partitions = 4, .rate = 320, .retention = 10min, .recordBytes = 90});
    demo.addTopic({.name = changelog, .partitions = 4, .rate = 12, .compacted = true, .recordBytes = 4});
    const Topology topology {{.id = u"0"_s, .sources = {u"payments"_s}, .repartitionSinks = {repartition}},
                             {.id = u"1"_s, .repartitionSources = {repartition}, .changelogs = {changelog}}};
    SimulatedGroup& group = demo.addGroup({.id = u"revenue"_s,
                                           .procedure = Procedure::Incremental,
                                           .topics = inputsOf(topology),
                                           .speed = 900,
                                           .topology = topology});
    addScaling(demo, group, u"revenue-%1-StreamThread-1-consumer"_s, 10, 2, opening - 13min);
}

/// Its producer now and then leaves a transaction open until that times out.
void addLedger(Simulation& demo, Time opening)
{
    const QString topic = u"ledger-entries"_s;
    demo.addTopic({.name = topic, .partitions = 2, .rate = 30, .recordBytes = 350});
    addStaffed(demo, {u"ledger-sync"_s, Procedure::Incremental, {topic}, 400}, u"ledger"_s, 7, 1);
    demo.every(9h, opening - 3min, [&demo, topic] {
        demo.topic(topic).beginTransaction(Transaction {0, 0, 4017, u"ledger-writer-2"_s, demo.now(), 15min, 15min});
        demo.at(demo.now() + 15min, [&demo, topic] { demo.topic(topic).endTransaction(); });
    });
}

/// In the last hour a host died, a campaign flooded a topic, and somebody had a group read its records again.
void addHealedTroubles(Simulation& demo, Time opening)
{
    const QString host = demoHost(7, 0);
    for (const auto& [id, client] : {std::pair(u"fraud-check"_s, u"fraud-a"_s), std::pair(u"mailer"_s, u"rdkafka"_s),
                                     std::pair(u"ledger-sync"_s, u"ledger-a"_s)}) {
        SimulatedGroup& group = *demo.group(id);
        demo.at(opening - 52min, [&demo, &group, host] { group.leave(host, demo.now()); });
        demo.at(opening - 46min, [&demo, &group, client, host] { demo.join(group, client, host); });
    }
    demo.at(opening - 39min, [&demo] { demo.topic(u"emails"_s).setRate(720); });
    demo.at(opening - 36min, [&demo] { demo.topic(u"emails"_s).setRate(60); });
    demo.at(opening - 28min, [&group = *demo.group(u"fraud-check"_s)] {
        const StoredCommits commits = group.snapshot().commits;
        for (const auto& [partition, commit] : commits.asKeyValueRange())
            group.setCommit(partition, commit.offset - 40'000);
    });
}
}

std::unique_ptr<Simulation> makeDemo(Time opening)
{
    auto demo = std::make_unique<Simulation>(opening - 24h, 7);
    demo->addTopic({.name = u"orders"_s, .partitions = 6, .rate = 1100, .recordBytes = 310});
    demo->addTopic({.name = u"refunds"_s, .partitions = 3, .rate = 45, .recordBytes = 280});
    demo->addTopic({.name = u"payments"_s, .partitions = 4, .rate = 320, .hotShare = 0.3, .recordBytes = 240});
    demo->addTopic({.name = u"emails"_s, .partitions = 4, .rate = 60, .retention = 24h, .recordBytes = 4800});
    demo->addTopic({.name = u"catalog"_s, .partitions = 3, .rate = 25, .compacted = true, .recordBytes = 60});
    demo->addTopic({.name = u"page-views"_s,
                    .partitions = 48,
                    .rate = 5200,
                    .retention = 12h,
                    .slowReplicas = 2,
                    .recordBytes = 520});

    addBilling(*demo, opening);
    addIndexer(*demo, opening);
    addAuditLog(*demo, opening);
    addClickstream(*demo, opening);
    addExport(*demo, opening);
    addStaffed(*demo, {u"fraud-check"_s, Procedure::Incremental, {u"payments"_s}, 800}, u"fraud"_s, 7, 2);
    SimulatedGroup& mailer = demo->addGroup({u"mailer"_s, Procedure::Eager, {u"emails"_s}, 90});
    for (int number = 0; number < 5; ++number)
        demo->join(mailer, u"rdkafka"_s, demoHost(7, number));
    demo->addGroup({u"session-windows"_s, Procedure::Standalone, {u"page-views"_s}, 400, 10s});
    demo->addGroup({u"console-consumer-41822"_s, Procedure::Standalone, {u"refunds"_s}, 0, 2s, 5'000'000});
    addMigration(*demo);
    addThumbnails(*demo, opening);
    addRevenue(*demo, opening);
    addLedger(*demo, opening);
    addHealedTroubles(*demo, opening);
    return demo;
}

Update playDemoPast(Simulation& demo, Time until)
{
    Update past;
    while (demo.now() < until) {
        const Duration left = until - demo.now();
        const Update step = demo.advanceTo(demo.now()
                                           + (left > 6h          ? 3min
                                                  : left > 1h    ? 1min
                                                  : left > 17min ? 10s
                                                                 : 1s));
        past.clusterId = step.clusterId;
        past.topics += step.topics;
        past.groups += step.groups;
        past.brokers += step.brokers;
        past.events += step.events;
        past.logs = step.logs;
    }
    return past;
}
}
