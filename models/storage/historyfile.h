#pragma once

#include "historyloader.h"
#include "retention.h"
#include "writequeue.h"

namespace groupscope {
/// One cluster's history file, and what waits to be written to it. After a failure, any call can be made again.
class HistoryFile
{
    Q_DECLARE_TR_FUNCTIONS(HistoryFile)

public:
    using Outcome = std::expected<void, QString>;

    explicit HistoryFile(QString path);

    void add(const HistorySlice& past) { m_queue.add(past); }
    void follow(const ClockStep& step);
    /// Writes what waits, and applies the limits if that is due.
    Outcome write(const HistoryLimits& limits);
    Outcome applyLimits(const HistoryLimits& limits);
    /// The last write of a run. If the file is locked, what waits goes into one beside it, which the next run takes in.
    Outcome finish(const HistoryLimits& limits);
    /// Of one group, or the newest of everything. Gives the time from which nothing was left out.
    std::expected<Time, QString> load(const std::optional<QString>& group, const HistoryLoader::Take& take);
    /// Creates the file if it is missing.
    Outcome open();
    Outcome clear();

    bool isWaiting() const { return !m_queue.isEmpty(); }
    /// Its stamps cannot be loaded until a write has moved them.
    bool isBehindClock() const { return m_queue.isFileBehindClock(); }
    const AgeClock& ages() const { return m_ages; }

private:
    void loadTrust();
    Outcome saveTrust();
    QStringList overflowFiles() const;
    Outcome mergeOverflowFiles();

    QString m_path;
    std::unique_ptr<Database> m_database;
    std::optional<HistoryWriter> m_writer;
    Database::Cause m_openingFailure = Database::Other;
    WriteQueue m_queue;
    AgeClock m_ages;
    std::optional<Duration> m_retentionAppliedAt; ///< These two are uptimes.
    Duration m_trustSavedAt {};
    QString m_damage; ///< A file that could not be read back is not written to.
};
}
