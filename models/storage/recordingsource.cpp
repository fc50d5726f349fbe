#include "recordingsource.h"

#include "pastloader.h"

#include <QFileInfo>

RecordingSource::RecordingSource(QString path)
    : m_path(std::move(path))
{
}

void RecordingSource::start()
{
    m_loader.start([this] { QMetaObject::invokeMethod(this, [this, past = load()] { deliver(past); }); });
}

/// All or nothing: half of a damaged file would look like a whole one with gaps.
std::expected<Past, QString> RecordingSource::load() const
{
    if (QFileInfo(m_path).size() > Database::LargestRecording)
        return std::unexpected(tr("%1 is larger than 2 GB, the most that a recording may be.").arg(m_path));
    const auto database = Database::open(m_path, Database::Read);
    if (!database)
        return std::unexpected(database.error());
    Past past;
    if (const auto loaded = PastLoader(**database, [&past](const Past& piece) { past.append(piece); }).loadAll();
        !loaded)
        return std::unexpected(loaded.error());
    if (past.clusterId.isEmpty() || (past.brokers.isEmpty() && past.groups.isEmpty() && past.events.isEmpty()))
        return std::unexpected(tr("%1 has no readings in it.").arg(m_path));
    return past;
}

void RecordingSource::deliver(const std::expected<Past, QString>& past)
{
    if (!past)
        return emit statusChanged({.state = SourceStatus::Disconnected, .problem = past.error()});
    for (const auto& brokers : past->brokers)
        m_end = std::max(m_end, brokers.until);
    for (const auto& topic : past->topics)
        m_end = std::max(m_end, topic.until);
    for (const auto& group : past->groups)
        m_end = std::max(m_end, group.until);
    for (const GroupEvent& event : past->events)
        m_end = std::max(m_end, event.at);
    emit recalled(*past);
    emit statusChanged({.state = SourceStatus::Connected, .problem = {}, .listedAll = true, .roundsDone = 1});
}
