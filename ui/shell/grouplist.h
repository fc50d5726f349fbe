#pragma once

#include "models/items/groupmodel.h"

#include <QListView>

namespace groupscope {
/// The sidebar's groups: a mark, a name, a status and a sparkline each.
class GroupList : public QListView
{
    Q_OBJECT

public:
    explicit GroupList(GroupModel& table);
    /// Empty if no group is open.
    void setOpenGroup(const std::optional<QString>& id);

signals:
    void linkActivated(const Link& link);

private:
    class Delegate;

    GroupModel& m_table;
    std::optional<QString> m_openGroup;
};
}
