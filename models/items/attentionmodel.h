#pragma once

#include "grouprowmodel.h"

namespace groupscope {
/// The groups that need attention, most urgent first, each with its evidence.
class AttentionModel : public GroupRowModel
{
    Q_OBJECT

public:
    explicit AttentionModel(const Workspace& workspace, QObject* parent = nullptr);

private:
    Listing listingOf(const GroupSummary& group) const override { return group.needsAttention ? Listed : Unlisted; }
};
}
