#pragma once

#include "models/workspace/desk.h"
#include "tablemodel.h"

/// Past and open alerts, newest first.
class AlertTable : public RowTable<Alert>
{
    Q_OBJECT

public:
    explicit AlertTable(const Desk& desk, QObject* parent = nullptr);

    void refresh();

private:
    const Desk& m_desk;
};
