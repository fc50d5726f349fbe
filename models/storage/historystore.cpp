#include "historystore.h"

#include "models/base/clockwatch.h"
#include "models/base/logging.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace groupscope {
namespace {
constexpr Duration WriteDelay = 2s;

/// A cluster chooses its id, so the id must not choose the path.
QString fileNameOf(const QString& clusterId)
{
    static const QRegularExpression unsafe(u"[^A-Za-z0-9_-]"_s);
    const QByteArray digest = QCryptographicHash::hash(clusterId.toUtf8(), QCryptographicHash::Sha256).toHex().left(12);
    return u"cluster-%1-%2.sqlite"_s.arg(clusterId.left(40).remove(unsafe), QString::fromLatin1(digest));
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
    handOver();
    m_worker.add([this, limits = m_limits] {
        for (auto& [path, file] : m_files) {
            if (const Outcome outcome = limits.days > 0 ? file.finish(limits) : Outcome(); !outcome)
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
    // A try at a locked file takes a while, and tries must not pile up behind it.
    m_flushesAgain = std::exchange(m_isFlushing, true);
    if (m_flushesAgain)
        return;
    handOver();
    post(
        [this, limits = m_limits, loads = m_loads, steps = m_steps] {
            Outcome outcome = writeAll(limits);
            for (const LoadRequest& load : loads) {
                if (const Outcome loaded = runLoad(load, steps); outcome)
                    outcome = loaded;
            }
            return outcome;
        },
        [this, last = m_lastLoad](const Outcome& outcome) { endFlush(outcome, last); });
}

void HistoryStore::endFlush(const Outcome& outcome, int lastLoad)
{
    m_isFlushing = false;
    for (LoadRequest& load : m_loads)
        load.wasTried |= load.number <= lastLoad;
    if (outcome || m_limits.days == 0)
        m_problem.clear();
    if (std::exchange(m_flushesAgain, false))
        flush();
    else if (!outcome && !m_flushTimer.isActive())
        m_flushTimer.start(WriteDelay);
}

void HistoryStore::post(std::function<Outcome()> job, std::function<void(const Outcome&)> then)
{
    ++m_jobs;
    m_worker.add([this, job = std::move(job), then = std::move(then)] {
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

HistoryFile& HistoryStore::fileOf(const QString& clusterId)
{
    const QString path = QDir(m_folder).filePath(fileNameOf(clusterId));
    return m_files.try_emplace(path, path).first->second;
}

HistoryStore::Outcome HistoryStore::writeAll(const HistoryLimits& limits)
{
    Outcome outcome;
    for (auto& [path, file] : m_files) {
        const Outcome one = file.isWaiting() ? file.write(limits) : Outcome();
        if (!one && file.isWaiting())
            outcome = std::unexpected(tr("%1 New readings wait in memory until they can be written.").arg(one.error()));
        else if (!one)
            outcome = one;
    }
    return outcome;
}

void HistoryStore::load(const QString& clusterId, const std::optional<QString>& group)
{
    if (m_limits.days == 0)
        return;
    m_loads.removeIf([&](const LoadRequest& other) { return other.clusterId == clusterId && other.group == group; });
    m_loads.append({clusterId, group, ++m_lastLoad});
    flush();
}

bool HistoryStore::isLoading() const
{
    return !std::ranges::all_of(m_loads, &LoadRequest::wasTried);
}

/// What was read before a step of the clock has the old stamps, so it is dropped, and read again.
HistoryStore::Outcome HistoryStore::runLoad(const LoadRequest& load, int steps)
{
    const auto deliver = [this, steps](const auto& signal) {
        QMetaObject::invokeMethod(this, [this, steps, signal] {
            if (steps == m_steps)
                signal();
        });
    };
    HistoryFile& file = fileOf(load.clusterId);
    if (Outcome opened = file.open(); !opened || file.isBehindClock())
        return opened;
    deliver([this, load, time = file.ages().trust().believed] { emit timeBelieved(load.clusterId, time); });
    const auto since = file.load(load.group, [&](HistorySlice piece) {
        piece.clusterId = load.clusterId;
        deliver([this, piece] { emit loaded(piece); });
    });
    if (!since)
        return std::unexpected(since.error());
    deliver([this, load, since = *since] {
        m_loads.removeIf([&load](const LoadRequest& other) { return other.number == load.number; });
        emit loadEnded(load.clusterId, load.group, since);
    });
    return {};
}

HistoryStore::Outcome HistoryStore::forEachFile(const std::function<Outcome(HistoryFile&)>& work)
{
    std::map<QString, HistoryFile> unused;
    for (const QFileInfo& found : QDir(m_folder).entryInfoList({u"cluster-*.sqlite"_s}, QDir::Files)) {
        if (!m_files.contains(found.filePath()))
            unused.try_emplace(found.filePath(), found.filePath());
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
        return post(
            [this, limits] { return forEachFile([&](HistoryFile& file) { return file.applyLimits(limits); }); });
    m_pending = {};
    m_loads.clear();
    m_problem.clear();
}

void HistoryStore::clear()
{
    m_pending = {};
    post([this] { return forEachFile(&HistoryFile::clear); },
         [this](const Outcome& outcome) { m_problem = outcome ? QString() : outcome.error(); });
}

qint64 HistoryStore::bytesOnDisk() const
{
    qint64 bytes = 0;
    for (const QFileInfo& found : QDir(m_folder).entryInfoList({u"cluster-*"_s}, QDir::Files))
        bytes += found.size();
    return bytes;
}
}
