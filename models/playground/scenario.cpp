#include "scenario.h"

namespace {
constexpr Duration SavedEvery = 5s;
}

Scenario::Scenario(int stages, const QList<StageAction>& script, quint32 seed)
{
    for (int stage = 0; stage < stages; ++stage)
        m_current.stages.emplaceBack().seed = seed;
    for (const StageAction& action : script)
        m_entries.append({action});
    performDueEntries();
    m_saved.append(m_current);
}

void Scenario::seek(Duration time)
{
    const auto timeOf = [](const Checkpoint& checkpoint) { return checkpoint.stages.first().now; };
    time = std::max(time, earliest());
    const Checkpoint& nearest = std::ranges::upper_bound(std::as_const(m_saved), time, {}, timeOf)[-1];
    if (time < now() || timeOf(nearest) > now())
        m_current = nearest;
    performDueEntries();
    while (now() + StagePace::Tick <= time) {
        for (Stage& stage : m_current.stages)
            stage.tick();
        performDueEntries();
        if (now() >= timeOf(m_saved.last()) + SavedEvery)
            m_saved.append(m_current);
        if (m_saved.size() > Reach / SavedEvery + 1)
            m_saved.removeFirst();
    }
    m_furthest = std::max(m_furthest, now());
}

Stagehand::Outcome Scenario::addUserAction(StageAction action)
{
    action.at = now();
    Stagehand::Outcome outcome = perform(action);
    if (!outcome)
        return outcome;
    m_entries.removeIf([this](const ScriptEntry& entry) { return entry.isByUser && entry.action.at > now(); });
    m_entries.insert(m_current.nextEntry++, {action, true});
    m_saved.removeIf([this](const Checkpoint& checkpoint) { return checkpoint.stages.first().now > now(); });
    m_furthest = now();
    ++m_edition;
    return outcome;
}

Stagehand::Outcome Scenario::perform(const StageAction& action)
{
    Stagehand::Outcome outcome = std::unexpected(Stagehand::tr("There is no such set-up."));
    for (int stage = 0; stage < m_current.stages.size(); ++stage) {
        if (action.stage != stage && action.stage != StageAction::EveryStage)
            continue;
        if (const Stagehand::Outcome here = Stagehand::perform(m_current.stages[stage], action); !outcome)
            outcome = here;
    }
    return outcome;
}

void Scenario::performDueEntries()
{
    while (m_current.nextEntry < m_entries.size() && m_entries.at(m_current.nextEntry).action.at <= now()) {
        if (const Stagehand::Outcome outcome = perform(m_entries.at(m_current.nextEntry++).action); !outcome)
            m_current.refusals.append(outcome.error());
    }
}
