#pragma once

#include "models/cluster/source.h"

namespace groupscope {
/// What a source is asked to read: what the views show, the groups added by name, and the groups opened last, which
/// it follows in the offsets log.
class WatchList : public QObject
{
    Q_OBJECT

public:
    Hints hints() const;
    /// Says what one view shows; the hint ends with the view.
    void watch(const QObject* view, const Hints& hints);

    const QSet<QString>& namedGroups() const { return m_named; }
    void setNamedGroups(const QSet<QString>& ids);

    /// Most recently opened last.
    const QStringList& followedGroups() const { return m_followed; }
    /// Opening a group follows it, unless that was cancelled. This starts it anyway, or again.
    void follow(const QString& id);
    void cancel(const QString& id);
    bool isCancelled(const QString& id) const { return m_cancelled.contains(id); }

signals:
    void changed();
    void unfollowed(const QString& id);

private:
    QHash<const QObject*, Hints> m_hints;
    QSet<QString> m_named;
    QStringList m_followed;
    QSet<QString> m_cancelled;
};
}
