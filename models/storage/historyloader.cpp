#include "historyloader.h"

#include <QFile>

namespace groupscope {
HistoryLoader::HistoryLoader()
{
    m_retryTimer.setSingleShot(true);
    connect(&m_retryTimer, &QTimer::timeout, this, &HistoryLoader::startNext);
}

void HistoryLoader::setFile(const QString& path, bool isHistory)
{
    m_path = path;
    m_isHistory = isHistory;
    startNext();
}

void HistoryLoader::reset()
{
    ++m_generation;
    m_path.clear();
    m_problem.clear();
    m_waiting.clear();
    m_running = false;
}

void HistoryLoader::load(Purpose purpose, const HistoryReader::Query& query)
{
    m_waiting.insert_or_assign(purpose, query);
    startNext();
}

void HistoryLoader::startNext()
{
    if (m_running || m_waiting.empty() || m_path.isEmpty() || m_retryTimer.isActive())
        return;
    m_running = true;
    const auto next = m_waiting.extract(m_waiting.begin());
    m_worker.add([this, purpose = next.key(), query = next.mapped(), path = m_path, isHistory = m_isHistory,
                  generation = m_generation.load()] {
        const auto deliver = [this, generation](const std::function<void()>& signal) {
            while (!m_turns.tryAcquire(1, 20)) {
                if (generation != m_generation)
                    return false;
            }
            QMetaObject::invokeMethod(this, [this, generation, signal] {
                m_turns.release();
                if (generation == m_generation)
                    signal();
            });
            return generation == m_generation;
        };
        Database::Cause cause = Database::Other;
        QString problem;
        if (const auto database = Database::open(path, Database::Read, &cause)) {
            const auto outcome = HistoryReader(**database, isHistory ? std::optional(wallClock()) : std::nullopt)
                                     .read(query, [&](const HistorySlice& piece) {
                                         return deliver([this, piece] { emit loaded(piece); });
                                     });
            problem = outcome ? QString() : outcome.error();
            cause = (*database)->cause();
        } else if (!isHistory || QFile::exists(path)) {
            problem = database.error();
        }
        deliver(std::bind_front(&HistoryLoader::end, this, purpose, query, problem, cause));
    });
}

void HistoryLoader::end(Purpose purpose, const HistoryReader::Query& query, const QString& problem,
                        Database::Cause cause)
{
    m_running = false;
    m_problem = problem;
    if (!problem.isEmpty() && cause == Database::Damaged) {
        emit foundDamage(problem);
    } else if (!problem.isEmpty()) {
        m_waiting.try_emplace(purpose, query);
        m_retryTimer.start(2s);
    }
    startNext();
    emit ended();
}
}
