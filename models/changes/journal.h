#pragma once

#include "journalentry.h"

namespace groupscope {
/// Every change made from this machine, a file each, with all that is needed to take it back.
class Journal
{
    Q_DECLARE_TR_FUNCTIONS(Journal)

public:
    static constexpr int Format = 1;
    /// The same, for a share group. An older program must not undo its change with commits.
    static constexpr int ShareFormat = 2;

    /// In the user's data folder, unless one is given.
    explicit Journal(QString folder = {});

    const QString& folder() const { return m_folder; }
    /// Once this returns, the entry is on disk. One without an id is given one.
    /// `previous` is the one that the same change has just saved, and spares a look through the whole folder.
    std::expected<void, QString> save(JournalEntry& entry, const JournalEntry* previous = nullptr) const;
    /// Reads the files that are new or changed.
    void refresh();
    /// Oldest first.
    QList<JournalEntry> entries() const;
    /// Names the files that could not be read; empty if there are none.
    QString problem() const;
    /// Names a file that cannot be read and may hold a change to the group after that entry, or with no entry any
    /// change to it. Empty if there is none.
    QString obstacleToUndo(const QString& clusterId, const QString& group, const QString& entryId) const;
    /// The ids of the entries that have been taken back.
    QSet<QString> undone() const;
    /// The newest change to the group that wrote something and has not been taken back.
    std::optional<JournalEntry> lastUndoable(const QString& clusterId, const QString& group) const;

    static std::expected<JournalEntry, QString> decode(const QByteArray& json);
    static QByteArray encode(const JournalEntry& entry);

private:
    struct Loaded
    {
        std::pair<QDateTime, qint64> version; ///< When it was modified, and its size.
        std::expected<JournalEntry, QString> entry;
    };

    QString unreadable(const QString& name) const;

    QString m_folder;
    QMap<QString, Loaded> m_files;
};
}
