#pragma once

#include "stagehand.h"

/// Stages that share a clock, a seed and a script. Any recent moment is reached by replaying the script.
class Scenario
{
public:
    static constexpr Duration Reach = 10min;

    /// `script` is in order of time.
    explicit Scenario(int stages = 1, const QList<StageAction>& script = {}, quint32 seed = 1);

    void seek(Duration time);
    /// Acts now, in place of whatever was improvised after now. It fails only if every stage refuses.
    Stagehand::Outcome addUserAction(StageAction action);

    const QList<Stage>& stages() const { return m_current.stages; }
    Duration now() const { return stages().first().now; }
    Duration earliest() const { return m_saved.first().stages.first().now; }
    Duration furthest() const { return m_furthest; }
    /// Changes when the script does.
    int edition() const { return m_edition; }
    /// Why actions of the script could not be carried out.
    const QStringList& refusals() const { return m_current.refusals; }

private:
    struct ScriptEntry
    {
        StageAction action;
        bool isByUser = false;
    };
    struct Checkpoint
    {
        QList<Stage> stages;
        qsizetype nextEntry = 0;
        QStringList refusals;
    };

    Stagehand::Outcome perform(const StageAction& action);
    void performDueEntries();

    QList<ScriptEntry> m_entries;
    Checkpoint m_current;
    QList<Checkpoint> m_saved;
    Duration m_furthest {};
    int m_edition = 0;
};
