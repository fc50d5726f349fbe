#pragma once

#include "models/analysis/rebalances/rebalancehistory.h"
#include "models/wording/findingtext.h"
#include "reportchart.h"

namespace groupscope {
/// One group over a range of time, as a web page that needs nothing else.
struct IncidentReport
{
    Q_DECLARE_TR_FUNCTIONS(IncidentReport)

public:
    QByteArray toHtml() const;

    QString group;
    QString cluster;
    TimeSpan range;
    QList<ReportChart> charts;
    QList<TimeSpan> estimated; ///< Where lag is rebuilt rather than polled.
    QList<std::pair<Time, GroupSummaryPtr>> verdicts; ///< Each change; null where nothing is known.
    GroupSummaryPtr worst;
    QList<FindingText> findings; ///< At the time of `worst`.
    QList<Rebalance> rebalances;
    QList<std::pair<Time, QString>> alerts;
};
}
