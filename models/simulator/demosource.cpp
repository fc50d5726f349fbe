#include "demosource.h"

#include "demo.h"
#include "models/base/clockwatch.h"
#include "models/cluster/pollinterval.h"

namespace groupscope {
namespace {
class DemoRecordLog : public RecordLog
{
public:
    explicit DemoRecordLog(std::shared_ptr<SharedDemo> demo)
        : m_demo(std::move(demo))
    {
    }

    std::expected<void, QString> read(const RecordQuery& query) override
    {
        for (const OffsetRange& range : query.ranges) {
            for (qint64 offset = range.from; offset < range.until; ++offset) {
                if (query.stop.stop_requested() || !query.take(recordAt({query.topic, range.partition}, offset)))
                    return {};
            }
        }
        return {};
    }

private:
    Record recordAt(const TopicPartition& partition, qint64 offset) const
    {
        const std::scoped_lock lock(m_demo->mutex);
        return m_demo->simulation->record(partition, offset);
    }

    std::shared_ptr<SharedDemo> m_demo;
};
}

void DemoSource::start()
{
    open();
    connect(&m_timer, &QTimer::timeout, this, &DemoSource::catchUp);
    m_timer.start(PollInterval::Open / 10);
    // A simulation cannot go back, and would take long to go days ahead.
    connect(&ClockWatch::instance(), &ClockWatch::stepped, this, [this] {
        emit restarted();
        open();
    });
}

void DemoSource::open()
{
    const Time opening = now();
    {
        const std::scoped_lock lock(m_demo->mutex);
        m_demo->simulation = makeDemo(opening);
    }
    emit updated(playDemoPast(*m_demo->simulation, opening - PollInterval::Open));
    emit updated(m_latest = m_demo->simulation->advanceTo(opening));
    answerUnknownNames();
    emit statusChanged({.state = SourceStatus::Connected, .problem = {}, .listedAll = true, .roundsDone = 1});
}

void DemoSource::watch(const Hints& hints)
{
    m_hints = hints;
    if (m_demo->simulation)
        QTimer::singleShot(0, this, &DemoSource::answerUnknownNames);
}

RecordLogOpener DemoSource::recordLog() const
{
    return [demo = m_demo]() -> RecordLogOpener::result_type { return std::make_unique<DemoRecordLog>(demo); };
}

/// Everything that exists is read every second; what is asked for and does not, is said not to.
void DemoSource::answerUnknownNames()
{
    Update update;
    update.clusterId = m_latest.clusterId;
    for (const QString& id : m_hints.openGroups + m_hints.namedGroups) {
        if (std::ranges::count(m_latest.groups, id, &GroupReading::id) > 0)
            continue;
        const auto missing = std::make_shared<GroupReading>();
        missing->id = id;
        missing->takenAt = now();
        missing->state = GroupState::Dead;
        update.groups.append(missing);
    }
    for (const QString& name : std::as_const(m_hints.openTopics)) {
        if (std::ranges::count(m_latest.topics, name, &TopicReading::name) > 0)
            continue;
        const auto missing = std::make_shared<TopicReading>();
        missing->name = name;
        missing->takenAt = now();
        missing->fault = Fault::Missing;
        update.topics.append(missing);
    }
    if (!update.groups.isEmpty() || !update.topics.isEmpty())
        emit updated(update);
    if (m_hints.wantsFinalRound)
        emit statusChanged({.state = SourceStatus::Connected,
                            .problem = {},
                            .listedAll = true,
                            .roundsDone = 2,
                            .isFinalRoundDone = true});
}

void DemoSource::catchUp()
{
    Simulation& simulation = *m_demo->simulation;
    // Whole steps keep the run the same however late a timer fires; after a suspend they are longer.
    while (now() - simulation.now() >= PollInterval::Open) {
        std::unique_lock lock(m_demo->mutex);
        m_latest
            = simulation.advanceTo(simulation.now() + (now() - simulation.now() > 10min ? 5min : PollInterval::Open));
        lock.unlock();
        emit updated(m_latest);
    }
}

EditorOpener DemoSource::editor() const
{
    return [demo = m_demo]() -> ClusterEditor::Result<std::unique_ptr<ClusterEditor>> {
        return std::make_unique<DemoEditor>(demo);
    };
}
}
