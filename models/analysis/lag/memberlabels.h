#pragma once

#include "models/cluster/readings.h"

#include <QHash>

namespace groupscope {
/// Kafka writes a member's address as "/10.0.0.7".
QString hostOf(const Member& member);

/// For each member, the shortest thing that tells it apart: its instance id, its client id, that
/// with its host, or that with the end of its member id.
QStringList labelMembers(const QList<Member>& members);
QMap<QString, QString> labelsById(const QList<Member>& members);

/// Gives the members of one group colour numbers that last. Fed the group's readings in order, it
/// lets a restarted client keep its number, if something singles that client out.
class MemberColours
{
public:
    void meet(const QList<Member>& members);
    /// -1 for a member never met.
    int colourOf(const QString& memberId) const { return m_byMember.value(memberId, -1); }

private:
    QList<Member> m_current;
    QHash<QString, int> m_byMember;
    QHash<QString, int> m_byClient;
    QList<int> m_lastUsed; ///< By colour: the meeting at which a member last had it.
    int m_meetings = 0;
};
}
