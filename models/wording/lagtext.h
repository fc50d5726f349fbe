#pragma once

#include "models/analysis/lag/grouplag.h"

#include <QCoreApplication>

namespace groupscope {
/// Lag in words, the same in the window and on the command line. Unknown is a word, never 0.
class LagText
{
    Q_DECLARE_TR_FUNCTIONS(LagText)

public:
    /// "310", "at most 10,000", "no commit", "ahead" or why it could not be read.
    static QString of(const PartitionRow& row);
    static QString of(const Total& total, const GroupReading& reading);
    /// "4 min 12 s", "at least 8 s" or "unknown".
    static QString of(const std::optional<TimeLag>& lag);
    /// The same where room is short, with "≥ 8 s".
    static QString brief(const std::optional<TimeLag>& lag);
    /// How a time lag is known.
    static QString method(const std::optional<TimeLag>& lag);
    /// "12 min" or "not catching up".
    static QString catchUp(Duration time);
    /// "2 partitions left out"; empty if the total is whole or unknown.
    static QString leftOut(const Total& total);
    /// What the row's flags mean for it, such as "990 ahead of the log end".
    static QString note(const PartitionRow& row);
    /// "5 members, 4 partitions: one has nothing to do"; empty if all have work.
    static QString noRows();
    static QString idleMembers(const GroupLag& group);
    static QString state(const GroupReading& reading);
    /// The labels of the members that hold the row; of many, the first few.
    static QString owners(const GroupLag& group, const PartitionRow& row);
    /// What an internal topic is to a Streams application; empty for any other.
    static QString role(const Topology& topology, const QString& topic);
    static QString tasks(const Tasks& tasks);
    static QString protocol(GroupType type);
    static QString protocol(const GroupReading& reading);
};
}
