#include "grouprowmodel.h"

namespace groupscope {
GroupRowModel::GroupRowModel(const Workspace& workspace, QObject* parent)
    : RowModel(parent)
    , m_workspace(workspace)
    , m_changed(workspace.groups().keyBegin(), workspace.groups().keyEnd())
{
    connect(&workspace, &Workspace::groupsChanged, this, [this](const QStringList& ids) {
        for (const QString& id : ids)
            m_changed.insert(id);
    });
    connect(&workspace, &Workspace::ticked, this, &GroupRowModel::repaint);
}

void GroupRowModel::refresh()
{
    if (m_changed.isEmpty())
        return;
    QList<Item> items;
    QStringList gone;
    for (const QString& id : std::exchange(m_changed, {})) {
        GroupSummaryPtr group = m_workspace.groups().value(id);
        if (const Listing listing = group ? listingOf(*group) : Unlisted; listing == Unlisted)
            gone.append(id);
        else
            items.append({.key = id, .searchText = id, .isFolded = listing == Folded, .value = std::move(group)});
    }
    updateItems(std::move(items), gone);
}
}
