#include "recordingsource.h"

#include "models/cluster/pollinterval.h"

namespace groupscope {
namespace {
Time endOf(const QList<TimeSpan>& covered, const HistorySlice& events)
{
    Time end;
    for (const TimeSpan& span : covered)
        end = std::max(end, span.to);
    // The brokers stamp the log's events, and their clock may have been far ahead of the recorder's.
    Time watchedUntil = end == Time() ? Time::max() : end + PollInterval::LiveFreshFor;
    for (const LogStatus& status : events.logs)
        watchedUntil = std::max(watchedUntil, status.coveredUntil());
    for (const GroupEvent& event : events.events) {
        if (event.evidence == Evidence::Sampled || event.at <= watchedUntil)
            end = std::max(end, event.at);
    }
    return end;
}
}

RecordingSource::RecordingSource(QString path, std::optional<Part> part)
    : m_path(std::move(path))
    , m_part(std::move(part))
{
}

void RecordingSource::start()
{
    m_worker.add([this] {
        const auto outcome = read();
        deliver([this, outcome] {
            emit statusChanged(
                outcome
                    ? SourceStatus {.state = SourceStatus::Connected, .problem = {}, .listedAll = true, .roundsDone = 1}
                    : SourceStatus {.state = SourceStatus::Disconnected, .problem = outcome.error()});
        });
    });
}

bool RecordingSource::deliver(const std::function<void()>& signal)
{
    QMetaObject::invokeMethod(this, signal);
    return !m_isStopped;
}

std::expected<void, QString> RecordingSource::read()
{
    const auto recording = Recording::open(
        m_path,
        inPercent(
            [this](int percent) {
                deliver([this, percent] { emit statusChanged({.problem = {}, .convertedPercent = percent}); });
            },
            m_isStopped));
    const auto database = recording ? recording->read() : std::unexpected(recording.error());
    if (!database)
        return std::unexpected(database.error());
    HistoryReader::Query query {.at = {}, .isGenerous = !m_part};
    if (m_part && !m_part->groups.isEmpty())
        query.only = {{m_part->groups.begin(), m_part->groups.end()}};
    HistoryReader reader(**database);
    const auto events
        = reader.readEvents(query.only.transform([](const HistoryReader::Names& names) { return names.groups; }));
    const auto covered = events ? reader.coveredSpans() : std::unexpected(events.error());
    if (!covered)
        return std::unexpected(covered.error());
    if (covered->isEmpty() && events->events.isEmpty())
        return std::unexpected(tr("%1 has no readings in it.").arg(m_path));
    const Time end = endOf(*covered, *events);
    deliver([this, recording, end, events] {
        m_recording = *recording;
        m_end = end;
        emit loaded(*events);
    });
    query.at = std::clamp(m_part ? m_part->at.value_or(end) : end, Time(), end);
    return reader.read(query,
                       [this](const HistorySlice& piece) { return deliver([this, piece] { emit loaded(piece); }); });
}
}
