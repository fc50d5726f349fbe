#pragma once

#include "models/items/groupmodel.h"
#include "ui/pages/page.h"

class QPushButton;

namespace groupscope {
class ChangeService;

/// Every group of the cluster, with its verdict and its lag.
class GroupsPage : public Page
{
    Q_OBJECT

public:
    GroupsPage(Workspace& workspace, ChangeService& changes);

    void refresh() override;
    Header header() const override;
    Hints hints() const override;

private:
    void askForName();

    GroupModel m_table;
    TableView* m_view;
    QPushButton* m_dormant;
};
}
