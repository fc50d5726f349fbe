#pragma once

#include "models/workspace/alertservice.h"
#include "tablemodel.h"

namespace groupscope {
/// Past and open alerts, newest first.
class AlertModel : public RowModel<Alert>
{
    Q_OBJECT

public:
    explicit AlertModel(const AlertService& alerts, QObject* parent = nullptr);

    void refresh();

private:
    const AlertService& m_alerts;
};
}
