#pragma once

#include "grouprowmodel.h"

namespace groupscope {
/// The groups of a cluster. Dormant ones are left out unless asked for, or searched for.
class GroupModel : public GroupRowModel
{
    Q_OBJECT

public:
    enum Column : quint8 { Name, Status, State, Protocol, Members, Lag, TimeBehind, CatchUp, WriteRate, Trend };

    explicit GroupModel(const Workspace& workspace, QObject* parent = nullptr);

private:
    Listing listingOf(const GroupSummary& group) const override { return group.isDormant ? Folded : Listed; }
};
}
