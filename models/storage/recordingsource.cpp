#include "recordingsource.h"

#include "historyloader.h"
#include "models/base/threads.h"
#include "models/cluster/pollinterval.h"

namespace groupscope {
RecordingSource::RecordingSource(QString path)
    : m_path(std::move(path))
{
}

void RecordingSource::start()
{
    runInBackground(this, std::bind_front(loadRecording, m_path), std::bind_front(&RecordingSource::deliver, this));
}

void RecordingSource::deliver(const std::expected<HistorySlice, QString>& past)
{
    if (!past)
        return emit statusChanged({.state = SourceStatus::Disconnected, .problem = past.error()});
    if (past->brokers.isEmpty() && past->groups.isEmpty() && past->events.isEmpty())
        return deliver(std::unexpected(tr("%1 has no readings in it.").arg(m_path)));
    for (const auto& brokers : past->brokers)
        m_end = std::max(m_end, brokers.until);
    for (const auto& topic : past->topics)
        m_end = std::max(m_end, topic.until);
    for (const auto& group : past->groups)
        m_end = std::max(m_end, group.until);
    // The brokers stamp the log's events, and their clock may have been far ahead of the recorder's.
    Time watchedUntil = m_end == Time() ? Time::max() : m_end + PollInterval::LiveFreshFor;
    for (const LogStatus& status : past->logs)
        watchedUntil = std::max(watchedUntil, status.coveredUntil());
    for (const GroupEvent& event : past->events) {
        if (event.evidence == Evidence::Sampled || event.at <= watchedUntil)
            m_end = std::max(m_end, event.at);
    }
    emit loaded(*past);
    emit statusChanged({.state = SourceStatus::Connected, .problem = {}, .listedAll = true, .roundsDone = 1});
}
}
