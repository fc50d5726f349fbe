#include "scene.h"

namespace {
constexpr Duration SavedEvery = 5s;
}

Scene::Scene(int stages, const QList<StageAction>& script, quint32 seed)
{
    for (int stage = 0; stage < stages; ++stage)
        m_moment.stages.emplaceBack().seed = seed;
    for (const StageAction& action : script)
        m_cues.append({action});
    performDueCues();
    m_saved.append(m_moment);
}

void Scene::seek(Duration time)
{
    const auto timeOf = [](const Moment& moment) { return moment.stages.first().now; };
    time = std::max(time, earliest());
    const Moment& nearest = std::ranges::upper_bound(std::as_const(m_saved), time, {}, timeOf)[-1];
    if (time < now() || timeOf(nearest) > now())
        m_moment = nearest;
    performDueCues();
    while (now() + StagePace::Tick <= time) {
        for (Stage& stage : m_moment.stages)
            stage.tick();
        performDueCues();
        if (now() >= timeOf(m_saved.last()) + SavedEvery)
            m_saved.append(m_moment);
        if (m_saved.size() > Reach / SavedEvery + 1)
            m_saved.removeFirst();
    }
    m_furthest = std::max(m_furthest, now());
}

Stagehand::Outcome Scene::improvise(StageAction action)
{
    action.at = now();
    Stagehand::Outcome outcome = perform(action);
    if (!outcome)
        return outcome;
    m_cues.removeIf([this](const Cue& cue) { return cue.isImprovised && cue.action.at > now(); });
    m_cues.insert(m_moment.nextCue++, {action, true});
    m_saved.removeIf([this](const Moment& moment) { return moment.stages.first().now > now(); });
    m_furthest = now();
    ++m_edition;
    return outcome;
}

Stagehand::Outcome Scene::perform(const StageAction& action)
{
    Stagehand::Outcome outcome = std::unexpected(Stagehand::tr("There is no such set-up."));
    for (int stage = 0; stage < m_moment.stages.size(); ++stage) {
        if (action.stage != stage && action.stage != StageAction::EveryStage)
            continue;
        if (const Stagehand::Outcome here = Stagehand::perform(m_moment.stages[stage], action); !outcome)
            outcome = here;
    }
    return outcome;
}

void Scene::performDueCues()
{
    while (m_moment.nextCue < m_cues.size() && m_cues.at(m_moment.nextCue).action.at <= now()) {
        if (const Stagehand::Outcome outcome = perform(m_cues.at(m_moment.nextCue++).action); !outcome)
            m_moment.refusals.append(outcome.error());
    }
}
