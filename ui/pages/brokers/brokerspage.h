#pragma once

#include "models/items/brokertable.h"
#include "models/items/logtable.h"
#include "ui/pages/page.h"

class BrokersPage : public Page
{
    Q_OBJECT

public:
    explicit BrokersPage(Workspace& workspace);

    void refresh() override;
    Header header() const override;

private:
    BrokerTable m_brokers;
    LogTable m_ailing;
    TableView* m_brokerView;
    TableView* m_ailingView;
};
