#include "historycache.h"

#include "models/storage/historystore.h"

namespace groupscope {
namespace {
// A load has every reading within a minute of its moment.
constexpr Duration PlayheadSlack = 45s;
constexpr Duration DetailOutlastsView = 10min;
constexpr qsizetype ManyReadings = 50'000;

bool hasLeft(const std::optional<Time>& loadedAt, Time playhead)
{
    return !loadedAt || std::chrono::abs(playhead - *loadedAt) > PlayheadSlack;
}
}

HistoryCache::HistoryCache(QString clusterId, HistoryStore* store)
    : m_clusterId(std::move(clusterId))
    , m_store(store)
{
    connect(&m_loader, &HistoryLoader::loaded, this, &HistoryCache::takeLoaded);
    m_hurryTimer.setInterval(10ms);
    connect(&m_hurryTimer, &QTimer::timeout, this, &HistoryCache::thinInAHurry);
    connect(&m_loader, &HistoryLoader::ended, this, &HistoryCache::loadEnded);
    if (!store)
        return;
    connect(&m_loader, &HistoryLoader::foundDamage, store,
            std::bind_front(&HistoryStore::markDamaged, store, m_clusterId));
    connect(store, &HistoryStore::cleared, this, [this] {
        // Damage that a load found went with the file.
        if (!m_loader.problem().isEmpty())
            forgetLoads();
    });
    connect(store, &HistoryStore::opened, this, [this](const QString& id, const QString& path, Time believed) {
        if (id != m_clusterId)
            return;
        m_ages.believeAtMost(believed);
        m_loader.setFile(path, true);
    });
}

void HistoryCache::add(const HistorySlice& reported)
{
    if (m_store)
        m_store->add(reported);
    m_history.add(reported);
    emit added(reported);
}

void HistoryCache::takeLoaded(const HistorySlice& slice)
{
    // Somebody may have put another file in its place.
    if (slice.clusterId != m_clusterId)
        return;
    // What is shown has had no need of a load of its own until now.
    if (slice.isSparse && !m_history.isSparse())
        m_asked.shown = {};
    m_history.add(slice);
    if (m_loadedCount += slice.groups.size(); m_loadedCount > ManyReadings) {
        m_loadedCount = 0;
        m_hurriedParts = 0;
        m_hurryTimer.start();
    }
    emit added(slice);
}

/// Dragging the playhead loads faster than one pass a minute can thin.
void HistoryCache::thinInAHurry()
{
    constexpr size_t MostPasses = 5;
    thin(m_view.now, {});
    ++m_hurriedParts;
    if (m_hurriedParts % History::Parts == 0
        && (m_history.estimatedBytes() <= History::DefaultBudget || m_hurriedParts == MostPasses * History::Parts))
        m_hurryTimer.stop();
}

void HistoryCache::markNotFollowed(const QString& groupId)
{
    m_history.add(Update {.clusterId = m_clusterId, .logs = {{.group = groupId, .state = LogStatus::Stored}}});
}

void HistoryCache::follow(const ClockStep& step)
{
    m_history.follow(step);
    m_ages.follow(step);
    // What is under way has the old stamps, and what earlier runs stored may have lain in the future until now.
    forgetLoads();
}

void HistoryCache::forgetLoads()
{
    m_loader.reset();
    m_asked = {};
}

void HistoryCache::setRecording(const QString& path)
{
    m_isRecording = true;
    m_loader.setFile(path, false);
}

bool HistoryCache::hasFile() const
{
    return m_store ? m_store->limits().days > 0 : !file().isEmpty();
}

QString HistoryCache::loadProblem() const
{
    return m_store && isLoading() && file().isEmpty() ? m_store->problem() : m_loader.problem();
}

void HistoryCache::show(const View& view)
{
    m_view = view;
    if (!hasFile())
        return forgetLoads();
    if (m_store && !std::exchange(m_asked.present, true)) {
        m_store->open(m_clusterId);
        loadPresent(view.now);
    }
    if (std::exchange(m_asked.open, view.open) != view.open)
        m_asked.range = NoTime;
    loadShown();
    if (view.open != HistoryReader::Names())
        loadRange();
    if (!view.playhead) {
        m_asked.allAt.reset();
    } else if (hasLeft(m_asked.allAt, *view.playhead)) {
        m_asked.allAt = view.playhead;
        m_loader.load(HistoryLoader::AllAtPlayhead, {.at = *view.playhead, .focus = Focus {view.playhead}});
    }
}

void HistoryCache::loadPresent(Time now)
{
    m_loader.load(HistoryLoader::Present, {.at = now, .hasEvents = true, .isGenerous = true, .focus = Focus()});
}

void HistoryCache::loadRange()
{
    qsizetype partitions = 0;
    for (const QString& id : std::as_const(m_view.open.groups)) {
        if (const GroupHistory past = m_history.group(id, Time::max()); !past.empty()) {
            for (const GroupTopic& topic : past.back().reading->topics)
                partitions += topic.commits.size();
        }
    }
    for (const QString& name : std::as_const(m_view.open.topics)) {
        if (const TopicHistory past = m_history.topic(name, Time::max()); !past.empty())
            partitions += past.back().reading->partitions.size();
    }
    const Duration width = m_view.range.to - m_view.range.from;
    const int level = Levels::finestFor(width, partitions);
    // Memory keeps a range in only as much detail as its width needs.
    const bool isZoomedIn = m_asked.range != NoTime && 4 * width < m_asked.range.to - m_asked.range.from;
    if (level >= m_asked.level && !isZoomedIn && m_asked.range.contains(m_view.range.from)
        && m_asked.range.contains(m_view.range.to))
        return;
    m_asked.range = Levels::withMargin(m_view.range);
    m_asked.level = level;
    m_loader.load(HistoryLoader::OpenInRange,
                  {.at = m_view.now,
                   .only = m_view.open,
                   .range = Levels::over(m_asked.range, level),
                   .hasEvents = m_isShortened});
}

/// What is on screen does not wait for the rest.
void HistoryCache::loadShown()
{
    constexpr qsizetype MostNames = 200;
    const HistoryReader::Names& names = m_view.shown.groups.size() > MostNames ? m_view.open : m_view.shown;
    const bool hasMoved = m_view.playhead ? hasLeft(m_asked.shownAt, *m_view.playhead) : m_asked.shownAt.has_value();
    HistoryReader::Names& asked = m_asked.shown;
    if (m_view.now >= m_asked.shownUntil) {
        m_asked.shownUntil = m_view.now + DetailOutlastsView;
        asked = {asked.groups & names.groups, asked.topics & names.topics};
    }
    if (!hasMoved && asked.groups.contains(names.groups) && asked.topics.contains(names.topics))
        return;
    // Rows that have just left the view stay, since a list that is sorted by lag brings them back all the time.
    const bool startsAnew = hasMoved || asked.groups.size() + asked.topics.size() > MostNames;
    asked = startsAnew ? names : HistoryReader::Names {asked.groups + names.groups, asked.topics + names.topics};
    if (hasMoved)
        m_asked.shownAt = m_view.playhead;
    if (asked != HistoryReader::Names() && (m_view.playhead || m_history.isSparse()))
        m_loader.load(HistoryLoader::Shown, {.at = m_view.playhead.value_or(m_view.now), .only = asked});
}

void HistoryCache::loadOldPast(Time now)
{
    if (std::exchange(m_isShortened, false))
        loadPresent(now);
}

void HistoryCache::thin(Time now, const std::optional<QStringList>& onlyLongFor)
{
    const bool isStored = m_store && hasFile() && m_store->problem().isEmpty();
    const bool shortens = isStored && onlyLongFor;
    const QSet<QString> shown = m_view.shown.groups + m_view.open.topics + m_asked.shown.groups;
    m_ages.advance(now);
    const QStringList groups
        = m_history.thinNextPart(m_ages,
                                 {.playhead = m_view.playhead,
                                  .range = Levels::withMargin(m_view.range),
                                  .open = m_view.open.groups.values() + m_view.open.topics.values(),
                                  .onlyLongFor = shortens ? onlyLongFor : std::nullopt,
                                  .shown = isStored ? std::optional(shown) : std::nullopt,
                                  .isRecording = m_isRecording});
    if (!groups.isEmpty())
        emit dropped(groups);
    if (const Time edge = m_ages.horizon(History::ShortReach); shortens && m_history.beginning().value_or(edge) < edge)
        m_isShortened = true;
}
}
