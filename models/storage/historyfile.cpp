#include "historyfile.h"

#include "models/base/filewriting.h"

#include <QDir>
#include <QUuid>

namespace groupscope {
namespace {
constexpr Duration RetentionInterval = 10min;
constexpr Duration TrustInterval = 1min;
constexpr qint64 LoadBudget = qint64(96) << 20;
constexpr auto OverflowMark = "-waiting-"_L1;
}

HistoryFile::HistoryFile(QString path)
    : m_path(std::move(path))
{
}

void HistoryFile::follow(const ClockStep& step)
{
    m_queue.follow(step);
    m_ages.follow(step);
}

HistoryFile::Outcome HistoryFile::open()
{
    // SQLite would go on writing to a file that has been deleted.
    if (m_database && QFile::exists(m_path))
        return m_damage.isEmpty() ? Outcome() : std::unexpected(m_damage);
    m_writer.reset();
    m_database.reset();
    m_damage.clear();
    m_openingFailure = Database::Other;
    // Group names and hosts are nobody else's business.
    if (Outcome made = makePrivateFolder(QFileInfo(m_path).path()); !made)
        return made;
    auto database = Database::open(m_path, Database::WriteHistory, &m_openingFailure);
    if (!database)
        return std::unexpected(database.error());
    m_database = std::move(*database);
    Outcome opened = mergeOverflowFiles();
    if (opened)
        opened = m_database->read([this] { loadTrust(); });
    if (opened)
        m_writer.emplace(*m_database);
    else
        m_openingFailure = std::exchange(m_database, {})->cause();
    return opened;
}

void HistoryFile::loadTrust()
{
    const Time now = wallClock();
    QList<qint64> numbers = m_database->numbers(u"trusted_time"_s);
    if (numbers.size() != 3) {
        const QVariant newest
            = m_database->value("SELECT until FROM readings WHERE +kind < 3 ORDER BY id DESC LIMIT 1");
        const qint64 known = storedTime(newest.isNull() ? now : loadedTime(newest));
        numbers = {known, known, 0};
    }
    m_ages = AgeClock(now, {loadedTime(numbers[0]), loadedTime(numbers[1]), loadedTime(numbers[2]).time_since_epoch()});
}

HistoryFile::Outcome HistoryFile::saveTrust()
{
    const AgeClock::Trust& trust = m_ages.trust();
    return m_database->transact([&] {
        m_database->setNumbers(u"trusted_time"_s,
                               {storedTime(trust.believed), storedTime(trust.claimed), trust.claimedFor.count()});
    });
}

HistoryFile::Outcome HistoryFile::write(const HistoryLimits& limits)
{
    if (Outcome opened = open(); !opened)
        return opened;
    m_ages.advance(wallClock());
    // Before the first readings, which a later run would otherwise take for proof of the time.
    if (!m_retentionAppliedAt || uptime() - m_trustSavedAt >= TrustInterval) {
        if (Outcome saved = saveTrust(); !saved)
            return saved;
        m_trustSavedAt = uptime();
    }
    if (Outcome written = m_queue.writeTo(*m_writer); !written)
        return written;
    const bool isDue = !m_retentionAppliedAt || uptime() - *m_retentionAppliedAt >= RetentionInterval
        || m_database->usedBytes() > limits.bytes;
    return isDue ? applyLimits(limits) : Outcome();
}

HistoryFile::Outcome HistoryFile::applyLimits(const HistoryLimits& limits)
{
    if (Outcome opened = open(); !opened)
        return opened;
    m_retentionAppliedAt = uptime();
    m_ages.advance(wallClock());
    return applyRetention(*m_database, m_ages, limits);
}

std::expected<Time, QString> HistoryFile::load(const std::optional<QString>& group, const HistoryLoader::Take& take)
{
    if (const Outcome opened = open(); !opened)
        return std::unexpected(opened.error());
    HistoryLoader loader(*m_database, take, wallClock());
    const Outcome loaded = group ? loader.loadGroup(*group) : loader.loadAll(LoadBudget);
    if (loaded)
        return loader.completeSince();
    if (m_database->cause() == Database::Damaged)
        m_damage = loaded.error();
    return std::unexpected(loaded.error());
}

QStringList HistoryFile::overflowFiles() const
{
    const QFileInfo file(m_path);
    QStringList paths;
    for (const QFileInfo& found :
         file.dir().entryInfoList({file.fileName() + OverflowMark + u'*'}, QDir::Files, QDir::Time | QDir::Reversed))
        paths.append(found.filePath());
    return paths;
}

HistoryFile::Outcome HistoryFile::finish(const HistoryLimits& limits)
{
    Outcome written = isWaiting() ? write(limits) : Outcome();
    if (m_queue.waiting().isEmpty())
        return {};
    if ((m_database ? m_database->cause() : m_openingFailure) != Database::Locked)
        return written;
    return saveRecording(m_path + OverflowMark + QUuid::createUuid().toString(QUuid::Id128), m_queue.waiting());
}

HistoryFile::Outcome HistoryFile::mergeOverflowFiles()
{
    for (const QString& path : overflowFiles()) {
        const auto past = loadRecording(path);
        if (!past)
            continue;
        if (Outcome written = HistoryWriter(*m_database).write(*past); !written)
            return written;
        QFile::remove(path);
    }
    return {};
}

HistoryFile::Outcome HistoryFile::clear()
{
    QStringList doomed = overflowFiles();
    m_writer.reset();
    m_database.reset();
    m_queue = WriteQueue();
    m_retentionAppliedAt.reset();
    // Emptied rather than deleted where possible, since another running copy may have it open.
    if (const auto database = Database::open(m_path, Database::WriteHistory); !database || !emptyHistory(**database))
        doomed << m_path + u"-wal"_s << m_path + u"-shm"_s << m_path;
    for (const QString& path : std::as_const(doomed)) {
        if (QFile file(path); !file.remove() && file.exists())
            return std::unexpected(tr("Cannot delete %1: %2.").arg(path, file.errorString()));
    }
    return {};
}
}
