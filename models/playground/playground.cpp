#include "playground.h"

#include "stagefigures.h"

Playground::Playground()
{
    open(Lesson::all().first());
}

void Playground::open(const Lesson& lesson, int stepNumber)
{
    if (m_lesson && m_lesson->isFree && !lesson.isFree)
        m_freeScene = m_scene;
    m_lesson = &lesson;
    m_step = std::clamp<int>(stepNumber, 0, int(lesson.steps.size()) - 1);
    if (lesson.isFree && m_freeScene)
        m_scene = *std::exchange(m_freeScene, {});
    else if (lesson.isFree && m_freeSetup)
        m_scene = Scene(m_freeSetup->stages, m_freeSetup->actions);
    else
        m_scene = Scene(int(step().titles.size()), step().script);

    Scene played = m_scene;
    played.seek(step().end);
    m_caption = fillFigures(step().caption, played.stages());
    m_result = fillFigures(step().result, played.stages());
    if (!lesson.isFree)
        m_scene.seek(step().begin);
    m_time = m_scene.now();
    m_shown = lesson.isFree ? QList {0, 1}.mid(0, m_scene.stages().size()) : step().shown;
    m_look = step().look;
    m_isPlaying = true;
    ++m_run;
    emit opened();
}

void Playground::next()
{
    if (m_step + 1 < m_lesson->steps.size())
        open(*m_lesson, m_step + 1);
    else if (hasNext())
        open(m_lesson[1]);
}

void Playground::back()
{
    if (m_step > 0)
        open(*m_lesson, m_step - 1);
    else if (hasBack())
        open(m_lesson[-1], int(m_lesson[-1].steps.size()) - 1);
}

Stagehand::Outcome Playground::act(const StageAction& action)
{
    // A step that has come to its end goes on, or the action would seem to do nothing.
    const bool isHeld = !isImprovised() && !m_lesson->isFree && m_scene.now() == step().end;
    Stagehand::Outcome outcome = m_scene.improvise(action);
    setPlaying(m_isPlaying || (isHeld && outcome));
    return outcome;
}

SetupFile Playground::setup() const
{
    QList<Stage> stages;
    for (const int stage : m_shown)
        stages.append(m_scene.stages()[stage]);
    return SetupFile::of(stages);
}

void Playground::replaceSetup(const SetupFile& setup)
{
    const StageLook look = m_look;
    m_freeSetup = setup;
    m_freeScene.reset();
    open(*std::ranges::find(Lesson::all(), true, &Lesson::isFree));
    setLook(look);
}

std::expected<void, QString> Playground::openSetup(const QString& path)
{
    const auto setup = SetupFile::load(path);
    if (!setup)
        return std::unexpected(setup.error());
    replaceSetup(*setup);
    return {};
}

void Playground::setSideBySide(bool isSideBySide)
{
    replaceSetup(SetupFile::of(QList<Stage>(isSideBySide ? 2 : 1, m_scene.stages()[m_shown.first()])));
}

void Playground::setPlaying(bool plays)
{
    m_isPlaying = plays;
    emit moved();
}

void Playground::advance(Duration elapsed)
{
    if (!m_isPlaying)
        return;
    const bool holds = !isImprovised() && m_time < step().end && m_time + elapsed >= step().end;
    m_time = holds ? step().end : m_time + elapsed;
    m_scene.seek(m_time);
    setPlaying(!holds);
}

void Playground::seek(Duration time)
{
    m_scene.seek(std::max(time, earliest()));
    m_time = m_scene.now();
    setPlaying(false);
}

void Playground::show(int place, int stage)
{
    if (const qsizetype other = m_shown.indexOf(stage); other >= 0)
        m_shown.swapItemsAt(place, other);
    m_shown[place] = stage;
    emit opened();
}

QString Playground::title(int stage) const
{
    if (m_lesson->isFree && m_shown.size() > 1)
        return stage == 0 ? tr("Left set-up") : tr("Right set-up");
    return step().titles.value(stage);
}

void Playground::setLook(const StageLook& look)
{
    m_look = look;
    emit opened();
}
