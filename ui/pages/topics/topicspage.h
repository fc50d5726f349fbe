#pragma once

#include "models/items/topicmodel.h"
#include "ui/pages/page.h"

namespace groupscope {
/// Every topic of the cluster, with its health and its write rate.
class TopicsPage : public Page
{
    Q_OBJECT

public:
    explicit TopicsPage(Workspace& workspace);

    void refresh() override;
    Header header() const override { return {tr("Topics")}; }
    Hints hints() const override;

private:
    TopicModel m_table;
    TableView* m_view;
};
}
