#include "pollqueue.h"

#include "models/cluster/pollinterval.h"
#include "models/cluster/sizelimits.h"

namespace groupscope {
namespace {
// The first pass is small, so that the window has something to show even if the brokers are slow.
constexpr qsizetype FirstPassSize = 500;
constexpr qsizetype SmallestPassSize = 100;
// Their log ends are read after the last of them, and should be about as old as the broker's lags.
constexpr qsizetype SharePassSize = 10;
constexpr Duration PassLength = 1s;
// A group takes over a kilobyte while it is being read, and nothing waits for a second reading.
constexpr qsizetype MostSecondReadings = 1000;
// The window takes in an update without a break.
constexpr qsizetype GroupsPerUpdate = 250;
}

PollQueue::PollQueue(Parts parts, Kind kind)
    : m_parts(std::move(parts))
    , m_kind(kind)
    , m_passSize(kind == Shares       ? SharePassSize
                     : m_parts.isOnce ? Limit::Groups
                                      : FirstPassSize)
{
}

void PollQueue::add(std::deque<GroupEntry*>& queue, GroupEntry& entry)
{
    if (!std::exchange(entry.busy, true))
        queue.push_back(&entry);
}

void PollQueue::step()
{
    if (m_isReading || isIdle() || SteadyClock::now() < m_restsUntil)
        return;
    m_passStartedAt = SteadyClock::now();
    m_isReadingDue = !hasOnlyBacklog();
    m_isReading = true;
    Entries entries;
    for (std::deque<GroupEntry*>* queue : {&m_due, &m_backlog}) {
        const bool canWait = queue == &m_backlog && !queue->empty() && queue->front()->last;
        const auto end = queue->begin()
            + std::min({m_passSize, canWait ? MostSecondReadings : m_passSize, qsizetype(queue->size())});
        std::copy(queue->begin(), end, std::back_inserter(entries));
        queue->erase(queue->begin(), end);
    }
    const QSet<QString> topics = std::exchange(m_topics, {});
    QSet<QString> expected = topics;
    for (const GroupEntry* entry : std::as_const(entries)) {
        for (const GroupTopic& topic : entry->last ? entry->last->topics : QList<GroupTopic>())
            expected.insert(topic.log->name);
    }
    m_parts.logs.readStarts(expected, std::bind_front(&PollQueue::readGroups, this, entries, topics));
}

void PollQueue::readGroups(const Entries& entries, const QSet<QString>& topics, const Logs& starts)
{
    QList<Admin::GroupQuestion> questions;
    questions.reserve(entries.size());
    for (const GroupEntry* entry : entries)
        questions.append({*entry->id, entry->coordinator, entry->listed});
    const Admin::GroupReadOptions options {.patience = m_parts.patience(),
                                           .hasOffsetsTopic = m_parts.groups.hasOffsetsTopic(),
                                           .trustsListing = m_kind != Urgent};
    Admin::readGroups(m_parts.client, std::move(questions), options,
                      [this, entries, topics, starts, askedAt = SteadyClock::now()](QList<Admin::GroupAnswer> answers) {
                          // A pass that was not full says little of how long a full one takes.
                          const auto took = std::chrono::ceil<Duration>(SteadyClock::now() - askedAt);
                          if (!m_parts.isOnce && m_kind != Shares && answers.size() >= m_passSize)
                              m_passSize = std::clamp<qsizetype>(answers.size() * PassLength / took, SmallestPassSize,
                                                                 Limit::Groups);
                          readEnds(entries, std::move(answers), topics, starts);
                      });
}

void PollQueue::readEnds(const Entries& entries, QList<Admin::GroupAnswer> answers, QSet<QString> topics,
                         const Logs& starts)
{
    const auto drafts = std::make_shared<Drafts>();
    drafts->reserve(answers.size());
    for (qsizetype i = 0; i < answers.size(); ++i) {
        GroupEntry& entry = *entries[i];
        GroupDraft draft = GroupDraft::of(std::move(answers[i]), entry.listed, entry.last,
                                          !m_parts.groups.isComplete() && !entry.wasListed);
        if (draft.isUnanswered() && entry.last) {
            entry.busy = false; // The last reading stands, and shows its age.
            continue;
        }
        std::for_each(draft.commits.keyBegin(), draft.commits.keyEnd(),
                      [&topics](const QString& name) { topics.insert(name); });
        drafts->emplaceBack(&entry, std::move(draft));
    }
    m_parts.logs.read(
        topics, starts, PollInterval::dormantFreshFor(m_parts.interval()),
        [this, drafts, starts](const std::optional<Logs>& logs) { finish(std::move(*drafts), starts, logs); });
}

void PollQueue::finish(Drafts drafts, const Logs& starts, const std::optional<Logs>& logs)
{
    Update update;
    update.topics = logs.value_or(Logs()).values();
    for (auto& [queued, draft] : drafts) {
        GroupEntry& entry = *queued;
        if (logs) {
            GroupReading reading = std::move(draft).pairWith(*logs, entry.last);
            if (!entry.isInDoubt && needsSecondReading(reading, starts, entry.last))
                doubt(entry, reading);
            else
                record(entry, std::move(reading), update);
        } else if (entry.last || m_parts.client.wasReplaced()) {
            entry.busy = false;
        } else {
            GroupReading unread;
            unread.id = draft.reading.id;
            unread.takenAt = wallClock();
            unread.membersKnown = false;
            unread.commitsFault = Fault::NoAnswer;
            unread.error = ClusterClient::tr("No broker answers.");
            record(entry, std::move(unread), update);
        }
        if (update.groups.size() == GroupsPerUpdate)
            m_parts.publish(std::exchange(update, {}));
    }
    m_parts.publish(std::move(update));
    m_isReading = m_isReadingDue = false;
    // They are not part of a round, so nothing else makes the brokers rest for as long as they have worked.
    if (const SteadyTime now = SteadyClock::now(); m_kind == Shares && m_parts.patience() == 0s)
        m_restsUntil = now + (now - m_passStartedAt);
}

/// The next pass reads it again, after the starts of its topics and with their leaders read afresh.
void PollQueue::doubt(GroupEntry& entry, const GroupReading& reading)
{
    entry.isInDoubt = true;
    m_due.push_front(&entry);
    for (const GroupTopic& topic : reading.topics)
        m_topics.insert(topic.log->name);
    m_parts.logs.suggest({});
}

void PollQueue::record(GroupEntry& entry, GroupReading reading, Update& update)
{
    const bool isFrequent = m_kind == Urgent || GroupDirectory::isLive(entry);
    reading.freshFor = (isFrequent ? PollInterval::liveFreshFor : PollInterval::dormantFreshFor)(m_parts.interval());
    m_parts.addNextRecords(reading, entry);
    const bool isNew = std::exchange(entry.isNew, false);
    if (const auto event = m_parts.isOnce ? std::nullopt : entry.sampler.take(reading, isNew))
        update.events.append(*event);
    update.groups.append(std::make_shared<const GroupReading>(std::move(reading)));
    m_parts.groups.record(entry, update.groups.last());
}
}
