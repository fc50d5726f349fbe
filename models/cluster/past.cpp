#include "past.h"

namespace {
template<typename Reading>
QList<Stretch<Reading>> instants(const QList<std::shared_ptr<const Reading>>& readings)
{
    QList<Stretch<Reading>> stretches;
    stretches.reserve(readings.size());
    for (const auto& reading : readings)
        stretches.append({reading, reading->takenAt, reading->takenAt});
    return stretches;
}
}

void Past::append(const Past& later)
{
    clusterId = later.clusterId;
    brokers += later.brokers;
    topics += later.topics;
    groups += later.groups;
    events += later.events;
    logs += later.logs;
}

Past Update::toPast() const
{
    return {clusterId, instants(brokers), instants(topics), instants(groups), events, logs};
}
