#pragma once

#include "journal.h"
#include "resetrequest.h"

namespace groupscope {
/// Works out what a change would do. It only reads, and reads each thing once for all groups.
class ChangePlanner
{
    Q_DECLARE_TR_FUNCTIONS(ChangePlanner)

public:
    /// Records that the user has agreed to leave unprocessed.
    struct Skipped
    {
        TopicPartition partition;
        qint64 from = 0;
        qint64 until = 0;
    };

    static ChangePlans reset(ClusterEditor& editor, ResetRequest request);
    /// Refuses if the commit has moved so that other records would be skipped, or some read again.
    static ChangePlans skip(ClusterEditor& editor, const QString& group, const Skipped& skipped,
                            const QString& description);
    static ChangePlans deleteOffsets(ClusterEditor& editor, const QString& group, const QString& topic);
    static ChangePlans deleteGroups(ClusterEditor& editor, const QStringList& groups);
    static ChangePlans undo(ClusterEditor& editor, const JournalEntry& entry);

private:
    using Outcome = std::expected<void, QString>;
    using Targets = QMap<TopicPartition, OffsetsFile::Row>;

    static ChangePlans begin(ClusterEditor& editor, ChangePlan::Kind kind, const QStringList& groups,
                             const QString& description, ResetRequest::Existence existence = ResetRequest::MustExist);
    static Outcome checkGroup(ChangePlan& plan);
    static void addRow(ChangePlan& plan, const TopicPartition& partition);
    /// Gives each row its log.
    static ChangePlans withLogs(ClusterEditor& editor, QList<ChangePlan> plans);
    static bool givesOffsets(const ResetRequest& request);
    static Outcome gatherGiven(ClusterEditor& editor, ResetRequest& request);
    static void noteCreation(ChangePlan& plan, const ResetRequest& request);
    /// The partitions that a request names for every group.
    static std::expected<Targets, QString> sharedTargets(ClusterEditor& editor, const ResetRequest& request);
    /// Adds the plans' rows, and returns the offsets that were given for each.
    static std::expected<QList<Targets>, QString> chooseTargets(ClusterEditor& editor, const ResetRequest& request,
                                                                QList<ChangePlan>& plans);
    static ChangePlans aimAll(ClusterEditor& editor, const ResetRequest& request, QList<ChangePlan> plans,
                              const QList<Targets>& targets);
    static Outcome aim(ChangeRow& row, const ResetRequest& request, qint64 given);
    static void keepPartsOfTopics(ChangePlan& plan);
    static void judgeUndo(ChangePlan& plan, const ChangePlan& undone);
};
}
