#include "watchlist.h"

namespace groupscope {
Hints WatchList::hints() const
{
    Hints all;
    all.namedGroups = m_named;
    all.pastGroups = m_named + QSet(m_followed.begin(), m_followed.end());
    for (const Hints& hints : m_hints)
        all.add(hints);
    all.pastGroups -= m_cancelled;
    return all;
}

void WatchList::watch(const QObject* view, const Hints& hints)
{
    if (!m_hints.contains(view)) {
        connect(view, &QObject::destroyed, this, [this, view] {
            m_hints.remove(view);
            emit changed();
        });
    }
    const Hints before = std::exchange(m_hints[view], hints);
    for (const QString& id : hints.openGroups - before.openGroups - m_cancelled)
        follow(id);
    if (before != hints)
        emit changed();
}

void WatchList::setNamedGroups(const QSet<QString>& ids)
{
    m_named = ids;
    emit changed();
}

void WatchList::follow(const QString& id)
{
    constexpr qsizetype MostFollowed = 8;
    m_cancelled.remove(id);
    m_followed.removeOne(id);
    m_followed.append(id);
    if (m_followed.size() > MostFollowed)
        emit unfollowed(m_followed.takeFirst());
    emit changed();
}

void WatchList::cancel(const QString& id)
{
    m_cancelled.insert(id);
    m_followed.removeOne(id);
    emit unfollowed(id);
    emit changed();
}
}
