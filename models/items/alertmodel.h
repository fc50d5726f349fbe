#pragma once

#include "models/workspace/desk.h"
#include "tablemodel.h"

/// Past and open alerts, newest first.
class AlertModel : public RowModel<Alert>
{
    Q_OBJECT

public:
    explicit AlertModel(const Desk& desk, QObject* parent = nullptr);

    void refresh();

private:
    const Desk& m_desk;
};
