#pragma once

#include "models/workspace/workspace.h"
#include "tablemodel.h"

namespace groupscope {
/// The groups that need attention, most urgent first, each with its evidence.
class AttentionModel : public RowModel<GroupSummary>
{
    Q_OBJECT

public:
    explicit AttentionModel(const Workspace& workspace, QObject* parent = nullptr);
    void refresh();

private:
    const Workspace& m_workspace;
};
}
