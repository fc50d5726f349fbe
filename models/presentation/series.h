#pragma once

#include <QList>
#include <QString>

namespace groupscope {
/// One line of a chart. Times are seconds since the epoch; a NaN value is a gap.
struct Series
{
    enum Look : quint8 { Total, Partial, Member, Partition, Rest, In, Out, Seconds };

    QString key; ///< The same from one refresh to the next.
    QString label;
    Look look = Total;
    int colour = -1;
    QList<double> times = {};
    QList<double> values = {};

    /// NaN in a gap and outside the line.
    double valueAt(double time) const;
};
}
