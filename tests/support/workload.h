#pragma once

#include "models/cluster/eventsampler.h"
#include "models/cluster/historyslice.h"

#include <random>

namespace groupscope {
/// One group with the habits of real ones, drawn from a seed, and polled every five seconds.
class Workload
{
public:
    enum ConnectionFailure : quint8 { None, Stall, Stop, Loop };
    static constexpr Duration Poll = 5s;

    /// A steady one has records for every partition all the time, and members.
    Workload(QString id, quint32 seed, Time start, bool isSteady = false);

    Update poll();
    void inject(ConnectionFailure trouble)
    {
        m_trouble = trouble;
        m_failingSince = m_now;
    }

    Time now() const { return m_now; }
    Duration commitGap() const { return m_commitGap; }
    int returnsOfLoopingClient() const { return m_returns; }
    /// Since when the partition that stalls has had the same commit and owner, and something to deliver.
    Time stillSince() const { return m_stillSince; }
    QString habits() const;

private:
    enum Flow : quint8 { Steady, Bursts, Trickle, Idle };
    struct Partition
    {
        LogSpan log;
        qint64 position = 0;
        qint64 committed = 0;
        bool endsInMarker = false;
        bool hasBacklog = false;
    };
    struct Client
    {
        QString name;
        int starts = 0;
        Time awayUntil;
        Time nextCommit;
    };

    int below(int bound) { return int(m_random() % bound); }
    void produce();
    void changeClients();
    void restart(Client& client, Duration away);
    QList<Member> consume();

    QString m_id;
    std::mt19937 m_random;
    Time m_now;
    Flow m_flow;
    Duration m_commitGap;
    bool m_hasMembers;
    bool m_usesTransactions;
    bool m_scales;
    QList<Partition> m_partitions;
    QList<Client> m_clients;
    qsizetype m_present = 0;
    QList<Member> m_members;
    Time m_burstUntil;
    Time m_pausedUntil;
    Time m_nextChange;
    int m_deploying = -1; ///< The client whose turn it is.
    ConnectionFailure m_trouble = None;
    Time m_failingSince;
    Time m_stillSince;
    int m_returns = 0;
    EventSampler m_sampler;
};
}
