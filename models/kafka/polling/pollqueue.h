#pragma once

#include "groupfetch.h"

namespace groupscope {
/// A queue of groups and topics to read. Commits come first; the groups that are ready then share
/// one read of their logs, so no commit is newer than the log end it is set against.
class PollQueue
{
public:
    struct Parts
    {
        AdminClient& client;
        KnownBrokers& cluster;
        GroupDirectory& groups;
        TopicOffsetsReader& logs;
        std::function<bool()> hasOffsetsTopic;
        std::function<QSet<QString>(const QString& group)> subscribedTopics;
        std::function<void(GroupReading&, const GroupEntry&)> addNextRecords;
        std::function<void(Update)> publish;
    };

    /// An urgent queue serves what is open on screen.
    PollQueue(Parts parts, bool isUrgent);

    /// Does nothing for a group that is queued or being read.
    void addGroup(const QString& id);
    void addTopic(const QString& name) { m_topics.insert(name); }
    void step();
    bool isIdle() const;

private:
    void fetch(const QString& id, const GroupReadingPtr& firstTry = {});
    void readLogs();
    void finish(const QList<GroupDraft>& drafts, const std::optional<TopicOffsetsReader::Logs>& logs);
    void record(GroupReading reading, Update& update);

    Parts m_parts;
    bool m_isUrgent;
    std::deque<QString> m_queue;
    int m_fetching = 0;
    QList<GroupDraft> m_drafts;
    SteadyTime m_logsDueAt = SteadyTime::max();
    QSet<QString> m_topics;
    bool m_isReadingLogs = false;
};
}
