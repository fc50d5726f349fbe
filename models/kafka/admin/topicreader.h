#pragma once

#include "topicdetails.h"

#include <QSet>

namespace groupscope::Admin {
/// Reads topics' leaders, offsets and settings. Log starts can be read apart, so that commits can come between them
/// and the ends: a purge then cannot fake a loss, nor a fast consumer a lead.
class TopicReader
{
public:
    using Logs = QHash<QString, TopicReadingPtr>;
    /// Empty if no broker answers.
    using Done = std::function<void(const std::optional<Logs>&)>;

    struct Options
    {
        bool readsSettings = false;
        bool readsDetails = false; ///< Stable ends and the owners of transactions.
        bool readsSizes = false;
        bool isOnce = false; ///< A large read then has no details but the settings.
        Duration patience {}; ///< For a leader that does not know yet that it is one.
    };

    TopicReader(ClusterClient& client, const Options& options)
        : m_client(client)
        , m_options(options)
    {
    }

    /// Of the topics that have been read before. Only the starts in its answer mean anything.
    void readStarts(const QSet<QString>& topics, std::function<void(const Logs&)> done);
    /// Reads the ends, and the starts that `starts` lacks.
    void read(const QSet<QString>& topics, const Logs& starts, Duration freshFor, Done done);
    /// The start of a partition of `topic` in an answer of readStarts().
    static Count startIn(const TopicReadingPtr& starts, const TopicReading& topic, int partition);

    /// Spares the reads of the next moments from asking for leaders.
    void suggest(const QHash<QString, TopicReading>& layouts);
    /// From now on even a large read takes every log start and stable end afresh.
    void readEveryDetail() { m_readsEveryDetail = true; }
    /// The newest reading of each topic that exists.
    const Logs& latest() const { return m_latest; }

private:
    struct Pass;
    using PassPtr = std::shared_ptr<Pass>;

    struct LastRead
    {
        SteadyTime starts;
        SteadyTime stableEnds;
    };

    void readLeaders(const PassPtr& pass, const QStringList& topics, bool maySuggest);
    void readOffsets(const PassPtr& pass, const QStringList& topics);
    void review(const PassPtr& pass, const QStringList& topics);
    void finish(const PassPtr& pass);
    bool takeTurn(SteadyTime& lastRead, qsizetype partitions) const;
    Logs publish(Pass& pass);

    ClusterClient& m_client;
    Options m_options;
    bool m_readsEveryDetail = false;
    Logs m_latest;
    TopicDetails m_details {m_client, m_latest};
    QHash<QString, LastRead> m_lastRead;
    QHash<QString, TopicReading> m_suggested;
    SteadyTime m_suggestedAt;
};
}
