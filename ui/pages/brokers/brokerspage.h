#pragma once

#include "models/items/brokermodel.h"
#include "models/items/topicpartitionmodel.h"
#include "ui/pages/page.h"

namespace groupscope {
/// The brokers, and the partitions that are offline or under-replicated.
class BrokersPage : public Page
{
    Q_OBJECT

public:
    explicit BrokersPage(Workspace& workspace);

    void refresh() override;
    Header header() const override;

private:
    BrokerModel m_brokers;
    TopicPartitionModel m_ailing;
    TableView* m_brokerView;
    TableView* m_ailingView;
};
}
