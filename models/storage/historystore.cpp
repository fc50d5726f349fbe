#include "historystore.h"

#include "models/base/clockwatch.h"
#include "models/base/logging.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace groupscope {
namespace {
// A kill loses this much, and what the write itself takes.
constexpr Duration WriteDelay = 1s;
constexpr Duration RetryDelay = 2s;

/// A cluster chooses its id, so the id must not choose the path.
QString fileNameOf(const QString& clusterId)
{
    static const QRegularExpression unsafe(u"[^A-Za-z0-9_-]"_s);
    const QByteArray digest = QCryptographicHash::hash(clusterId.toUtf8(), QCryptographicHash::Sha256).toHex().left(12);
    return u"cluster-%1-%2.sqlite"_s.arg(clusterId.left(40).remove(unsafe), QString::fromLatin1(digest));
}

QDateTime lastWriteTo(const QString& path)
{
    return std::max(QFileInfo(path).lastModified(), QFileInfo(path + "-wal"_L1).lastModified());
}
}

HistoryStore::HistoryStore(QString folder, const HistoryLimits& limits)
    : m_folder(std::move(folder))
    , m_limits(limits)
{
    m_flushTimer.setSingleShot(true);
    connect(&m_flushTimer, &QTimer::timeout, this, &HistoryStore::flush);
    connect(&ClockWatch::instance(), &ClockWatch::stepped, this, &HistoryStore::follow);
}

HistoryStore::~HistoryStore()
{
    m_isStopped = true;
    handOver();
    m_worker.add([this, limits = m_limits] {
        for (auto& [path, file] : m_files) {
            if (const Outcome outcome = limits.days > 0 ? file.finish() : Outcome(); !outcome)
                qWarning().noquote() << tr("The newest history is lost. %1").arg(outcome.error());
        }
        m_files.clear();
    });
}

void HistoryStore::add(const HistorySlice& past)
{
    if (m_limits.days == 0)
        return;
    m_pending[past.clusterId].append(past);
    if (!m_flushTimer.isActive())
        m_flushTimer.start(WriteDelay);
}

void HistoryStore::handOver()
{
    m_worker.add([this, pending = std::exchange(m_pending, {})] {
        for (const HistorySlice& past : pending)
            fileOf(past.clusterId).add(past);
    });
}

void HistoryStore::follow(const ClockStep& step)
{
    ++m_steps;
    handOver();
    m_worker.add([this, step] {
        for (auto& [path, file] : m_files)
            file.follow(step);
    });
    flush();
}

void HistoryStore::flush()
{
    if (m_limits.days == 0)
        return;
    if (m_convertedPercent)
        savePendingAside();
    // A try at a locked file takes a while, and tries must not pile up behind it.
    m_flushesAgain = std::exchange(m_isFlushing, true);
    if (m_flushesAgain)
        return;
    handOver();
    post(
        m_worker,
        [this, limits = m_limits, unopened = m_unopened, steps = m_steps.load()] {
            Outcome outcome = writeAll(limits, steps);
            for (const QString& clusterId : unopened) {
                if (const Outcome opened = openFile(clusterId, steps); outcome)
                    outcome = opened;
            }
            return outcome;
        },
        std::bind_front(&HistoryStore::endFlush, this));
}

/// A migration keeps the worker for minutes, and a kill meanwhile must not cost all that was read since it began.
void HistoryStore::savePendingAside()
{
    for (const HistorySlice& past : std::exchange(m_pending, {})) {
        post(m_tidier, std::bind_front(HistoryFile::saveBeside, pathOf(past.clusterId), past),
             [this, past](const Outcome& saved) {
                 if (!saved)
                     add(past);
                 else if (!m_convertedPercent)
                     post(m_worker, [this, id = past.clusterId] { return fileOf(id).mergeOverflowFiles(); });
             });
    }
}

void HistoryStore::endFlush(const Outcome& outcome)
{
    m_isFlushing = false;
    if (outcome || m_limits.days == 0)
        m_problem.clear();
    if (std::exchange(m_flushesAgain, false))
        flush();
    else if (!outcome && !m_flushTimer.isActive())
        m_flushTimer.start(RetryDelay);
}

void HistoryStore::post(WorkQueue& queue, std::function<Outcome()> job, std::function<void(const Outcome&)> then)
{
    ++m_jobs;
    queue.add([this, job = std::move(job), then = std::move(then)] {
        QMetaObject::invokeMethod(this, [this, outcome = job(), then] {
            --m_jobs;
            if (!outcome && std::exchange(m_problem, outcome.error()) != outcome.error())
                qCWarning(storageLog).noquote() << m_problem;
            if (then)
                then(outcome);
            emit changed();
        });
    });
}

Progress HistoryStore::converting()
{
    return inPercent(
        [this](int percent) {
            QMetaObject::invokeMethod(this, [this, percent] {
                m_convertedPercent = percent < 100 ? std::optional(percent) : std::nullopt;
                emit changed();
            });
        },
        m_isStopped);
}

QString HistoryStore::pathOf(const QString& clusterId) const
{
    return QDir(m_folder).filePath(fileNameOf(clusterId));
}

HistoryFile& HistoryStore::fileOf(const QString& clusterId)
{
    const QString path = pathOf(clusterId);
    return m_files.try_emplace(path, path, converting()).first->second;
}

HistoryStore::Outcome HistoryStore::writeAll(const HistoryLimits& limits, int steps)
{
    Outcome outcome;
    for (auto& [path, file] : m_files) {
        if (!file.isWaiting())
            continue;
        if (const Outcome one = file.write(); !one)
            outcome = std::unexpected(tr("%1 New readings wait in memory until they can be written.").arg(one.error()));
        else if (m_tidyings == 0 && file.isTidyingDue(limits))
            tidy(file, limits, steps);
    }
    return outcome;
}

/// It stops at a step of the clock, which makes the ages that it goes by wrong.
void HistoryStore::tidy(HistoryFile& file, const HistoryLimits& limits, int steps)
{
    ++m_tidyings;
    const auto job = [this, tidying = file.takeTidying(), limits, steps] {
        const Outcome outcome = tidying(limits, [this, steps] { return steps == m_steps && !m_isStopped; });
        --m_tidyings;
        return outcome;
    };
    QMetaObject::invokeMethod(this, [this, job] { post(m_tidier, job); });
}

void HistoryStore::open(const QString& clusterId)
{
    // Once, and before our own file is written to.
    if (!m_readPaths.contains(clusterId)) {
        const QString theirs = QDir(m_serviceFolder).filePath(fileNameOf(clusterId));
        const bool isNewer = !m_serviceFolder.isEmpty() && QFileInfo(theirs).isReadable()
            && lastWriteTo(theirs) > lastWriteTo(pathOf(clusterId));
        m_readPaths.insert(clusterId, isNewer ? theirs : pathOf(clusterId));
    }
    m_unopened.insert(clusterId);
    flush();
}

HistoryStore::Outcome HistoryStore::openFile(const QString& clusterId, int steps)
{
    HistoryFile& file = fileOf(clusterId);
    if (Outcome opened = file.open(); !opened || file.isBehindClock())
        return opened;
    QMetaObject::invokeMethod(this, [this, clusterId, steps, believed = file.ages().trust().believed] {
        if (steps == m_steps && m_unopened.remove(clusterId))
            emit opened(clusterId, m_readPaths.value(clusterId), believed);
    });
    return {};
}

void HistoryStore::markDamaged(const QString& clusterId, const QString& problem)
{
    if (m_readPaths.value(clusterId, pathOf(clusterId)) != pathOf(clusterId))
        return;
    post(m_worker, [this, clusterId, problem] {
        fileOf(clusterId).markDamaged(problem);
        return std::unexpected(problem);
    });
}

HistoryStore::Outcome HistoryStore::forEachFile(const std::function<Outcome(HistoryFile&)>& work)
{
    std::map<QString, HistoryFile> unused;
    for (const QFileInfo& found : QDir(m_folder).entryInfoList({u"cluster-*.sqlite"_s}, QDir::Files)) {
        if (!m_files.contains(found.filePath()))
            unused.try_emplace(found.filePath(), found.filePath(), converting());
    }
    Outcome outcome;
    for (auto* files : {&m_files, &unused}) {
        for (auto& [path, file] : *files) {
            if (const Outcome one = work(file); !one)
                outcome = one;
        }
    }
    return outcome;
}

void HistoryStore::setLimits(const HistoryLimits& limits)
{
    flush();
    if (std::exchange(m_limits, limits) == limits)
        return;
    if (limits.days > 0)
        return post(m_worker, [this, limits, steps = m_steps.load()] {
            return forEachFile([&](HistoryFile& file) {
                const Outcome opened = file.open();
                if (opened)
                    tidy(file, limits, steps);
                return opened;
            });
        });
    m_pending = {};
    m_problem.clear();
}

void HistoryStore::clear()
{
    m_pending = {};
    post(
        m_worker, [this] { return forEachFile(&HistoryFile::clear); },
        [this](const Outcome& outcome) {
            m_problem = outcome ? QString() : outcome.error();
            emit cleared();
        });
}

qint64 HistoryStore::bytesOnDisk() const
{
    qint64 bytes = 0;
    for (const QFileInfo& found : QDir(m_folder).entryInfoList({u"cluster-*"_s}, QDir::Files))
        bytes += found.size();
    return bytes;
}
}
