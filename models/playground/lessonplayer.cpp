#include "lessonplayer.h"

#include "lessonfigures.h"

namespace groupscope {
LessonPlayer::LessonPlayer()
{
    open(Lesson::all().first());
}

void LessonPlayer::open(const Lesson& lesson, int stepNumber)
{
    if (m_lesson && m_lesson->isFree && !lesson.isFree)
        m_freeScenario = m_scenario;
    m_lesson = &lesson;
    m_step = std::clamp<int>(stepNumber, 0, int(lesson.steps.size()) - 1);
    if (lesson.isFree && m_freeScenario)
        m_scenario = *std::exchange(m_freeScenario, {});
    else if (lesson.isFree && m_freeSetup)
        m_scenario = Scenario(m_freeSetup->clusters, m_freeSetup->actions);
    else
        m_scenario = Scenario(int(step().titles.size()), step().script);

    Scenario played = m_scenario;
    played.seek(step().end);
    m_caption = fillFigures(step().caption, played.clusters());
    m_result = fillFigures(step().result, played.clusters());
    if (!lesson.isFree)
        m_scenario.seek(step().begin);
    m_time = m_scenario.now();
    m_shown = lesson.isFree ? QList {0, 1, 2}.mid(0, m_scenario.clusters().size()) : step().shown;
    m_look = step().look;
    m_look.isNarrow = m_shown.size() == MostSideBySide;
    m_isPlaying = true;
    ++m_run;
    emit opened();
}

void LessonPlayer::next()
{
    if (m_step + 1 < m_lesson->steps.size())
        open(*m_lesson, m_step + 1);
    else if (hasNext())
        open(m_lesson[1]);
}

void LessonPlayer::back()
{
    if (m_step > 0)
        open(*m_lesson, m_step - 1);
    else if (hasBack())
        open(m_lesson[-1], int(m_lesson[-1].steps.size()) - 1);
}

ActionRunner::Outcome LessonPlayer::act(const PlaygroundAction& action)
{
    // A step that has come to its end goes on, or the action would seem to do nothing.
    const bool isHeld = !isByUser() && !m_lesson->isFree && m_scenario.now() == step().end;
    ActionRunner::Outcome outcome = m_scenario.addUserAction(action);
    setPlaying(m_isPlaying || (isHeld && outcome));
    return outcome;
}

SetupFile LessonPlayer::setup() const
{
    QList<MiniCluster> clusters;
    for (const int cluster : m_shown)
        clusters.append(m_scenario.clusters()[cluster]);
    return SetupFile::of(clusters);
}

void LessonPlayer::replaceSetup(const SetupFile& setup)
{
    const MiniClusterLook look = m_look;
    m_freeSetup = setup;
    m_freeScenario.reset();
    open(*std::ranges::find(Lesson::all(), true, &Lesson::isFree));
    setLook(look);
}

std::expected<void, QString> LessonPlayer::openSetup(const QString& path)
{
    const auto setup = SetupFile::load(path);
    if (!setup)
        return std::unexpected(setup.error());
    replaceSetup(*setup);
    return {};
}

void LessonPlayer::setSideBySide(bool isSideBySide)
{
    replaceSetup(SetupFile::of(QList<MiniCluster>(isSideBySide ? 2 : 1, m_scenario.clusters()[m_shown.first()])));
}

void LessonPlayer::setPlaying(bool plays)
{
    m_isPlaying = plays;
    emit moved();
}

void LessonPlayer::advance(Duration elapsed)
{
    if (!m_isPlaying)
        return;
    const bool holds = !isByUser() && m_time < step().end && m_time + elapsed >= step().end;
    m_time = holds ? step().end : m_time + elapsed;
    m_scenario.seek(m_time);
    setPlaying(!holds);
}

void LessonPlayer::seek(Duration time)
{
    m_scenario.seek(std::max(time, earliest()));
    m_time = m_scenario.now();
    setPlaying(false);
}

void LessonPlayer::show(int place, int cluster)
{
    if (const qsizetype other = m_shown.indexOf(cluster); other >= 0)
        m_shown.swapItemsAt(place, other);
    m_shown[place] = cluster;
    emit opened();
}

QString LessonPlayer::title(int cluster) const
{
    if (m_lesson->isFree && m_shown.size() > 1)
        return cluster == 0                ? tr("Left set-up")
            : cluster + 1 < m_shown.size() ? tr("Middle set-up")
                                           : tr("Right set-up");
    return step().titles.value(cluster);
}

void LessonPlayer::setLook(const MiniClusterLook& look)
{
    m_look = look;
    m_look.isNarrow = m_shown.size() == MostSideBySide;
    emit opened();
}
}
