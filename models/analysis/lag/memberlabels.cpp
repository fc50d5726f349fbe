#include "memberlabels.h"

#include <algorithm>

namespace groupscope {
namespace {
// The palette's well-separated colours; a departed member's is reused only once all have been.
constexpr int DistinctColours = 10;

QMap<QString, int> tally(const QStringList& names)
{
    QMap<QString, int> counts;
    for (const QString& name : names)
        ++counts[name];
    return counts;
}

/// Empty where nothing but the member id singles the member out.
QStringList clientNames(const QList<Member>& members)
{
    QStringList names;
    // Streams names a thread's consumer after the thread.
    constexpr auto Suffix = "-consumer"_L1;
    for (const Member& member : members) {
        const bool hasSuffix = !member.processId.isEmpty() && member.clientId.endsWith(Suffix);
        names.append(member.instanceId.isEmpty() ? member.clientId.chopped(hasSuffix ? Suffix.size() : 0)
                                                 : member.instanceId);
    }
    const QMap<QString, int> plain = tally(names);
    for (qsizetype i = 0; i < names.size(); ++i) {
        if (names[i].isEmpty() || plain[names[i]] > 1)
            names[i] = names[i].isEmpty() ? hostOf(members[i]) : names[i] + u'@' + hostOf(members[i]);
    }
    const QMap<QString, int> withHosts = tally(names);
    for (QString& name : names) {
        if (withHosts[name] > 1)
            name.clear();
    }
    return names;
}
}

QString hostOf(const Member& member)
{
    return member.host.sliced(member.host.lastIndexOf(u'/') + 1);
}

QStringList labelMembers(const QList<Member>& members)
{
    QStringList names = clientNames(members);
    if (!names.contains(QString()))
        return names;
    qsizetype longestId = 0;
    for (const Member& member : members)
        longestId = std::max(longestId, member.id.size());
    for (qsizetype length = 4;; length += 2) {
        QStringList labels = names;
        for (qsizetype i = 0; i < labels.size(); ++i) {
            if (labels[i].isEmpty())
                labels[i] = u"%1 …%2"_s.arg(members[i].clientId, members[i].id.right(length)).trimmed();
        }
        if (tally(labels).size() == labels.size() || length >= longestId)
            return labels;
    }
}

QMap<QString, QString> labelsById(const QList<Member>& members)
{
    const QStringList labels = labelMembers(members);
    QMap<QString, QString> byId;
    for (qsizetype i = 0; i < members.size(); ++i)
        byId.insert(members[i].id, labels[i]);
    return byId;
}

void MemberColours::meet(const QList<Member>& members)
{
    if (std::ranges::equal(members, m_current, {}, &Member::id, &Member::id))
        return;
    m_current = members;
    ++m_meetings;
    const QStringList names = clientNames(members);
    QList<int> colours(members.size(), -1);
    const auto claim = [&](qsizetype member, int colour) {
        if (colours[member] >= 0 || colour < 0 || m_lastUsed[colour] == m_meetings)
            return;
        colours[member] = colour;
        m_lastUsed[colour] = m_meetings;
    };
    for (qsizetype i = 0; i < members.size(); ++i)
        claim(i, colourOf(members[i].id));
    for (qsizetype i = 0; i < members.size(); ++i)
        claim(i, m_byClient.value(names[i], -1));

    m_lastUsed.resize(std::max({m_lastUsed.size(), members.size(), qsizetype(DistinctColours)}));
    for (qsizetype i = 0; i < members.size(); ++i) {
        if (colours[i] < 0)
            claim(i, int(std::ranges::min_element(m_lastUsed) - m_lastUsed.begin()));
        m_byMember.insert(members[i].id, colours[i]);
        if (!names[i].isEmpty())
            m_byClient.insert(names[i], colours[i]);
    }
}
}
