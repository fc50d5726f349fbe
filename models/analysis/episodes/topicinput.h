#pragma once

#include "episode.h"

namespace groupscope {
/// How much had been written to one topic at each time, from polls and from the estimates of the groups that read it.
class TopicInput
{
public:
    /// Takes readings in any order. The next one is due within `freshFor`.
    void add(const TopicReading& reading, Time time, Duration freshFor, Evidence evidence);
    /// The bursts of input and its halts. After this, readings that are older than half an hour or so change nothing.
    const QList<Episode>& episodes(const QString& topic, TimeSpan range);

private:
    struct Point
    {
        Time at;
        qint64 written = 0;
        Time freshUntil;
        Evidence evidence = Evidence::Sampled;
    };
    /// Without a gap.
    using Points = std::span<const Point>;

    static double rateOver(Points points);
    static Points windowFrom(Points points, size_t first);
    static void findBursts(Points points, QList<Episode>& found);
    static void findHalts(Points points, QList<Episode>& found);

    void settle();

    std::vector<Point> m_points;
    QList<Episode> m_found;
    Time m_settledUntil = Time::min(); ///< What began before this is not looked for again.
    size_t m_lookedAt = 0; ///< How many of the points.
};
}
