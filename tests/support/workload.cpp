#include "workload.h"

#include "models/cluster/pollinterval.h"

namespace groupscope {
namespace {
constexpr std::array<Duration, 8> CommitGaps {1s, 5s, 10s, 30s, 60s, 3min, 5min, 15min};
constexpr qint64 ReadPerPoll = 2000;
}

Workload::Workload(QString id, quint32 seed, Time start, bool isSteady)
    : m_id(std::move(id))
    , m_random(seed)
    , m_now(start)
    , m_flow(isSteady ? Steady : Flow(below(4)))
    , m_commitGap(CommitGaps.at(below(CommitGaps.size())))
    , m_hasMembers(isSteady || below(4) > 0)
    , m_usesTransactions(below(3) == 0)
    , m_scales(below(2) == 0)
    , m_partitions(4 + below(5))
    , m_nextChange(start + 1min * below(60))
{
    for (int client = m_hasMembers ? 2 + below(3) : 1; client > 0; --client)
        m_clients.append({u"worker-%1"_s.arg(client), 0, start, start + m_commitGap * below(100) / 100});
}

QString Workload::habits() const
{
    return u"flow %1, commits every %2 s, members %3, transactions %4"_s.arg(m_flow)
        .arg(m_commitGap / 1s)
        .arg(m_hasMembers)
        .arg(m_usesTransactions);
}

void Workload::produce()
{
    if (m_flow == Bursts && m_now >= m_burstUntil && below(150) == 0)
        m_burstUntil = m_now + Poll * (1 + below(20));
    for (Partition& partition : m_partitions) {
        // A burst comes faster than it can be read.
        const qint64 written = m_flow == Steady ? 200 + below(400)
            : m_now < m_burstUntil              ? below(5000)
            : m_flow == Trickle                 ? below(60) == 0
                                                : 0;
        partition.log.end += written;
        partition.log.undecided += m_usesTransactions ? written : 0;
        if (partition.log.undecided > 0 && (m_now.time_since_epoch() / Poll % 4 == 0 || below(2) == 0)) {
            ++partition.log.end;
            partition.log.undecided = 0;
            partition.endsInMarker = true;
        }
    }
}

void Workload::restart(Client& client, Duration away)
{
    client.awayUntil = m_now + away;
    ++client.starts;
}

void Workload::changeClients()
{
    if (m_trouble == Loop && (m_now - m_failingSince) % 90s == Poll)
        restart(m_clients.first(), 20s);
    m_returns += m_trouble == Loop && m_clients.first().awayUntil == m_now;
    if (!m_hasMembers || m_now < m_nextChange || m_trouble != None)
        return;
    if (m_deploying < 0 && m_scales && below(3) > 0) {
        m_clients.size() < 3
            ? m_clients.append({u"worker-%1"_s.arg(m_clients.size() + 10), below(1000), m_now, m_now + m_commitGap})
            : m_clients.removeLast();
        m_nextChange = m_now + 5min + 1min * below(20);
    } else if (++m_deploying < m_clients.size()) {
        restart(m_clients[m_deploying], Poll * (1 + below(5)));
        m_nextChange = m_now + 40s;
    } else {
        m_deploying = -1;
        m_nextChange = m_now + 20min + 1min * below(100);
    }
}

/// A change of members makes all commit and pause, as an eager rebalance does.
QList<Member> Workload::consume()
{
    QList<Member> members;
    QList<Client*> present;
    for (Client& client : m_clients) {
        if (client.awayUntil > m_now || m_trouble == Stop)
            continue;
        present.append(&client);
        members.append({u"%1-%2"_s.arg(client.name).arg(client.starts),
                        client.name,
                        {},
                        u"/10.0.0.%1"_s.arg(client.starts % 200),
                        {},
                        {}});
    }
    const bool changes = std::exchange(m_present, present.size()) != present.size();
    if (changes)
        m_pausedUntil = m_now + Poll * below(3);
    for (int number = 0; number < m_partitions.size() && !present.isEmpty(); ++number) {
        Partition& partition = m_partitions[number];
        members[number % present.size()].assigned.append({u"t"_s, number});
        if (m_now >= m_pausedUntil && !(m_trouble == Stall && number == 2))
            partition.position
                = std::min(partition.position + ReadPerPoll, partition.log.stable() - partition.endsInMarker);
        const bool commits = changes || m_now >= present[number % present.size()]->nextCommit;
        const bool hadBacklog = std::exchange(partition.hasBacklog,
                                              partition.log.stable() - partition.endsInMarker
                                                  > (commits ? partition.position : partition.committed));
        const bool moves = commits && std::exchange(partition.committed, partition.position) != partition.position;
        if (number == 2 && (moves || changes || !hadBacklog))
            m_stillSince = m_now;
    }
    for (Client* client : std::as_const(present)) {
        if (m_now >= client->nextCommit)
            client->nextCommit = m_now + m_commitGap;
    }
    std::ranges::sort(members, std::less(), &Member::id);
    return m_hasMembers ? members : QList<Member>();
}

Update Workload::poll()
{
    m_now += Poll;
    produce();
    changeClients();
    const auto reading = std::make_shared<GroupReading>();
    reading->id = m_id;
    reading->takenAt = m_now;
    reading->freshFor = PollInterval::LiveFreshFor;
    reading->members = consume();
    reading->state = reading->members.isEmpty() ? GroupState::Empty
        : m_now < m_pausedUntil                 ? GroupState::PreparingRebalance
                                                : GroupState::Stable;
    if (reading->members == m_members)
        reading->members = m_members;
    m_members = reading->members;

    const auto log = std::make_shared<TopicReading>();
    log->name = u"t"_s;
    log->takenAt = m_now;
    log->freshFor = reading->freshFor;
    log->partitions.resize(m_partitions.size());
    GroupTopic& topic = reading->topics.emplaceBack(log, QList<Commit>());
    for (const Partition& partition : std::as_const(m_partitions)) {
        log->logs.append(partition.log);
        topic.commits.append(Commit {partition.committed});
    }
    Update update {.clusterId = u"cluster"_s,
                   .brokers = {std::make_shared<const BrokersReading>(m_now, reading->freshFor,
                                                                      QList<Broker> {{1, u"broker:9092"_s, {}, {}}})},
                   .groups = {reading}};
    if (const auto event = m_sampler.take(*reading, false))
        update.events.append(*event);
    return update;
}
}
