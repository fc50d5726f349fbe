#pragma once

#include "models/workspace/workspace.h"
#include "tablemodel.h"

namespace groupscope {
/// Where one group stands on a topic.
struct TopicGroupRow
{
    GroupSummaryPtr group;
    Total total;
    int members = 0; ///< Those that hold a partition of the topic.
    std::optional<LogBar> position;
};

/// The groups that read one topic, each placed on the same log by its own lag.
class TopicGroupModel : public RowModel<TopicGroupRow>
{
    Q_OBJECT

public:
    enum Column : quint8 { Name, Status, Members, Position, Lag };

    explicit TopicGroupModel(const Workspace& workspace, QObject* parent = nullptr);
    /// `partition` narrows the log from the whole topic to one partition.
    void refresh(const QString& topic, std::optional<int> partition);
    qint64 barWindow() const { return m_barWindow; }

private:
    const Workspace& m_workspace;
    qint64 m_barWindow = 1;
};
}
