#pragma once

#include "models/base/clock.h"

#include <QList>

namespace groupscope {
/// One line over time, for a report.
struct ReportChart
{
    /// With a heading, and an upright line for each mark.
    QString toHtml(TimeSpan range, const QList<Time>& marks) const;
    /// One character for each value, for where no picture can go.
    QString toBlocks() const;
    /// At least 1.
    double peak() const;

    QString title;
    bool isOfSeconds = false;
    QList<double> times = {}; ///< In seconds since the epoch; a NaN value is a gap.
    QList<double> values = {};
};
}
