#include "retentionmargin.h"

namespace groupscope {
RetentionLimits RetentionLimits::of(const GroupReading& group, const QString& topic)
{
    const GroupTopic* found = group.topic(topic);
    if (!found)
        return {};
    const QMap<QString, QString>& settings = found->log->settings->values;
    if (!settings.value(u"cleanup.policy"_s).contains("delete"_L1))
        return {};
    return {settings.value(u"retention.ms"_s).toDouble() / 1000, settings.value(u"retention.bytes"_s).toDouble()};
}

RetentionMargin::RetentionMargin(const PartitionRow& row, const RetentionLimits& limits, GroupHistory past, Time seenAt)
{
    const GroupTopic* topic = past.back().reading->topic(row.key.topic);
    if (!topic || !row.timeLag || !row.start || !row.committed)
        return;
    if (limits.seconds > 0 && row.timeLag->method != Wait::AtLeast)
        m_secondsByAge = limits.seconds - toSeconds(row.timeLag->length);

    const double recordBytes = topic->log->sizes->value(row.key.partition).bytesPerOffset().value_or(0);
    if (limits.bytes > 0 && recordBytes > 0)
        m_offsetsBySize = limits.bytes / recordBytes - double(row.end.value_or(0) - *row.committed);

    const auto first = size_t(
        std::ranges::lower_bound(past.first(past.size() - 1), seenAt - 6h, {}, &ReadingSpan<GroupReading>::until)
        - past.begin());
    // Retention goes by whole segments, so a short look says little.
    const Duration watched = seenAt - past[first].from;
    const auto then = watched < 30min || past[first].reading->isEstimate
        ? std::nullopt
        : PartitionHistory(past, *topic, row.key.partition).at(first);
    if (then)
        m_startRate = double(*row.start - then->log.start) / toSeconds(watched);
    m_offsetsFromStart = double(*row.committed - *row.start);
}

std::optional<Duration> RetentionMargin::timeLeft(double keptUp, double writeRate) const
{
    double seconds = m_secondsByAge ? *m_secondsByAge / (1 - keptUp) : qInf();
    if (const double growth = (1 - keptUp) * writeRate; m_offsetsBySize && growth > 0)
        seconds = std::min(seconds, *m_offsetsBySize / growth);
    if (const double closing = m_startRate.value_or(0) - keptUp * writeRate; closing > 0)
        seconds = std::min(seconds, m_offsetsFromStart / closing);
    return seconds < toSeconds(90 * 24h) ? std::optional(fromSeconds(std::max(0.0, seconds))) : std::nullopt;
}
}
