#pragma once

#include "models/workspace/workspace.h"
#include "tablemodel.h"

namespace groupscope {
/// The groups of a cluster. Dormant ones are left out unless asked for, or searched for.
class GroupModel : public RowModel<GroupSummary>
{
    Q_OBJECT

public:
    enum Column : quint8 { Name, Status, State, Protocol, Members, Lag, TimeBehind, CatchUp, WriteRate, Trend };

    explicit GroupModel(const Workspace& workspace, QObject* parent = nullptr);

    void refresh();

private:
    const Workspace& m_workspace;
};
}
