#pragma once

#include "models/history/history.h"

#include <QObject>

namespace groupscope {
class HistoryStore;

/// One cluster's history in memory. It passes new readings on to the disk, and loads older ones from there.
class HistoryCache : public QObject
{
    Q_OBJECT

public:
    /// `store` may be null.
    HistoryCache(QString clusterId, HistoryStore* store);

    const History& history() const { return m_history; }
    void add(const HistorySlice& reported);
    /// Notes that the offsets log is no longer followed for the group.
    void markNotFollowed(const QString& groupId);
    void follow(const ClockStep& step);

    /// These ask the disk only once. Without a group, the newest readings of everything are loaded.
    void load();
    void loadGroup(const QString& id);
    void releaseGroup(const QString& id);
    /// Loads again what thin() has left to the disk.
    void loadOldPast();
    /// Of the time before this, more may be known than history() holds: it is on disk, or found no room.
    Time loadedSince(const std::optional<QString>& groupId) const;
    /// Thins a little. With `onlyLongFor`, other groups keep just a day in detail, if the disk has the rest.
    void thin(Time now, const std::optional<QStringList>& onlyLongFor);

signals:
    void added(const HistorySlice& slice);

private:
    QString m_clusterId;
    HistoryStore* m_store;
    History m_history;
    AgeClock m_ages;
    Time m_loadedSince = Time::min(); ///< Memory holds all that the disk has from this time on.
    QSet<QString> m_wholeGroups; ///< And all that it has of these.
    QSet<QString> m_requestedGroups;
    bool m_isRequested = false;
    bool m_isShortened = false;
};
}
