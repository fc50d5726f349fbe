#include "historykeeper.h"

#include "pastloader.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace {
constexpr Duration WriteDelay = 2s;
constexpr Duration TidyInterval = 10min;
constexpr qint64 RecallBudget = qint64(96) << 20;
constexpr qsizetype MostUnwrittenEvents = 100'000;

/// A cluster chooses its id, so the id must not choose the path.
QString fileNameOf(const QString& clusterId)
{
    static const QRegularExpression unsafe(u"[^A-Za-z0-9_-]"_s);
    const QByteArray digest = QCryptographicHash::hash(clusterId.toUtf8(), QCryptographicHash::Sha256).toHex().left(12);
    return u"cluster-%1-%2.sqlite"_s.arg(clusterId.left(40).remove(unsafe), QString::fromLatin1(digest));
}
}

HistoryKeeper::HistoryKeeper(QString folder, const HistoryLimits& limits)
    : m_folder(std::move(folder))
    , m_limits(limits)
{
    m_worker.moveToThread(&m_thread);
    m_thread.start();
    m_flushTimer.setSingleShot(true);
    connect(&m_flushTimer, &QTimer::timeout, this, &HistoryKeeper::flush);
}

HistoryKeeper::~HistoryKeeper()
{
    flush();
    QMetaObject::invokeMethod(&m_worker, [this] {
        m_files.clear();
        m_thread.quit();
    });
    m_thread.wait();
}

void HistoryKeeper::keep(const Past& past)
{
    if (m_limits.days == 0)
        return;
    m_pending[past.clusterId].append(past);
    if (!m_flushTimer.isActive())
        m_flushTimer.start(WriteDelay);
}

void HistoryKeeper::flush()
{
    if (m_pending.isEmpty())
        return;
    post(
        [this, pending = std::exchange(m_pending, {}), limits = m_limits] {
            Outcome outcome;
            for (const Past& past : pending) {
                if (const Outcome one = past.isEmpty() ? Outcome() : write(past, limits); !one)
                    outcome = one;
            }
            return outcome;
        },
        true);
}

void HistoryKeeper::post(std::function<Outcome()> job, bool clearsProblem)
{
    ++m_jobs;
    QMetaObject::invokeMethod(&m_worker, [this, job = std::move(job), clearsProblem] {
        QMetaObject::invokeMethod(this, [this, outcome = job(), clearsProblem] {
            --m_jobs;
            if (!outcome || clearsProblem)
                m_problem = outcome ? QString() : outcome.error();
            emit changed();
        });
    });
}

std::expected<HistoryKeeper::File*, QString> HistoryKeeper::file(const QString& clusterId)
{
    if (!m_files.contains(clusterId)) {
        // Group names and hosts are nobody else's business.
        if (!QDir(m_folder).exists() && QDir().mkpath(m_folder))
            QFile::setPermissions(m_folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        auto database = Database::open(QDir(m_folder).filePath(fileNameOf(clusterId)), Database::WriteHistory);
        if (!database)
            return std::unexpected(database.error());
        auto writer = std::make_unique<PastWriter>(**database);
        m_files[clusterId] = {std::move(*database), std::move(writer), {}};
    }
    return &m_files[clusterId];
}

HistoryKeeper::Outcome HistoryKeeper::write(const Past& past, const HistoryLimits& limits)
{
    // Lost readings are a gap, but each event builds on the one before: those wait for the next try.
    QList<GroupEvent>& unwritten = m_unwrittenEvents[past.clusterId];
    if (unwritten.size() < MostUnwrittenEvents)
        unwritten += past.events;
    const auto opened = file(past.clusterId);
    if (!opened)
        return std::unexpected(opened.error());
    File& file = **opened;
    if (!file.damage.isEmpty())
        return std::unexpected(file.damage);
    Past whole = past;
    whole.events = unwritten;
    if (Outcome written = file.writer->write(whole); !written)
        return written;
    unwritten.clear();
    if (wallClock() - file.tidiedAt < TidyInterval && file.database->usedBytes() <= limits.bytes)
        return {};
    file.tidiedAt = wallClock();
    return tidyHistory(*file.database, file.tidiedAt, limits);
}

void HistoryKeeper::recall(const QString& clusterId, const std::optional<QString>& group)
{
    if (m_limits.days == 0)
        return;
    post(
        [this, clusterId, group]() -> Outcome {
            const auto opened = file(clusterId);
            if (!opened)
                return std::unexpected(opened.error());
            PastLoader loader(*(*opened)->database, [&](Past piece) {
                piece.clusterId = clusterId;
                QMetaObject::invokeMethod(this, [this, piece] { emit recalled(piece); });
            });
            Outcome loaded = group ? loader.loadGroup(*group) : loader.loadAll(RecallBudget);
            if (!loaded)
                (*opened)->damage = loaded.error();
            return loaded;
        },
        false);
    ++m_recalls;
    QMetaObject::invokeMethod(&m_worker, [this] { QMetaObject::invokeMethod(this, [this] { --m_recalls; }); });
}

HistoryKeeper::Outcome HistoryKeeper::forEachFile(const std::function<Outcome(const QString&)>& work)
{
    m_files.clear();
    Outcome outcome;
    for (const QFileInfo& found : QDir(m_folder).entryInfoList({u"cluster-*.sqlite"_s}, QDir::Files)) {
        if (const Outcome one = work(found.filePath()); !one)
            outcome = one;
    }
    return outcome;
}

void HistoryKeeper::setLimits(const HistoryLimits& limits)
{
    flush();
    if (std::exchange(m_limits, limits) == limits || limits.days == 0)
        return;
    post(
        [this, limits] {
            return forEachFile([&](const QString& path) {
                const auto database = Database::open(path, Database::WriteHistory);
                return database ? tidyHistory(**database, wallClock(), limits) : std::unexpected(database.error());
            });
        },
        false);
}

void HistoryKeeper::clear()
{
    m_pending = {};
    post(
        [this] {
            m_unwrittenEvents.clear();
            return forEachFile([](const QString& path) -> Outcome {
                // Emptied rather than deleted where possible, since another running copy may have it open.
                if (const auto database = Database::open(path, Database::WriteHistory);
                    database && emptyHistory(**database))
                    return {};
                for (const QString& suffix : {u"-wal"_s, u"-shm"_s})
                    QFile::remove(path + suffix);
                return QFile::remove(path) ? Outcome() : std::unexpected(tr("Cannot delete %1.").arg(path));
            });
        },
        true);
}

qint64 HistoryKeeper::bytesOnDisk() const
{
    qint64 bytes = 0;
    for (const QFileInfo& found : QDir(m_folder).entryInfoList({u"cluster-*"_s}, QDir::Files))
        bytes += found.size();
    return bytes;
}
