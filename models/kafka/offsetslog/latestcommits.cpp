#include "latestcommits.h"

#include <algorithm>

namespace groupscope {
namespace {
// Enough for the coordinator's answer to be among them, though the group has gone on committing.
constexpr qsizetype UndecidedKept = 16;
}

void LatestCommits::add(const TopicPartition& partition, qint64 offset, Time at, bool isDecided)
{
    const auto following = [&](const LoggedCommit& before) {
        return LoggedCommit {offset, before.offset == offset ? before.firstAt : at, at};
    };
    constexpr LoggedCommit None {.offset = Commit::None, .firstAt = {}, .lastAt = {}};
    if (offset < 0)
        return remove(partition);
    if (isDecided) {
        const bool mayHaveMoved = std::ranges::any_of(
            m_undecided.take(partition), [offset](const LoggedCommit& run) { return run.offset != offset; });
        const qsizetype known = m_latest.size();
        LoggedCommit& latest = m_latest[partition];
        latest = following(mayHaveMoved || m_latest.size() > known ? None : latest);
        return;
    }
    QList<LoggedCommit>& runs = m_undecided[partition];
    const LoggedCommit run = following(runs.isEmpty() ? m_latest.value(partition, None) : runs.last());
    if (!runs.isEmpty() && runs.last().offset == offset)
        runs.removeLast();
    runs.append(run);
    runs.remove(0, runs.size() > UndecidedKept);
}

void LatestCommits::remove(const TopicPartition& partition)
{
    m_latest.remove(partition);
    m_undecided.remove(partition);
}

void LatestCommits::confirm(const QMap<QString, QList<Commit>>& current, bool isFinal)
{
    for (auto runs = m_undecided.begin(); runs != m_undecided.end();) {
        const qint64 offset = current.value(runs.key().topic).value(runs.key().partition).offset();
        const auto named = std::ranges::find(runs->crbegin(), runs->crend(), offset, &LoggedCommit::offset);
        if (named != runs->crend()) {
            m_latest.insert(runs.key(), *named);
            runs->remove(0, runs->crend() - named);
        }
        runs = isFinal || runs->isEmpty() ? m_undecided.erase(runs) : std::next(runs);
    }
}
}
