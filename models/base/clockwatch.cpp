#include "clockwatch.h"

#include "logging.h"

#include <QCoreApplication>

namespace groupscope {
ClockWatch& ClockWatch::instance()
{
    static auto* const watch = new ClockWatch;
    return *watch;
}

ClockWatch::ClockWatch()
    : QObject(QCoreApplication::instance())
{
    connect(&m_timer, &QTimer::timeout, this, [this] { compare(systemTime() - wallClock()); });
    m_timer.start(1s);
}

void ClockWatch::compare(Duration lead)
{
    constexpr Duration Tolerance = 500ms;
    const bool isSame = std::chrono::abs(lead - std::exchange(m_lead, lead)) < Tolerance;
    m_looks = std::chrono::abs(lead) < Tolerance ? 0 : isSame ? m_looks + 1 : 1;
    if (m_looks < LastingLooks)
        return;
    m_looks = 0;
    moveWallClock(lead);
    qCInfo(appLog) << "The system's clock has been set by" << lead.count() << "ms";
    emit stepped({.since = std::exchange(m_runningSince, m_runningSince + lead), .at = wallClock() - lead, .by = lead});
}
}
