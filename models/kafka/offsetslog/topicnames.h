#pragma once

#include "models/cluster/groupevent.h"

#include <QCoreApplication>
#include <QHash>

namespace groupscope {
/// Puts names in place of the topic ids that the offsets log uses. It keeps every pair that it
/// learns, because a broker forgets a deleted topic's.
class TopicNames
{
    Q_DECLARE_TR_FUNCTIONS(TopicNames)

public:
    void learn(const QHash<QString, QString>& byMarkedId) { m_names.insert(byMarkedId); }
    void learn(const TopicReading& topic);

    bool knowsAllOf(const GroupEvent& event) const;
    void resolve(GroupEvent& event) const;
    void resolve(Member& member) const;

private:
    void resolve(QList<TopicPartition>& partitions) const;

    QHash<QString, QString> m_names;
};
}
