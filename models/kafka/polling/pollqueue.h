#pragma once

#include "groupdirectory.h"
#include "groupdraft.h"

#include <deque>

namespace groupscope {
/// A queue of groups and topics, read in passes of as many as the brokers answer in about a second.
/// A pass reads log starts, then commits, then log ends.
class PollQueue
{
public:
    struct Parts
    {
        ClusterClient& client;
        GroupDirectory& groups;
        Admin::TopicReader& logs;
        std::function<Duration()> patience; ///< For coordinators that are loading. It is zero after the first round.
        std::function<Duration()> interval;
        std::function<void(GroupReading&, GroupEntry&)> addNextRecords;
        std::function<void(Update)> publish;
        bool isOnce = false; ///< There will be no second reading.
    };

    enum Kind : quint8 {
        Routine,
        Urgent, ///< For what is open on screen.
        Shares, ///< Share groups are read one by one, which the others must not wait for.
    };

    PollQueue(Parts parts, Kind kind);

    /// These do nothing for a group that is queued or being read.
    void addGroup(GroupEntry& entry) { add(m_due, entry); }
    void addGroup(const QString& id) { addGroup(m_parts.groups.entry(id)); }
    /// The backlog shares each pass with the rest, so that neither can hold the other up.
    void addToBacklog(GroupEntry& entry) { add(m_backlog, entry); }
    void addTopic(const QString& name) { m_topics.insert(name); }
    void step();
    bool hasOnlyBacklog() const { return m_due.empty() && m_topics.isEmpty() && !m_isReadingDue; }
    bool isIdle() const { return hasOnlyBacklog() && m_backlog.empty() && !m_isReading; }

private:
    using Logs = Admin::TopicReader::Logs;
    /// An entry is in one queue at a time, which alone can have it removed.
    using Entries = QList<GroupEntry*>;
    using Drafts = QList<std::pair<GroupEntry*, GroupDraft>>;

    static void add(std::deque<GroupEntry*>& queue, GroupEntry& entry);
    void readGroups(const Entries& entries, const QSet<QString>& topics, const Logs& starts);
    void readEnds(const Entries& entries, QList<Admin::GroupAnswer> answers, QSet<QString> topics, const Logs& starts);
    void finish(Drafts drafts, const Logs& starts, const std::optional<Logs>& logs);
    void doubt(GroupEntry& entry, const GroupReading& reading);
    void record(GroupEntry& entry, GroupReading reading, Update& update);

    Parts m_parts;
    Kind m_kind;
    std::deque<GroupEntry*> m_due;
    std::deque<GroupEntry*> m_backlog;
    QSet<QString> m_topics;
    qsizetype m_passSize;
    SteadyTime m_passStartedAt;
    SteadyTime m_restsUntil;
    bool m_isReading = false;
    bool m_isReadingDue = false;
};
}
