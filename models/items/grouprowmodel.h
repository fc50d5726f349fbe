#pragma once

#include "models/workspace/workspace.h"
#include "tablemodel.h"

namespace groupscope {
/// A table with a row for each of some groups of a workspace. It touches only the rows whose groups have changed.
class GroupRowModel : public RowModel<GroupSummary>
{
public:
    explicit GroupRowModel(const Workspace& workspace, QObject* parent = nullptr);

    void refresh();

protected:
    enum Listing : quint8 { Unlisted, Folded, Listed };

    virtual Listing listingOf(const GroupSummary& group) const = 0;

    const Workspace& m_workspace;

private:
    QSet<QString> m_changed;
};
}
