#include "sharestaterecord.h"

#include <map>
#include <set>

namespace groupscope {
namespace {
/// Sorted, without overlap, and from `start` on.
QList<DeliveredRange> combined(const QList<DeliveredRange>& ranges, qint64 start)
{
    using Standing = std::pair<int, DeliveredRange::State>;
    // By the offset at which each begins, or before which it ends.
    std::multimap<qint64, std::pair<Standing, bool>> edges;
    for (const DeliveredRange& range : ranges) {
        if (range.last < std::max(start, range.first))
            continue;
        edges.insert({std::max(start, range.first), {{range.deliveries, range.state}, true}});
        edges.insert({range.last + 1, {{range.deliveries, range.state}, false}});
    }
    QList<DeliveredRange> all;
    std::multiset<Standing> open;
    qint64 from = 0;
    for (const auto& [offset, edge] : edges) {
        if (offset > from && !open.empty()) {
            const auto [deliveries, state] = *open.rbegin();
            if (all.isEmpty() || all.last() != DeliveredRange {all.last().first, from - 1, state, deliveries})
                all.append({from, from, state, deliveries});
            all.last().last = offset - 1;
        }
        from = offset;
        if (edge.second)
            open.insert(edge.first);
        else
            open.erase(open.find(edge.first));
    }
    return all;
}
}

std::optional<ShareStateRecord> ShareStateRecord::decode(QByteArrayView key, QByteArrayView value)
{
    enum Type : quint8 { Snapshot, Update };
    ByteReader name(key);
    const auto type = name.number<qint16>();
    ShareStateRecord record;
    record.group = name.text();
    record.topicId = Protocol::idText(name.take(sizeof(Protocol::Uuid)));
    record.partition = name.number<qint32>();
    record.isWhole = type == Snapshot || value.isNull();
    if (!name.isSound() || (type != Snapshot && type != Update))
        return {};
    if (value.isNull())
        return record;

    ByteReader in(value);
    in.require(in.number<qint16>() == 0);
    in.setFlexible(true);
    in.take((type == Snapshot ? 3 : 2) * sizeof(qint32));
    record.startOffset = in.number<qint64>();
    in.take(type == Snapshot ? 2 * sizeof(qint64) : 0);
    in.array([&] {
        const DeliveredRange range {in.number<qint64>(), in.number<qint64>(), DeliveredRange::State(in.number<qint8>()),
                                    in.number<qint16>()};
        in.require(range.first >= 0 && range.last < std::numeric_limits<qint64>::max());
        record.ranges.append(range);
        in.skipTags();
    });
    return in.isSound() ? std::optional(std::move(record)) : std::nullopt;
}

void ShareStateRecord::add(const ShareStateRecord& next)
{
    startOffset = next.isWhole ? next.startOffset : std::max(startOffset, next.startOffset);
    ranges = combined(next.isWhole ? next.ranges : ranges + next.ranges, startOffset);
}
}
