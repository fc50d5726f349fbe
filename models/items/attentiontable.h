#pragma once

#include "models/workspace/workspace.h"
#include "tablemodel.h"

/// The groups that need attention, most urgent first, each with its evidence.
class AttentionTable : public RowTable<GroupSummary>
{
    Q_OBJECT

public:
    explicit AttentionTable(const Workspace& workspace, QObject* parent = nullptr);
    void refresh();

private:
    const Workspace& m_workspace;
};
