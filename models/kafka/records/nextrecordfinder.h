#pragma once

#include "models/base/tokenbucket.h"
#include "models/cluster/records.h"
#include "models/kafka/client/clientsettings.h"
#include "timestamplookups.h"

#include <QHash>

#include <thread>

namespace groupscope {
class ClusterClient;

/// Finds out what lies at a group's commits: when an old backlog was written, and whether there is any record at all.
/// It works on a thread and a connection of its own, within a budget, and its results go into the next readings.
class NextRecordFinder
{
public:
    enum Interest : quint8 {
        Nobody, ///< What is known stays, and nothing is asked.
        Routine,
        Urgent, ///< Goes first, and does not wait to see whether the commit moves.
    };

    explicit NextRecordFinder(ClientSettings settings)
        : m_settings(std::move(settings))
    {
    }
    ~NextRecordFinder();
    Q_DISABLE_COPY_MOVE(NextRecordFinder)

    /// Gives the reading the next records that are known, and asks for the rest. It does not block.
    /// The caller keeps `firstLogs` for each group: its topics, from when its readings last began to follow each other.
    void annotate(GroupReading& reading, const GroupReadingPtr& before, FewLogs& firstLogs, Interest interest);
    /// Whether nothing that could be asked now is left.
    bool isIdle() const;

private:
    /// A partition of one incarnation of a topic.
    struct Place
    {
        TopicPartition partition;
        QString topicId;

        bool operator<(const Place& other) const
        {
            return std::tie(partition, topicId) < std::tie(other.partition, other.topicId);
        }
    };
    struct Lookup
    {
        Place place;
        int leader = NoBroker;
        qint64 first = 0;
        qint64 last = 0;
    };
    struct Probe
    {
        Place place;
        qint64 offset = 0;
        SteadyTime notBefore;
        std::optional<NextRecord> found = {};
    };
    struct Requests
    {
        Interest interest = Nobody;
        QList<Lookup> lookups = {};
        std::map<Place, Probe> probes = {};
    };
    /// Of one incarnation of a topic.
    struct TopicTimestamps
    {
        std::vector<std::optional<TimestampLookups>> partitions;
        SteadyTime usedAt;
    };
    struct Context;

    std::optional<NextRecord> findNextRecord(const Context& context, int partition);
    std::optional<NextRecord> probe(const Context& context, const Place& place, qint64 first, const NextRecord* known);
    void run(const std::stop_token& stop);
    bool lookUp(ClusterClient& client, const std::stop_token& stop);
    bool readOne(NativeClient* client);
    Probe* nextProbe();
    /// Null if they have been forgotten.
    TimestampLookups* timestampsOf(const Place& place);

    ClientSettings m_settings;
    Wakeup m_wakeup;
    mutable std::mutex m_mutex;
    std::map<QString, Requests> m_requests; ///< Of the groups that have lookups or probes open.
    std::map<std::pair<QString, QString>, TopicTimestamps> m_timestamps; ///< By name and id.
    QHash<QString, SteadyTime> m_deniedUntil; ///< By topic.
    Duration m_retryAfter {};
    TokenBucket m_reads {60, 2};
    SteadyTime m_nextPruning;
    bool m_isIdle = true;
    std::jthread m_thread;
};
}
