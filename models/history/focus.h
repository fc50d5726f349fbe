#pragma once

#include "models/base/clock.h"

#include <QSet>
#include <QStringList>

namespace groupscope {
/// What is being looked at, and so keeps its detail in memory.
struct Focus
{
    static constexpr qint64 UsualOthersBudget = 10 << 20;

    std::optional<Time> playhead = {};
    /// What the charts of the open groups and topics show.
    std::optional<TimeSpan> range = {};
    QStringList open = {};
    /// If set, all else keeps no events and only a sketch of readings beyond the short reach.
    std::optional<QStringList> onlyLongFor = {};
    /// If set, the groups and topics that are not among these share `othersBudget`, since a file has their detail.
    /// Far from now and from the playhead, all but the open ones are thinned as hard as those.
    std::optional<QSet<QString>> shown = {};
    qint64 othersBudget = UsualOthersBudget;
    /// Nothing in a recording is too old, and nothing is thinned while all of it fits.
    bool isRecording = false;

    bool shows(const QString& name) const { return !shown || shown->contains(name); }
    bool keepsLong(const QString& name) const { return !onlyLongFor || onlyLongFor->contains(name); }

    /// Within a minute of `time` it is zero.
    static Duration distance(Time time, TimeSpan span)
    {
        return std::max({Duration(0), time - span.to - 1min, span.from - time - 1min});
    }
};
}
