#pragma once

#include "lesson.h"
#include "scenario.h"
#include "setupfile.h"

#include <QObject>

namespace groupscope {
/// Plays a lesson step by step. The viewer may act at any time; every step begins from the script again.
class LessonPlayer : public QObject
{
    Q_OBJECT

public:
    LessonPlayer();

    void open(const Lesson& lesson, int step = 0);
    /// These go on into the neighbouring lesson.
    void next();
    void back();
    bool hasNext() const { return m_lesson != &Lesson::all().last() || m_step + 1 < m_lesson->steps.size(); }
    bool hasBack() const { return m_lesson != &Lesson::all().first() || m_step > 0; }
    void restart() { open(*m_lesson, m_step); }

    ActionRunner::Outcome act(const PlaygroundAction& action);
    /// What is on show, for saving.
    SetupFile setup() const;
    /// Goes to free play with this set-up.
    void replaceSetup(const SetupFile& setup);
    std::expected<void, QString> openSetup(const QString& path);
    /// Copies the set-up on show, or drops the second.
    void setSideBySide(bool isSideBySide);

    void setPlaying(bool plays);
    bool isPlaying() const { return m_isPlaying; }
    /// Plays on by this much wall time, and holds at the end of a step that nobody has interrupted.
    void advance(Duration elapsed);
    /// Pauses there.
    void seek(Duration time);
    void nudge(int direction) { seek(m_scenario.now() + 250ms * direction); }
    /// Between the mini clusters' ticks, for drawing what moves.
    Duration time() const { return m_time; }
    Duration earliest() const { return std::max(step().begin, m_scenario.earliest()); }
    Duration latest() const { return std::max(step().end, m_scenario.furthest()); }

    const Lesson& lesson() const { return *m_lesson; }
    int stepNumber() const { return m_step; }
    const LessonStep& step() const { return m_lesson->steps[m_step]; }
    const Scenario& scenario() const { return m_scenario; }
    /// Changes whenever the scenario is replaced.
    int run() const { return m_run; }
    const QList<int>& shown() const { return m_shown; }
    /// Puts this mini cluster in the left or right place.
    void show(int place, int cluster);
    QString title(int cluster) const;
    const MiniClusterLook& look() const { return m_look; }
    void setLook(const MiniClusterLook& look);

    const QString& caption() const { return m_caption; }
    /// What came of the step, with figures from the script's own run; empty until its end, or once the viewer has
    /// acted.
    QString result() const { return !isByUser() && m_scenario.now() >= step().end ? m_result : QString(); }
    bool isByUser() const { return m_scenario.edition() > 0; }

signals:
    /// Another step, set-up or look.
    void opened();
    void moved();

private:
    const Lesson* m_lesson = nullptr;
    int m_step = 0;
    Scenario m_scenario;
    int m_run = 0;
    QList<int> m_shown;
    MiniClusterLook m_look;
    std::optional<SetupFile> m_freeSetup; ///< What Restart returns to.
    std::optional<Scenario> m_freeScenario; ///< Free play as it was left for a lesson.
    QString m_caption;
    QString m_result;
    Duration m_time {};
    bool m_isPlaying = true;
};
}
