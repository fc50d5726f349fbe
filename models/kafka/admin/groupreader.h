#pragma once

#include "grouprequests.h"

namespace groupscope::Admin {
/// A group to read, with what is known of it.
struct GroupQuestion
{
    QString id;
    int coordinator = NoBroker;
    std::optional<ListedGroup> listed = {};
};

/// A group's members and commits. If either had no answer, neither has.
struct GroupAnswer
{
    QString id;
    int coordinator = NoBroker;
    Result<GroupDescription> description = {};
    Result<GroupCommits> commits = {};
};

/// How to read groups.
struct GroupReadOptions
{
    Duration patience {}; ///< For a coordinator that is loading, or is yet to be elected.
    bool hasOffsetsTopic = true; ///< Without one no broker coordinates anything, and no group exists.
    bool trustsListing = false; ///< A group that is listed as Empty need not be described.
    CommitDetail detail = CommitDetail::Offsets;
};

/// Reads groups from their coordinators, and looks for those that have moved or were never listed by asking every
/// broker. FindCoordinator would make a new cluster create its offsets topic.
void readGroups(ClusterClient& client, QList<GroupQuestion> questions, const GroupReadOptions& options,
                std::function<void(QList<GroupAnswer>)> done);
}
