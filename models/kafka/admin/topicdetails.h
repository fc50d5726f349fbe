#pragma once

#include "topicrequests.h"

namespace groupscope::Admin {
/// Adds to topic readings what is read seldom: settings, sizes, and the owners of open transactions. Whatever is not
/// due is taken over from the last reading.
class TopicDetails
{
public:
    using Topics = QHash<QString, TopicReading>;
    using Logs = QHash<QString, TopicReadingPtr>;
    using Done = std::function<void()>;

    /// `latest` has the last reading of each topic.
    TopicDetails(ClusterClient& client, const Logs& latest)
        : m_client(client)
        , m_latest(latest)
    {
    }

    // `topics` must last until `done` is called.
    void addSettings(Topics& topics, const QStringList& names, bool isRetry, const Done& done);
    /// These two need the logs. In a large read, a topic's first reading does without sizes.
    void addSizes(Topics& topics, bool isLarge, const Done& done);
    /// Without `atFirstSight`, a transaction counts once two readings have had it.
    void addTransactions(Topics& topics, bool atFirstSight, const Done& done);
    void forget(const QString& topic) { m_lastRead.remove(topic); }

private:
    struct LastRead
    {
        SteadyTime settings;
        SteadyTime sizes;
        SteadyTime transactions;
    };

    /// Null if the last reading was of another topic of that name.
    const TopicReading* before(const TopicReading& topic) const;

    ClusterClient& m_client;
    const Logs& m_latest;
    QHash<QString, LastRead> m_lastRead;
    SteadyTime m_sizesRefusedUntil;
};
}
