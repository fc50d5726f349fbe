#pragma once

#include "models/cluster/historyslice.h"

#include <QSet>

#include <mutex>

namespace groupscope {
/// The topics that followed groups subscribe to by name. The offsets log's thread tells, and the poller asks.
class Subscriptions
{
public:
    void take(const Update& update);
    QSet<QString> topicsOf(const QString& group) const;

private:
    mutable std::mutex m_mutex;
    QHash<QString, MemberStates> m_memberStates;
};
}
