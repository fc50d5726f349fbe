#pragma once

#include "groupevent.h"

namespace groupscope {
/// A reading, and the stretch of time in which every poll said the same.
template<typename Reading>
struct ReadingSpan
{
    std::shared_ptr<const Reading> reading;
    Time from;
    Time until;
    bool joined = false; ///< False after a gap, in which nobody knows what happened.
    Boxed<ClockDoubt> doubt = {}; ///< History sets it, on the readings of this run.

    /// When the reading was last known to hold, for someone looking at `time`.
    Time seenAt(Time time) const { return std::min(until, time); }
};

/// A piece of one cluster's history, as it is stored and as it comes back. Each list is oldest first.
struct HistorySlice
{
    QString clusterId;
    QList<ReadingSpan<BrokersReading>> brokers;
    QList<ReadingSpan<TopicReading>> topics;
    QList<ReadingSpan<GroupReading>> groups;
    QList<GroupEvent> events;
    QList<LogStatus> logs;
    std::optional<ClockDoubt> doubt = {};
    std::optional<Time> storedSince = {}; ///< The file that it comes from reaches back so far.
    bool isSparse = false; ///< It has too little to show these groups, and the file has the rest.

    bool isEmpty() const
    {
        return brokers.isEmpty() && topics.isEmpty() && groups.isEmpty() && events.isEmpty() && logs.isEmpty();
    }
    void append(const HistorySlice& later);
    /// Changes the times that our own clock gave, and leaves those that came from the cluster.
    void restamp(const std::function<Time(Time)>& change);
    /// For what a source reports after `step`, some of which it read before.
    void correct(const ClockStep& step, Time now);
    /// Estimates lead up to the start of the run, which a fast clock puts in the future.
    void dropEstimatesAfter(Time now);
};

/// Readings and events that became ready together.
struct Update
{
    QString clusterId;
    QList<BrokersReadingPtr> brokers = {};
    QList<TopicReadingPtr> topics = {};
    QList<GroupReadingPtr> groups = {};
    QList<GroupEvent> events = {};
    QList<LogStatus> logs = {};

    HistorySlice toSlice() const;
};
}
