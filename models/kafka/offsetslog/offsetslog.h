#pragma once

#include "groupreplay.h"
#include "models/base/wakeup.h"
#include "models/kafka/client/offsetsconsumer.h"

#include <map>

namespace groupscope {
/// Reads partitions of __consumer_offsets from their start and on along their tail, and hands each
/// wanted group's records to its replay.
///
/// Only a read_committed consumer leaves out aborted commits, but one open transaction stops it for every group on
/// that partition. While it is stopped, a read_uncommitted one goes on ahead, and its commits are undecided.
class OffsetsLog
{
public:
    /// Null for a group that is not wanted.
    using MakeReplay = std::function<std::shared_ptr<GroupReplay>(const QString& group)>;

    struct Partition
    {
        std::map<QByteArray, std::shared_ptr<GroupReplay>, std::less<>> groups; ///< By id in UTF-8.
        qint64 next = 0;
        std::optional<Time> readUntil = {}; ///< Empty until the end has been reached.
        OffsetsConsumer::Message::Kind lastMessage = OffsetsConsumer::Message::Record;
        bool isReadAhead = false;
        bool mayHaveAborts = false; ///< Some transaction has ended among the undecided records.

        Time completeSince = {}; ///< Compaction has removed nothing that is newer.

        MakeReplay makeReplay = {};
        std::optional<QSet<size_t>> keysSeen = QSet<size_t>(); ///< Hashes, until one comes a second time.
        Time batchAt = {};
        std::vector<std::shared_ptr<GroupReplay>> inBatch = {}; ///< Those with records of that time.
        bool isUnbroken = true;
        bool hasFetched = false;
        qint64 nextDecided = 0;
        qint64 goal = -1; ///< A high watermark, and when it was that.
        Time goalAt = {};
        std::optional<SteadyTime> waitsSince = {}; ///< At the last stable offset.
    };

    /// `client` reads committed. `wakeup` is notified when poll() has something.
    OffsetsLog(ClientSettings settings, ClientHandle client, Wakeup& wakeup, Time end = {});

    /// A partition that is being read starts again, for all of its groups.
    void want(int partition, const QStringList& groups);
    /// Reads it anew for every group, from `offset` or else from its start.
    void wantAll(int partition, Count offset, MakeReplay makeReplay);
    void drop(int partition, const QString& group);
    /// After wantAll(). The next record of such a group gets a new replay.
    void dropBlankReplays(int partition);
    /// A fetch that waits at the log's end costs a broker some work for every commit, so whoever can wait should rest.
    /// Do not poll meanwhile.
    void rest();
    void resume();
    /// Takes what has arrived. False if nothing has.
    bool poll();

    /// About as many as have crossed the network.
    qint64 bytesRead() const { return m_bytesRead; }
    const Partition& partition(int number) const { return m_partitions.at(number); }
    const std::shared_ptr<GroupReplay>& replay(int number, const QString& group) const
    {
        return partition(number).groups.at(group.toUtf8());
    }

private:
    void take(bool isDecided, const OffsetsConsumer::Message& message);
    static void noteCompaction(Partition& partition, const OffsetsConsumer::Message& message);
    void noteProgress(int number, Partition& partition);
    void startReadingAhead(int number, Partition& partition);
    void stopReadingAhead(int number, Partition& partition);
    static void endBatch(Partition& partition);

    ClientSettings m_settings;
    Wakeup& m_wakeup;
    ClientHandle m_client;
    OffsetsConsumer m_committed;
    ClientHandle m_aheadClient; ///< Opened when it is first needed.
    std::optional<OffsetsConsumer> m_ahead;
    Time m_end;
    qint64 m_bytesRead = 0;
    std::map<int, Partition> m_partitions;
};
}
