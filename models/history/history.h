#pragma once

#include "ageclock.h"
#include "eventlog.h"
#include "focus.h"
#include "models/cluster/source.h"
#include "timeline.h"

#include <QHash>

namespace groupscope {
struct ThinningRule;

/// What was read from one cluster, by time.
class History
{
public:
    static constexpr size_t Parts = 60;
    static constexpr Duration Reach = 168h;
    static constexpr Duration ShortReach = 25h;
    static constexpr qint64 DefaultBudget = qint64(256) << 20;

    explicit History(qint64 budgetBytes = DefaultBudget);

    void add(const HistorySlice& past);
    void add(const Update& update) { add(update.toSlice()); }
    /// Moves this run's readings and sampled events with the clock, so that no interval between them changes.
    void follow(const ClockStep& step);
    /// Thins the old readings of one part of the groups and topics, so that no call takes long.
    /// The newest reading of each stays. Over budget, the next pass through the parts thins harder.
    /// Gives the groups that were deleted so long ago that no reading of them is left.
    QStringList thinNextPart(const AgeClock& ages, const Focus& focus = {});
    /// Thins every part, and again until all of it fits.
    void thinToBudget(const AgeClock& ages);
    /// The readings of `past`, thinned to one in each period.
    static HistorySlice summaryOf(const HistorySlice& past, Duration period);
    /// The same, by their distance from `time`, and only as far as it takes to fit into `bytes`, if any. With `focus`,
    /// what does not fit ends up no thinner than memory keeps all that is not shown, and its rests just as thin.
    static HistorySlice thinnedAround(HistorySlice past, Time time, std::optional<qint64> bytes,
                                      const std::optional<Focus>& focus);
    /// As of the last thinning.
    qint64 estimatedBytes() const;
    /// Whether what is not shown has been thinned harder than the rest.
    bool isSparse() const { return m_isSparse; }

    const Timeline<BrokersReading>& brokers() const { return m_brokers; }
    const QHash<QString, GroupTimeline>& groups() const { return m_groups; }
    const QHash<QString, TopicTimeline>& topics() const { return m_topics; }
    const QHash<QString, EventLog>& events() const { return m_events; }

    /// Those with readings or events.
    QSet<QString> groupIds() const
    {
        return QSet(m_groups.keyBegin(), m_groups.keyEnd()) + QSet(m_events.keyBegin(), m_events.keyEnd());
    }
    /// Everything known of one group or topic at `time`; empty if nothing is.
    GroupHistory group(const QString& id, Time time) const;
    TopicHistory topic(const QString& name, Time time) const;
    /// Enough to show every moment from `from` to `to`. With `onlyGroup`, that group and its topics.
    HistorySlice slice(Time from, Time to, const std::optional<QString>& onlyGroup = {}) const;
    /// Only these groups and topics. It shares their readings and events, so it costs little. It is never thinned.
    History part(const QStringList& groups, const QStringList& topics) const;
    /// The time of the oldest reading or event, here or in the file that it was loaded from.
    std::optional<Time> beginning() const { return m_beginning; }
    /// Readings before this have been dropped to stay within the budget.
    Time droppedUntil() const { return m_droppedUntil; }

private:
    void thinOutOfTurn(const ThinningRule& rule);
    void endPass(Time horizon, const Focus& focus);
    /// Gives the bytes that are left.
    qint64 thinAll(const std::function<Grain(TimeSpan)>& grainOf, const std::optional<Focus>& focus = {});

    qint64 m_budget;
    int m_coarseness = 0; ///< Each step halves the detail, or once there is little left, the reach.
    int m_othersCoarseness = 0;
    bool m_isSparse = false;
    size_t m_nextPart = 0;
    std::array<QSet<QString>, Parts> m_partNames; ///< Of groups and topics alike.
    std::array<qint64, Parts> m_partBytes {};
    /// Groups and topics that have filled their room while memory is short. They are thinned out of turn, but only
    /// after a call in which they were not yet due, since a group's rate is taken from its last two readings.
    QSet<QString> m_fullNames;
    QSet<QString> m_dueNames;
    qint64 m_othersBytes = 0; ///< So far in this pass.
    Timeline<BrokersReading> m_brokers;
    QHash<QString, GroupTimeline> m_groups;
    QHash<QString, TopicTimeline> m_topics;
    QHash<QString, EventLog> m_events;
    std::optional<Time> m_beginning;
    Time m_droppedUntil = Time::min();
    Boxed<ClockDoubt> m_doubt;
};
}
