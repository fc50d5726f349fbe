#pragma once

#include "models/storage/historystore.h"
#include "readingbuilder.h"

#include <QDir>
#include <QTest>

namespace groupscope {
/// A run of the program: a workspace whose history is kept in `folder`.
struct StoredRun
{
    explicit StoredRun(const QString& folder, const HistoryLimits& limits = {})
        : historyStore(folder, limits)
    {
    }

    /// Waits until all that was fed has been written, or tried.
    bool settle() const
    {
        historyStore.flush();
        return QTest::qWaitFor([this] { return historyStore.isIdle(); }, 120'000);
    }

    mutable HistoryStore historyStore;
    ScriptedSource* source = new ScriptedSource;
    Workspace workspace {std::unique_ptr<Source>(source), nullptr, &historyStore};
};

inline QString historyFileIn(const QString& folder)
{
    return QDir(folder).entryInfoList({QStringLiteral("*.sqlite")}).value(0).filePath();
}

/// A group whose lag is `end`.
inline GroupReadingPtr readingAt(Time time, qint64 end, const QString& id = QStringLiteral("group"))
{
    return ReadingBuilder(id, time - Epoch).topic(QStringLiteral("t"), {{0, end}}, {0});
}

/// The lag of each reading that the file holds of a group, in order of time.
inline QList<qint64> storedLags(const QString& file, const QString& id = QStringLiteral("group"))
{
    QList<qint64> lags;
    const HistorySlice past = loadRecording(file).value_or(HistorySlice());
    for (const auto& entry : past.groups) {
        if (entry.reading->id == id)
            lags.append(backlogOf(*entry.reading));
    }
    return lags;
}
}
