#pragma once

#include "journal.h"
#include "resetrequest.h"

namespace groupscope {
/// Works out what a change would do. It only reads.
class ChangePlanner
{
    Q_DECLARE_TR_FUNCTIONS(ChangePlanner)

public:
    static ChangePlans reset(ClusterEditor& editor, ResetRequest request);
    static ChangePlans deleteOffsets(ClusterEditor& editor, const QString& group, const QString& topic);
    static ChangePlans deleteGroups(ClusterEditor& editor, const QStringList& groups);
    static ChangePlans undo(ClusterEditor& editor, const JournalEntry& entry);

private:
    using Plan = std::expected<ChangePlan, QString>;
    using Outcome = std::expected<void, QString>;
    using Targets = QMap<TopicPartition, OffsetsFile::Row>;

    static Plan begin(ClusterEditor& editor, ChangePlan::Kind kind, const QString& group, const QString& description);
    static Plan resetOne(ClusterEditor& editor, const ResetRequest& request, const QString& group);
    static Outcome gatherGiven(ClusterEditor& editor, ResetRequest& request);
    static std::expected<Targets, QString> chooseTargets(ClusterEditor& editor, const ResetRequest& request,
                                                         const ChangePlan& plan);
    /// Adds a row for each partition, with its commit and its log.
    static Outcome addRows(ClusterEditor& editor, ChangePlan& plan, const QList<TopicPartition>& partitions);
    static Outcome aim(ChangeRow& row, const ResetRequest& request, qint64 given);
    static void judgeUndo(ChangePlan& plan, const ChangePlan& undone);
};
}
