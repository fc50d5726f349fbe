#pragma once

#include "usage.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QTimer>

namespace groupscope {
/// The longest that the GUI thread stays away from its event loop while it lives.
class PauseMeter : public QObject
{
public:
    PauseMeter()
    {
        // The event loop gets to this at each turn.
        connect(&m_beat, &QTimer::timeout, this, [this] {
            longest = std::max(longest, double(m_clock.nsecsElapsed()) / 1e6);
            m_clock.restart();
            const double before = std::exchange(m_worked, threadCpuMilliseconds());
            mostWork = std::max(mostWork, m_worked - before);
        });
        m_clock.start();
        m_beat.setTimerType(Qt::PreciseTimer);
        m_beat.start(1);
    }

    static void run(std::chrono::milliseconds length)
    {
        QEventLoop loop;
        QTimer::singleShot(length, &loop, &QEventLoop::quit);
        loop.exec();
    }

    double longest = 0; ///< In milliseconds, with the time in which other threads had the core.
    double mostWork = 0; ///< The same in the thread's own CPU time.

private:
    QTimer m_beat;
    QElapsedTimer m_clock;
    double m_worked = threadCpuMilliseconds();
};
}
