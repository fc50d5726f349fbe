#pragma once

#include "models/workspace/openclusters.h"
#include "tablemodel.h"

/// Past and open alerts, newest first.
class AlertModel : public RowModel<Alert>
{
    Q_OBJECT

public:
    explicit AlertModel(const OpenClusters& desk, QObject* parent = nullptr);

    void refresh();

private:
    const OpenClusters& m_desk;
};
