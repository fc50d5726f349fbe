#pragma once

#include "models/kafka/admin/groupreader.h"
#include "models/kafka/admin/topicreader.h"

namespace groupscope {
/// A group's members and commits, before the logs that go with them have been read.
struct GroupDraft
{
    Q_DECLARE_TR_FUNCTIONS(GroupDraft)

public:
    using Logs = Admin::TopicReader::Logs;

    /// `before` is the group's last reading, and `mayBeUnlisted` says that the listing was not whole.
    static GroupDraft of(Admin::GroupAnswer answer, const std::optional<Admin::ListedGroup>& listed,
                         const GroupReadingPtr& before, bool mayBeUnlisted);

    /// The coordinator gave no answer, so this says nothing new about the group.
    bool isUnanswered() const { return reading.commitsFault == Fault::NoAnswer; }
    GroupReading pairWith(const Logs& logs, const GroupReadingPtr& before) &&;

    GroupReading reading; ///< Without its time and its topics.
    Admin::Commits commits; ///< Has a key for every topic that the group's rows come from.
    QMap<QString, QList<qint64>> shareLags = {};
};

/// Whether a reading shows something that a race between two reads could also explain.
/// `starts` were read before its commits.
bool needsSecondReading(const GroupReading& reading, const GroupDraft::Logs& starts, const GroupReadingPtr& before);
}
