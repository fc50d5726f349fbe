#pragma once

#include "clock.h"

#include <QTimer>

namespace groupscope {
/// Steps wallClock() once a change of the system's clock has lasted. It lives on the main thread, so whoever holds
/// stamps there can move them before anything compares them with the new time.
class ClockWatch : public QObject
{
    Q_OBJECT

public:
    /// A change counts after this many looks in a row, a second apart.
    static constexpr int LastingLooks = 10;

    static ClockWatch& instance();

    /// Takes one look: the system's clock is `lead` ahead of wallClock().
    void compare(Duration lead);
    /// No stamp of this run is earlier.
    Time runningSince() const { return m_runningSince; }

signals:
    void stepped(const ClockStep& step);

private:
    ClockWatch();

    Time m_runningSince = wallClock();
    Duration m_lead {};
    int m_looks = 0;
    QTimer m_timer {this};
};
}
