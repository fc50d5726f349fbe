#pragma once

#include "models/storage/historystore.h"
#include "models/storage/recording.h"
#include "models/storage/recordingsaver.h"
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
        // The brokers' readings get this time, and one in the future would mean a wrong clock.
        source->clock = Time();
    }

    /// Waits until all that was fed has been written, and all that is shown has been loaded, or both were tried.
    bool settle() const
    {
        historyStore.flush();
        return QTest::qWaitFor(
            [this] {
                return historyStore.isIdle()
                    && (!workspace.cache().isLoading() || !workspace.cache().loadProblem().isEmpty());
            },
            120'000);
    }

    void open(const QString& group)
    {
        Hints hints;
        hints.openGroups = {group};
        workspace.watchList().watch(QCoreApplication::instance(), hints);
    }

    mutable HistoryStore historyStore;
    ScriptedSource* source = new ScriptedSource;
    Workspace workspace {std::unique_ptr<Source>(source), nullptr, &historyStore};
};

inline QString historyFileIn(const QString& folder)
{
    return QDir(folder).entryInfoList({QStringLiteral("*.sqlite")}).value(0).filePath();
}

inline QByteArray bytesOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Whether they hold the same readings and events, in whatever order they were stored.
inline bool isSame(HistorySlice a, HistorySlice b)
{
    for (HistorySlice* past : {&a, &b}) {
        std::ranges::stable_sort(past->brokers, {}, &ReadingSpan<BrokersReading>::from);
        std::ranges::stable_sort(past->topics, {},
                                 [](const auto& span) { return std::pair(span.reading->name, span.from); });
        std::ranges::stable_sort(past->groups, {},
                                 [](const auto& span) { return std::pair(span.reading->id, span.from); });
    }
    const auto sameSpan = [](const auto& x, const auto& y) {
        return std::tie(x.from, x.until, x.joined, x.reading->freshFor)
            == std::tie(y.from, y.until, y.joined, y.reading->freshFor)
            && sameContent(*x.reading, *y.reading);
    };
    return a.clusterId == b.clusterId && a.events == b.events && a.logs == b.logs
        && std::ranges::equal(a.brokers, b.brokers, sameSpan) && std::ranges::equal(a.topics, b.topics, sameSpan)
        && std::ranges::equal(a.groups, b.groups, sameSpan);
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
    QList<ReadingSpan<GroupReading>> spans = loadRecording(file).value_or(HistorySlice()).groups;
    std::ranges::stable_sort(spans, {}, &ReadingSpan<GroupReading>::from);
    for (const auto& entry : std::as_const(spans)) {
        if (entry.reading->id == id)
            lags.append(backlogOf(*entry.reading));
    }
    return lags;
}
}
