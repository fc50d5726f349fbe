#pragma once

#include "workspace.h"

#include <QElapsedTimer>

namespace groupscope {
/// Moves a workspace's playhead, and holds the range of time that charts and the scrubber show.
class Playback : public QObject
{
    Q_OBJECT

public:
    static constexpr std::array<Duration, 6> Ranges {5min, 15min, 1h, 6h, 24h, 168h};
    static constexpr std::array Speeds {0.25, 0.5, 1.0, 2.0, 5.0, 20.0, 60.0};
    /// At normal speed the playhead rests this long on each step, however quick it really was.
    static constexpr Duration StepRest = 1800ms;

    struct Caption
    {
        QString text;
        QString caveat = {};
    };

    explicit Playback(Workspace& workspace);

    /// Whose rebalances to step through; without a group, everyone's.
    void setGroup(const std::optional<QString>& id) { m_group = id; }
    const std::optional<QString>& group() const { return m_group; }

    /// Where the playhead has been put, which the page may take a moment to reach.
    Time position() const;
    void seek(Time time);
    void goLive();
    /// From live, this pauses at now.
    void togglePlay();
    void step(int direction);
    void jumpToRebalance(int direction);
    /// Plays on by this much wall time. A timer calls it while playing.
    void advance(Duration elapsed);
    bool isPlaying() const { return m_timer.isActive(); }

    double speed() const { return m_speed; }
    void setSpeed(double speed);
    bool skipsQuietTime() const { return m_skipsQuietTime; }
    void setSkipsQuietTime(bool skips);
    void setReducesMotion(bool reduces) { m_reducesMotion = reduces; }
    bool reducesMotion() const { return m_reducesMotion; }
    /// How long a change that appears now should take. Zero when seeking, so that each frame is exact.
    Duration transition() const;

    TimeSpan range() const;
    /// An index into Ranges; -1 once the user has zoomed or panned.
    int chosenRange() const { return m_chosenRange; }
    bool followsNow() const { return !m_rangeEnd; }
    void chooseRange(int index);
    void resetRange() { chooseRange(m_lastChosenRange); }
    void moveRange(TimeSpan range);

    /// When each rebalance in the range began.
    QList<Time> marks() const;
    /// What is happening at the playhead; empty if no rebalance is near.
    Caption caption() const;

signals:
    /// The range, the speed or the playing changed. The workspace tells of the playhead.
    void changed();

private:
    QList<RebalanceHistoryPtr> rebalanceHistories() const;
    std::optional<Time> neighbouringStep(int direction) const;
    bool isInsideRebalance() const;
    void moveTo(Time time, bool animates);

    Workspace& m_workspace;
    std::optional<QString> m_group;
    QTimer m_timer;
    QElapsedTimer m_clock;
    double m_speed = 1;
    Duration m_restLeft {};
    bool m_skipsQuietTime = false;
    bool m_reducesMotion = false;
    bool m_isJumping = false;
    int m_chosenRange = 1;
    int m_lastChosenRange = 1;
    Duration m_span = Ranges[1];
    std::optional<Time> m_rangeEnd;
};
}
