#include "summarycache.h"

namespace groupscope {
namespace {
constexpr qsizetype FewestInABatch = 16;
constexpr qsizetype MostInABatch = 256;
constexpr qsizetype MostInAFrame = 2500;
// However fast the playhead is dragged, and however much is left to do, the window shows something this often.
constexpr Duration LongestStandstill = 100ms;

Duration summaryPatience = SummaryCache::Patient;

/// Moves names from `marked` to `taken`, the `urgent` ones first, and says how many those were.
qsizetype takeMarked(QSet<QString>& marked, std::initializer_list<QSet<QString>> urgent, QStringList& taken,
                     qsizetype most)
{
    for (const QSet<QString>& names : urgent)
        std::ranges::copy_if(names, std::back_inserter(taken),
                             [&](const QString& name) { return marked.remove(name); });
    const qsizetype count = taken.size();
    for (auto name = marked.begin(); name != marked.end() && taken.size() < most; name = marked.erase(name))
        taken.append(*name);
    // It would keep the room that all groups once took.
    if (marked.isEmpty())
        marked = {};
    return count;
}

void store(auto& summaries, const QString& name, const auto& summary)
{
    if (summary)
        summaries.insert(name, summary);
    else
        summaries.remove(name);
}
}

void SummaryCache::setPatience(Duration longest)
{
    summaryPatience = longest;
}

Duration SummaryCache::patience()
{
    return summaryPatience;
}

SummaryCache::SummaryCache(WorkQueue& worker, std::function<Time()> liveNow)
    : m_worker(worker)
    , m_liveNow(std::move(liveNow))
    , m_batchSize(MostInABatch)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &SummaryCache::refresh);
}

void SummaryCache::setSummariser(Summariser& summariser)
{
    m_summariser = &summariser;
    m_topics.clear();
    emit groupsChanged(std::exchange(m_groups, {}).keys());
    markAll();
}

void SummaryCache::setHints(const Hints& hints)
{
    const Hints before = std::exchange(m_hints, hints);
    const QSet<QString>& wereOpen = before.openGroups;
    if (m_hasMoved)
        m_markedGroups += hints.visibleGroups - before.visibleGroups;
    if (isResting() || wereOpen == hints.openGroups)
        return;
    m_markedGroups += wereOpen + hints.openGroups;
    m_timer.start(0ms);
}

void SummaryCache::moveTo(Time time, const SummaryCache& standIn)
{
    if (!std::exchange(m_wantedTime, time)) {
        m_groups = standIn.m_groups;
        m_topics = standIn.m_topics;
    }
    // A pass that began anew at each move would never reach the last groups during a playback.
    m_hasMoved = true;
    if (!isBusy())
        markEverything();
    m_markedGroups += m_hints.openGroups + m_hints.visibleGroups;
    m_markedTopics += m_hints.openTopics + m_hints.visibleTopics;
    refresh();
}

void SummaryCache::rest()
{
    m_wantedTime = m_shownTime = std::nullopt;
    m_groups = {};
    m_topics = {};
    m_markedGroups = m_markedTopics = {};
    m_hasMoved = false;
    m_answer = {};
}

void SummaryCache::markChanged(const HistorySlice& slice)
{
    if (isResting())
        return;
    for (const auto& topic : slice.topics)
        m_markedTopics.insert(topic.reading->name);
    for (const auto& group : slice.groups)
        m_markedGroups.insert(group.reading->id);
    for (const GroupEvent& event : slice.events)
        m_markedGroups.insert(event.group);
    for (const LogStatus& status : slice.logs)
        m_markedGroups.insert(status.group);
    if (!m_timer.isActive())
        m_timer.start(60ms);
}

void SummaryCache::markAll()
{
    m_answer = {};
    if (!isResting())
        markEverything();
}

void SummaryCache::markEverything()
{
    const History& history = m_summariser->history();
    m_markedGroups = QSet(history.groups().keyBegin(), history.groups().keyEnd()) + m_markedGroups;
    m_markedTopics = QSet(history.topics().keyBegin(), history.topics().keyEnd()) + m_markedTopics;
    m_hasMoved = false;
}

void SummaryCache::refresh()
{
    m_timer.stop();
    if (isResting())
        return;
    const bool isInVain = patience() < Patient && m_summariser->history().groups().size() > MostInABatch;
    const QDeadlineTimer deadline(isInVain ? 0ms : patience(), Qt::PreciseTimer);
    startNext();
    bool hasNews = false;
    while (isBusy() && !deadline.hasExpired()
           && m_answer.wait_for(deadline.remainingTimeAsDuration()) == std::future_status::ready)
        hasNews |= takeAnswer();
    if (hasNews || !isBusy())
        announce();
}

void SummaryCache::startNext()
{
    if (isBusy())
        return;
    if (m_hasMoved && m_markedGroups.isEmpty())
        markEverything();
    if (m_markedGroups.isEmpty() && m_markedTopics.isEmpty() && m_shownTime == m_wantedTime)
        return;
    SummaryBatch::Request request {.time = m_wantedTime ? *m_wantedTime : m_liveNow(),
                                   .isLive = !m_wantedTime,
                                   .keepRows = m_hints.openGroups,
                                   .knownTopics = m_topics};
    request.urgentGroups
        = takeMarked(m_markedGroups, {m_hints.openGroups, m_hints.visibleGroups}, request.groups, m_batchSize);
    takeMarked(m_markedTopics, {m_hints.openTopics, m_hints.visibleTopics}, request.topics, MostInABatch);
    const auto job = std::make_shared<std::packaged_task<std::unique_ptr<SummaryBatch>()>>(
        [batch = std::make_unique<SummaryBatch>(*m_summariser, std::move(request))]() mutable {
            batch->run();
            return std::move(batch);
        });
    m_answer = job->get_future();
    m_worker.add([this, job] {
        (*job)();
        QMetaObject::invokeMethod(this, [this] {
            if (isBusy() && m_answer.wait_for(0s) == std::future_status::ready && (takeAnswer() || !isBusy()))
                announce();
        });
    });
}

bool SummaryCache::takeAnswer()
{
    const std::unique_ptr<SummaryBatch> batch = m_answer.get();
    const SummaryBatch::Request& request = batch->request();
    const QStringList done = request.groups.first(batch->groups().size());
    // Handing over a group that is not reached costs a good part of analysing it.
    if (done.size() < request.groups.size() || done.size() >= m_batchSize)
        m_batchSize = std::clamp(done.size() * 5 / 4, FewestInABatch, MostInABatch);
    for (const QString& id : done)
        m_summariser->takeSteps(batch->summariser(), id);
    const bool movesTime = !request.isLive && request.time != m_shownTime;
    if (movesTime && request.time != m_wantedTime && !m_nextShowing.hasExpired()) {
        m_markedGroups += QSet(request.groups.begin(), request.groups.end());
        m_markedTopics += QSet(request.topics.begin(), request.topics.end());
        startNext();
        return false;
    }
    m_unannounced += done.size();
    const bool isNews = request.urgentGroups > 0 || m_groups.isEmpty() || m_unannounced > MostInAFrame
        || m_nextShowing.hasExpired() || movesTime;
    if (movesTime)
        m_shownTime = request.time;
    for (qsizetype i = 0; i < request.topics.size(); ++i)
        store(m_topics, request.topics[i], batch->topics()[i]);
    for (qsizetype i = 0; i < done.size(); ++i)
        store(m_groups, done[i], batch->groups()[i]);
    for (const QString& id : request.groups.sliced(done.size()))
        m_markedGroups.insert(id);
    emit groupsChanged(done);
    startNext();
    return isNews;
}

void SummaryCache::announce()
{
    m_nextShowing.setRemainingTime(LongestStandstill);
    m_unannounced = 0;
    emit refreshed();
}
}
