#include "pollqueue.h"

#include "models/cluster/pollinterval.h"

namespace groupscope {
namespace {
constexpr int GroupsInFlight = 1024;
// The window takes in an update without a break.
constexpr qsizetype GroupsPerUpdate = 250;
// How long ready groups wait for others to share a read of the logs. Commits at rest do not age meanwhile.
constexpr Duration LiveWaitForCompany = 400ms;
constexpr Duration RestingWaitForCompany = 2s;
}

PollQueue::PollQueue(Parts parts, bool isUrgent)
    : m_parts(std::move(parts))
    , m_isUrgent(isUrgent)
{
}

void PollQueue::addGroup(const QString& id)
{
    if (!std::exchange(m_parts.groups.entry(id).busy, true))
        m_queue.push_back(id);
}

void PollQueue::step()
{
    for (; !m_queue.empty() && m_fetching < GroupsInFlight; m_queue.pop_front())
        fetch(m_queue.front());

    if (!m_isReadingLogs && (!m_drafts.isEmpty() || !m_topics.isEmpty())
        && (m_fetching == 0 || SteadyClock::now() > m_logsDueAt))
        readLogs();
}

bool PollQueue::isIdle() const
{
    return m_queue.empty() && m_fetching == 0 && m_drafts.isEmpty() && m_topics.isEmpty() && !m_isReadingLogs;
}

void PollQueue::fetch(const QString& id, const GroupReadingPtr& firstTry)
{
    ++m_fetching;
    GroupFetch::Context context {.client = m_parts.client,
                                 .brokers = m_parts.cluster.brokerIds(),
                                 .hasOffsetsTopic = m_parts.hasOffsetsTopic(),
                                 .hasFullListing = m_parts.groups.hasFullListing(),
                                 .trustListing = !m_isUrgent,
                                 .subscribedTopics = m_parts.subscribedTopics(id)};
    std::make_shared<GroupFetch>(id, m_parts.groups.entry(id), std::move(context), [this, firstTry](GroupDraft draft) {
        --m_fetching;
        GroupEntry& entry = m_parts.groups.entry(draft.reading.id);
        if (draft.isUnanswered() && entry.last) {
            entry.busy = false; // The last reading stands, and shows its age.
            return;
        }
        draft.firstTry = firstTry;
        m_logsDueAt = std::min(m_logsDueAt,
                               SteadyClock::now()
                                   + (GroupDirectory::isLive(entry) ? LiveWaitForCompany : RestingWaitForCompany));
        m_drafts.append(std::move(draft));
    })->start();
}

void PollQueue::readLogs()
{
    m_isReadingLogs = true;
    m_logsDueAt = SteadyTime::max();
    QSet<QString> topics = std::exchange(m_topics, {});
    for (const GroupDraft& draft : std::as_const(m_drafts)) {
        for (auto name = draft.commits.keyBegin(); name != draft.commits.keyEnd(); ++name)
            topics.insert(*name);
    }
    m_parts.logs.read(topics, PollInterval::DormantFreshFor,
                      [this, drafts = std::exchange(m_drafts, {})](const auto& logs) { finish(drafts, logs); });
}

void PollQueue::finish(const QList<GroupDraft>& drafts, const std::optional<TopicOffsetsReader::Logs>& logs)
{
    m_isReadingLogs = false;
    Update update;
    update.topics = logs.value_or(TopicOffsetsReader::Logs()).values();
    for (const GroupDraft& draft : drafts) {
        GroupEntry& entry = m_parts.groups.entry(draft.reading.id);
        if (logs) {
            GroupReading reading = draft.pairWith(*logs, entry.last);
            if (!draft.firstTry && needsSecondReading(reading, entry.last))
                fetch(reading.id, std::make_shared<const GroupReading>(reading));
            else
                record(std::move(reading), update);
        } else if (entry.last || m_parts.cluster.wasReplaced()) {
            entry.busy = false;
        } else {
            GroupReading unread;
            unread.id = draft.reading.id;
            unread.takenAt = wallClock();
            unread.membersKnown = false;
            unread.commitsFault = Fault::NoAnswer;
            unread.error = KnownBrokers::tr("No broker answers.");
            record(std::move(unread), update);
        }
        if (update.groups.size() == GroupsPerUpdate)
            m_parts.publish(std::exchange(update, {}));
    }
    m_parts.publish(std::move(update));
}

void PollQueue::record(GroupReading reading, Update& update)
{
    GroupEntry& entry = m_parts.groups.entry(reading.id);
    const bool isFrequent = m_isUrgent || GroupDirectory::isLive(entry);
    reading.freshFor = isFrequent ? PollInterval::LiveFreshFor : PollInterval::DormantFreshFor;
    m_parts.addNextRecords(reading, entry);
    if (const auto event = entry.sampler.take(reading, std::exchange(entry.isNew, false)))
        update.events.append(*event);
    update.groups.append(std::make_shared<const GroupReading>(std::move(reading)));
    m_parts.groups.record(update.groups.last());
}
}
