#pragma once

#include "groupdirectory.h"
#include "models/kafka/client/knownbrokers.h"
#include "models/kafka/client/topicoffsetsreader.h"

#include <QCoreApplication>

namespace groupscope {
/// A group's members and commits, before the logs that go with them have been read.
struct GroupDraft
{
    GroupReading reading; ///< Without its time and its topics.
    Request::Commits commits; ///< Has a key for every topic that the group's rows come from.
    GroupReadingPtr firstTry = {}; ///< Of a second try. Its log starts were read before these commits.

    /// The coordinator gave no answer, so this says nothing new about the group.
    bool isUnanswered() const { return reading.commitsFault == Fault::NoAnswer; }
    GroupReading pairWith(const TopicOffsetsReader::Logs& logs, const GroupReadingPtr& before) const;
};

/// Whether a reading shows something that a race between two reads could also explain.
bool needsSecondReading(const GroupReading& reading, const GroupReadingPtr& before);

/// Finds a group's coordinator, and reads the members and commits from it.
class GroupFetch : public std::enable_shared_from_this<GroupFetch>
{
    Q_DECLARE_TR_FUNCTIONS(GroupFetch)

public:
    struct Context
    {
        AdminClient& client;
        QList<int> brokers;
        bool hasOffsetsTopic = false;
        bool hasFullListing = false;
        bool trustListing = false; ///< A group listed as Empty need not be described.
        QSet<QString> subscribedTopics; ///< Where the offsets log has told of them.
    };
    using Done = std::function<void(GroupDraft)>;

    GroupFetch(QString id, GroupEntry entry, Context context, Done done);
    void start();

private:
    void ask();
    void readCommits();
    void answered();
    void finish();
    void fillFromDescription(GroupReading& reading) const;

    QString m_id;
    GroupEntry m_entry;
    Context m_context;
    Done m_done;
    int m_broker = NoBroker;
    int m_callsLeft = 0;
    std::optional<Request::Failure> m_silence; ///< From a broker that might be the coordinator.
    Request::Result<Request::GroupDescription> m_description;
    Request::Result<Request::Commits> m_commits;
};
}
