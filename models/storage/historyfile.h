#pragma once

#include "migration.h"
#include "retention.h"
#include "writequeue.h"

namespace groupscope {
/// One cluster's history file, and what waits to be written to it. After a failure, any call can be made again.
class HistoryFile
{
    Q_DECLARE_TR_FUNCTIONS(HistoryFile)

public:
    using Outcome = std::expected<void, QString>;

    /// Applies the limits, on any thread, for as long as it is told to go on.
    using Tidying = std::function<Outcome(const HistoryLimits&, const std::function<bool()>& goesOn)>;

    /// `converting` hears how the migration of an older file goes.
    HistoryFile(QString path, Progress converting);

    /// Into a file of its own, on any thread, for the history at `path` to take in.
    static Outcome saveBeside(const QString& path, const HistorySlice& past);
    /// Opening does this too.
    Outcome mergeOverflowFiles();

    void add(const HistorySlice& past) { m_queue.add(past); }
    void follow(const ClockStep& step);
    Outcome write();
    bool isTidyingDue(const HistoryLimits& limits);
    /// The file must be open.
    Tidying takeTidying();
    /// The last write of a run. If the file is locked or not yet migrated, what waits goes into one beside it, which
    /// the next run takes in.
    Outcome finish();
    /// A file that could not be read back is not written to.
    void markDamaged(const QString& problem) { m_damage = problem; }
    /// Creates the file if it is missing, and migrates one of an older format.
    Outcome open();
    Outcome clear();

    const QString& path() const { return m_path; }
    bool isWaiting() const { return !m_queue.isEmpty(); }
    /// Its stamps cannot be loaded until a write has moved them.
    bool isBehindClock() const { return m_queue.isFileBehindClock(); }
    const AgeClock& ages() const { return m_ages; }

private:
    Outcome migrate();
    void loadTrust();
    Outcome saveTrust();
    QStringList overflowFiles() const;

    QString m_path;
    Progress m_converting;
    std::unique_ptr<Database> m_database;
    std::optional<HistoryWriter> m_writer;
    Database::Cause m_openingFailure = Database::Other;
    WriteQueue m_queue;
    AgeClock m_ages;
    // These three are uptimes.
    std::optional<Duration> m_tidiedAt;
    std::optional<Duration> m_trustSavedAt;
    Duration m_nextMigration {};
    Outcome m_migrated;
    QString m_damage;
};
}
