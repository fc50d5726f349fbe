#pragma once

#include "clusterclient.h"
#include "models/cluster/clustereditor.h"

namespace groupscope::Admin {
/// A group as its coordinator lists it.
struct ListedGroup
{
    QString id;
    int coordinator = NoBroker;
    GroupType type = GroupType::Classic;
    GroupState state = GroupState::Unknown;
    bool canBeDescribed = true; ///< False for a type that is newer than this program.
    Boxed<QString> protocol = {}; ///< What it speaks, unless it is a group of consumers.

    bool operator==(const ListedGroup&) const = default;
};

/// One broker's answer to ListGroups.
struct ListedGroups
{
    QList<ListedGroup> groups;
    std::optional<QByteArray> bytes = {}; ///< As it came, unless it asked us to slow down.
};

/// A group's state and members, as its coordinator describes them.
struct GroupDescription
{
    GroupType type = GroupType::Classic;
    QString protocol = {};
    GroupState state = GroupState::Unknown;
    QString assignor = {};
    int epoch = NoEpoch;
    int assignmentEpoch = NoEpoch;
    QList<Member> members = {};
    bool membersKnown = true;
    Topology topology = {};
    bool isSimple = false; ///< It has never had a member.
};

/// By topic, then by partition number.
using Commits = QMap<QString, QList<Commit>>;

enum class CommitDetail : quint8 { Offsets, Stored };

/// A group's commits, in the one form that was asked for.
struct GroupCommits
{
    Commits offsets = {};
    StoredCommits stored = {};
    QMap<QString, QList<qint64>> shareLags = {}; ///< With the offsets of a share group.

    bool isEmpty() const { return offsets.isEmpty() && stored.isEmpty(); }
};

/// Gets one result for each group, in the order asked.
template<typename Value>
using EachGroup = std::function<void(QList<Result<Value>>)>;

/// A broker lists only the groups that it coordinates. If it says the same as in `last`, that is the reply.
void listGroups(ClusterClient& client, int broker, const ListedGroups& last, Reply<ListedGroups> reply);
/// A group that is not of the type given is described as Dead.
void describeGroups(ClusterClient& client, int broker, const QStringList& groups, GroupType type,
                    EachGroup<GroupDescription> done);
void readCommits(ClusterClient& client, int broker, const QStringList& groups, CommitDetail detail,
                 EachGroup<GroupCommits> done);
/// The same for share groups.
void readStartOffsets(ClusterClient& client, int broker, const QStringList& groups, CommitDetail detail,
                      EachGroup<GroupCommits> done);
}
