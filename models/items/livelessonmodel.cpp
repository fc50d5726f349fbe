#include "livelessonmodel.h"

#include "models/base/threads.h"
#include "models/playground/lessonfigures.h"
#include "models/playground/scenario.h"
#include "models/presentation/cells.h"
#include "models/wording/figures.h"

#include <QPointer>

#include <condition_variable>

namespace groupscope {
namespace {
// The mini cluster is slow enough to follow by eye; nobody wants to wait that long for a table.
constexpr double RealSpeedUp = 10;

/// The mini clusters at the end of a step, with what each consumer has received once all that was sent has been read.
QList<LiveLesson::Setup> clustersAfter(const LessonStep& step, int scenarioNumber)
{
    Scenario scenario(int(step.titles.size()), step.script);
    scenario.seek(step.end);
    std::ignore = scenario.addUserAction({.kind = PlaygroundAction::Stream, .rate = 0});
    scenario.seek(step.end + 3min);
    QList<LiveLesson::Setup> clusters;
    for (const MiniCluster& cluster : scenario.clusters()) {
        // librdkafka has no share consumer.
        if (std::ranges::any_of(cluster.groups, &MiniGroup::isShareGroup))
            continue;
        const MiniTopic& topic = cluster.topics.first();
        LiveLesson::Setup real {u"%1%2"_s.arg(scenarioNumber).arg(QChar(u'a' + int(clusters.size()))),
                                int(topic.logs.size()), topic.sent};
        for (const MiniConsumer& consumer : cluster.consumers) {
            real.consumers.append({consumer.group, consumer.name, fromSeconds(1 / consumer.pace / RealSpeedUp),
                                   int(cluster.group(consumer.group)->owners.value(consumer.memberId).size()),
                                   consumer.received});
        }
        clusters.append(real);
    }
    return clusters;
}

int deliveredTo(const LiveLesson::Setup& cluster, const QString& group)
{
    int sum = 0;
    for (const LiveLesson::Consumer& consumer : cluster.consumers)
        sum += consumer.group == group ? consumer.received : 0;
    return sum;
}
}

struct LiveLessonModel::Shared
{
    QPointer<LiveLessonModel> owner; ///< Only for the main thread.
    std::mutex mutex;
    std::condition_variable_any changed;
    QList<LiveLesson::Setup> wanted;
    std::stop_source stop;
};

bool LiveLessonModel::canRun(const Lesson& lesson)
{
    return lesson.id == "queue-or-broadcast"_L1 || lesson.id == "scale-out"_L1;
}

LiveLessonModel::LiveLessonModel(const Lesson& lesson, const EditorOpener& open, const Journal& journal,
                                 const QString& writableCluster)
    : m_lesson(lesson)
    , m_shared(std::make_shared<Shared>())
{
    using Row = LiveLessonRow;
    const auto beside = [](int real, int simulated) {
        return Cell {.text
                     = real == simulated ? Figures::whole(real) : tr("%1 (simulated: %2)").arg(real).arg(simulated),
                     .tone = real == simulated ? Tone::Normal : Tone::Warning,
                     .number = real};
    };
    addColumn({tr("Set-up"), ColumnStyle::Text, 150, 3},
              [](const Row& row) { return Cell {.text = row.cluster, .tone = Tone::Muted}; });
    addColumn({tr("Group"), ColumnStyle::Text, 120, 1}, [](const Row& row) {
        return Cell {.text = row.real.group, .tip = row.realGroup, .link = {Link::Group, row.realGroup}};
    });
    addColumn({tr("Consumer"), ColumnStyle::Text, 90}, [](const Row& row) { return Cell {.text = row.real.name}; });
    addColumn({tr("Partitions"), ColumnStyle::Number, 100, 1},
              [beside](const Row& row) { return beside(row.real.held, row.simulatedHeld); });
    addColumn({tr("Received"), ColumnStyle::Number, 90},
              [](const Row& row) { return Cells::number(row.real.received); });
    addColumn({tr("Its group"), ColumnStyle::Number, 100, 1},
              [beside](const Row& row) { return beside(row.delivered, row.simulatedDelivered); });
    m_shared->owner = this;
    play();
    runInBackground(
        [shared = m_shared, open, journal, writableCluster] { run(shared, open, journal, writableCluster); });
}

LiveLessonModel::~LiveLessonModel()
{
    m_shared->stop.request_stop();
}

void LiveLessonModel::run(const std::shared_ptr<Shared>& shared, const EditorOpener& open, const Journal& journal,
                          const QString& clusterId)
{
    const auto post = [&shared](const std::function<void(LiveLessonModel&)>& act) {
        QMetaObject::invokeMethod(QCoreApplication::instance(), [shared, act] {
            if (shared->owner)
                act(*shared->owner);
        });
    };
    const auto editor = open();
    if (!editor)
        return post([problem = editor.error()](LiveLessonModel& lesson) { lesson.enter(Failed, problem); });
    LiveLesson liveLesson(**editor, journal, clusterId);
    const auto nextStep = [&shared] {
        std::unique_lock lock(shared->mutex);
        shared->changed.wait(lock, shared->stop.get_token(), [&shared] { return !shared->wanted.isEmpty(); });
        return shared->stop.stop_requested() ? QList<LiveLesson::Setup>() : std::exchange(shared->wanted, {});
    };
    QString problem;
    while (problem.isEmpty()) {
        QList<LiveLesson::Setup> clusters = nextStep();
        if (clusters.isEmpty())
            break;
        QStringList prefixes;
        for (LiveLesson::Setup& cluster : clusters) {
            const auto played = problem.isEmpty() ? liveLesson.play(cluster, shared->stop.get_token()) : cluster;
            problem = played ? problem : played.error();
            cluster = played.value_or(cluster);
            prefixes.append(liveLesson.realName(cluster.name));
        }
        if (problem.isEmpty())
            post([clusters, prefixes](LiveLessonModel& lesson) { lesson.take(clusters, prefixes); });
    }
    if (const auto finished = liveLesson.finish(); !finished)
        problem = (problem + u' ' + finished.error()).trimmed();
    post([problem](LiveLessonModel& lesson) { lesson.enter(problem.isEmpty() ? Finished : Failed, problem); });
}

void LiveLessonModel::play()
{
    const LessonStep& step = m_lesson.steps[m_step];
    m_scenario += step.begin == 0ms;
    Scenario scenario(int(step.titles.size()), step.script);
    scenario.seek(step.end);
    m_caption = fillFigures(step.caption, scenario.clusters());
    m_simulated = clustersAfter(step, m_scenario);
    const std::scoped_lock lock(m_shared->mutex);
    m_shared->wanted = m_simulated;
    m_shared->changed.notify_all();
}

void LiveLessonModel::next()
{
    if (m_state != Waiting)
        return;
    if (m_step + 1 == m_lesson.steps.size()) {
        m_shared->stop.request_stop();
        return enter(Finishing);
    }
    ++m_step;
    play();
    enter(Playing);
}

void LiveLessonModel::take(const QList<LiveLesson::Setup>& real, const QStringList& groupPrefixes)
{
    QList<Item> items;
    for (qsizetype cluster = 0; cluster < real.size(); ++cluster) {
        for (qsizetype i = 0; i < real[cluster].consumers.size(); ++i) {
            const LiveLesson::Consumer& consumer = real[cluster].consumers[i];
            items.append(
                {.key = real[cluster].name + consumer.group + consumer.name,
                 .value = std::make_shared<const LiveLessonRow>(
                     m_lesson.steps[m_step].titles[cluster], groupPrefixes[cluster] + u'-' + consumer.group, consumer,
                     m_simulated[cluster].consumers[i].held, deliveredTo(real[cluster], consumer.group),
                     deliveredTo(m_simulated[cluster], consumer.group))});
        }
    }
    setItems(std::move(items));
    const QString sent = tr("Sent so far: %1.").arg(real.first().sent);
    enter(Waiting,
          real.size() > 1 ? sent
                          : tr("%1 This step's were read at %2, by consumers ten times as fast as the simulated ones.")
                                .arg(sent, Figures::rate(real.first().perSecond)));
}

void LiveLessonModel::enter(State state, const QString& remark)
{
    m_state = state;
    m_remark = remark;
    emit changed();
}
}
