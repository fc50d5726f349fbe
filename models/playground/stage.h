#pragma once

#include "stagegroup.h"

#include <random>

/// A topic, and the producer that writes to it.
struct StageTopic
{
    bool operator==(const StageTopic&) const = default;

    QString name;
    QList<StageLog> logs;
    int segment = 0;
    Duration retention {};

    double streamRate = 0;
    bool streamsKeys = false;
    double streamCredit = 0;
    QList<bool> queued; ///< Whether each message that is yet to leave has a key.
    Duration nextSendAt {};
    int sent = 0;
    int keyless = 0;
    std::minstd_rand random;
};

struct Delivery
{
    TopicPartition partition;
    qint64 offset = 0;
    Message message; ///< Its time is that of the delivery.
    bool isRepeat = false;

    bool operator==(const Delivery&) const = default;
};

struct StageConsumer
{
    enum State : quint8 { Running, Stopped, Crashed };
    static constexpr double UsualPace = 4;

    bool operator==(const StageConsumer&) const = default;

    QString name;
    QString group;
    QStringList subscription;
    bool isStatic = false;
    double pace = UsualPace;
    int colour = 0;

    State state = Stopped;
    QString memberId;
    int received = 0;
    QList<Delivery> inbox; ///< The latest, oldest first.
    Duration busyUntil {};
    Duration nextCommitAt {};
    TopicPartition reading; ///< A fetch brings several records of one partition.
    int batchLeft = 0;
};

/// A small cluster in which every message can be followed. It is a value: a copy goes on as the original would.
struct Stage
{
    /// The keys that a producer draws from, a letter each.
    static constexpr QStringView Keys = u"abcdef";
    static constexpr Duration RateWindow = 4s;

    void tick();
    /// Lets the groups react to what has been changed.
    void coordinate();
    /// Keeps the newest record of each key in __consumer_offsets.
    void compactCommits();

    const StageTopic* topic(const QString& name) const;
    const StageGroup* group(const QString& id) const;
    const StageConsumer* consumer(const QString& name) const;
    const StageLog& log(const TopicPartition& partition) const
    {
        return topic(partition.topic)->logs[partition.partition];
    }
    TopicSizes sizes() const;
    int sent() const;
    qint64 lag(const StageGroup& group) const;

    bool operator==(const Stage&) const = default;

    quint32 seed = 1;
    Duration now {};
    StageBrokers brokers;
    QList<StageTopic> topics;
    QList<StageGroup> groups;
    QList<StageConsumer> consumers;
    QList<CommitRecord> commits;
    qint64 commitsWritten = 0;

private:
    void produce(StageTopic& topic) const;
    void store(StageTopic& topic);
    void consume(StageConsumer& consumer, StageGroup& group) const;
    void measure(StageGroup& group) const;
};

/// Where Java's producer puts this key.
int homeOf(QChar key, const StageTopic& topic);
