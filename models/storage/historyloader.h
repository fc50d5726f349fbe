#pragma once

#include "historyreader.h"
#include "models/base/threads.h"

#include <QSemaphore>
#include <QTimer>

namespace groupscope {
/// Loads parts of one file on a thread of its own, one query at a time. What fails is tried again.
class HistoryLoader : public QObject
{
    Q_OBJECT

public:
    /// A query takes the place of one with the same purpose that has not begun. The first of these goes first.
    enum Purpose : quint8 { Shown, OpenInRange, Present, AllAtPlayhead };

    HistoryLoader();
    ~HistoryLoader() override { ++m_generation; }

    /// Queries wait until there is a file.
    void setFile(const QString& path, bool isHistory);
    /// Forgets the file and every query, and drops whatever is under way.
    void reset();
    void load(Purpose purpose, const HistoryReader::Query& query);

    const QString& file() const { return m_path; }
    /// Some query has not succeeded yet.
    bool isLoading() const { return m_running || !m_waiting.empty(); }
    /// Why the last query failed; empty if it did not.
    const QString& problem() const { return m_problem; }

signals:
    void loaded(const HistorySlice& piece);
    /// A query has succeeded or failed.
    void ended();
    void foundDamage(const QString& problem);

private:
    void startNext();
    void end(Purpose purpose, const HistoryReader::Query& query, const QString& problem, Database::Cause cause);

    QString m_path;
    bool m_isHistory = false;
    std::map<Purpose, HistoryReader::Query> m_waiting;
    bool m_running = false;
    QString m_problem;
    QTimer m_retryTimer;
    std::atomic<int> m_generation = 0;
    /// Pieces that piled up would all be taken in one turn of the event loop.
    QSemaphore m_turns {2};
    WorkQueue m_worker; ///< Last, so that it is waited for first.
};
}
