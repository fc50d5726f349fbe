#include "playback.h"

#include "models/wording/rebalancetext.h"

namespace groupscope {
namespace {
constexpr Duration FrameInterval = 50ms;
constexpr Duration UsualTransition = 900ms;
constexpr Duration RunUp = 1s;
constexpr Duration CaptionLingers = 10s;
constexpr Duration ShortestRange = 2s;
// Faster than this, people are looking for something rather than following steps.
constexpr double FastestWithRests = 5;
}

Playback::Playback(Workspace& workspace)
    : m_workspace(workspace)
{
    m_timer.setInterval(FrameInterval);
    connect(&m_timer, &QTimer::timeout, this, [this] { advance(Duration(m_clock.restart())); });
}

Time Playback::position() const
{
    return m_workspace.wantedPlayhead().value_or(m_workspace.liveNow());
}

QList<RebalanceHistoryPtr> Playback::rebalanceHistories() const
{
    if (m_group)
        return {m_workspace.summariser().rebalanceHistory(*m_group)};
    QList<RebalanceHistoryPtr> all;
    for (const auto& [id, log] : m_workspace.history().events().asKeyValueRange()) {
        if (!log.isEmpty())
            all.append(m_workspace.summariser().rebalanceHistory(id));
    }
    return all;
}

void Playback::moveTo(Time time, bool animates)
{
    // The range stands still under a playhead, and turns the page when that leaves it.
    const TimeSpan shown = range();
    m_span = shown.contains(time) || m_chosenRange < 0 ? shown.to - shown.from : Ranges.at(size_t(m_chosenRange));
    m_rangeEnd = shown.contains(time) ? shown.to : time + m_span / 2;
    if (m_workspace.liveNow() > time)
        m_rangeEnd = std::min(*m_rangeEnd, m_workspace.liveNow() + (isPlaying() ? m_span / 10 : 0ms));
    m_isJumping = !animates;
    m_workspace.setPlayhead(time);
    emit changed();
}

void Playback::seek(Time time)
{
    m_timer.stop();
    if (time >= m_workspace.liveNow() && !m_workspace.clusterId().isEmpty())
        return goLive();
    moveTo(time, false);
}

void Playback::goLive()
{
    m_timer.stop();
    m_isJumping = true;
    m_workspace.setPlayhead({});
    m_isJumping = false;
    resetRange();
}

void Playback::togglePlay()
{
    if (isPlaying()) {
        m_timer.stop();
    } else if (!m_workspace.wantedPlayhead() && !m_workspace.isRecording()) {
        moveTo(position(), false);
    } else {
        if (!m_workspace.wantedPlayhead())
            moveTo(range().from, false);
        m_restLeft = {};
        m_clock.start();
        m_timer.start();
    }
    emit changed();
}

std::optional<Time> Playback::neighbouringStep(int direction) const
{
    const Time now = position();
    std::optional<Time> nearest;
    for (const RebalanceHistoryPtr& rebalanceHistory : rebalanceHistories()) {
        const QList<Rebalance>& all = rebalanceHistory->rebalances();
        const qsizetype next = std::ranges::upper_bound(all, now, {}, RebalanceHistory::beginning) - all.begin();
        for (qsizetype i = std::max<qsizetype>(0, next - 1 - (direction < 0));
             i < std::min(all.size(), next + (direction > 0)); ++i) {
            if (direction > 0
                && (all[i].lastEventAt() < now - 1s || (nearest && RebalanceHistory::beginning(all[i]) > *nearest)))
                continue;
            // The moment before the first step shows what the rebalance starts from.
            QList<Time> times(direction < 0, RebalanceHistory::beginning(all[i]) - 1ms);
            for (const RebalanceStep& step : RebalanceStep::of(all[i]))
                times.append(step.at);
            for (const Time time : std::as_const(times)) {
                if ((time - now) * direction > 0ms && (!nearest || (*nearest - time) * direction > 0ms))
                    nearest = time;
            }
        }
    }
    return nearest;
}

void Playback::step(int direction)
{
    m_timer.stop();
    if (const std::optional<Time> time = neighbouringStep(direction))
        moveTo(*time, std::chrono::abs(*time - position()) < 1min || direction > 0);
    emit changed();
}

void Playback::jumpToRebalance(int direction)
{
    const Time now = position();
    std::optional<Time> nearest;
    for (const RebalanceHistoryPtr& rebalanceHistory : rebalanceHistories()) {
        for (const Rebalance& rebalance : rebalanceHistory->rebalances()) {
            const Time time = RebalanceHistory::beginning(rebalance) - 1ms;
            if ((time - now) * direction > 0ms && (!nearest || (*nearest - time) * direction > 0ms))
                nearest = time;
        }
    }
    if (nearest)
        seek(*nearest);
}

bool Playback::isInsideRebalance() const
{
    const Time now = position();
    return std::ranges::any_of(rebalanceHistories(), [now](const RebalanceHistoryPtr& rebalanceHistory) {
        const QList<Rebalance>& all = rebalanceHistory->rebalances();
        const auto next = std::ranges::upper_bound(all, now, {}, RebalanceHistory::beginning);
        return next != all.begin() && now < next[-1].lastEventAt();
    });
}

void Playback::advance(Duration elapsed)
{
    const auto played = std::chrono::round<Duration>(elapsed * m_speed);
    if (m_restLeft > 0ms) {
        m_restLeft -= played;
        return;
    }
    const Time now = position();
    const std::optional<Time> next = neighbouringStep(1);
    Time time = now + played;
    if (m_skipsQuietTime && !isInsideRebalance())
        time = std::max(time, next ? *next - RunUp : m_workspace.liveNow());
    if (next && time >= *next && m_speed <= FastestWithRests) {
        time = *next;
        m_restLeft = StepRest;
    }
    if (time >= m_workspace.liveNow())
        goLive();
    else
        moveTo(time, true);
}

Duration Playback::transition() const
{
    if (m_reducesMotion || m_isJumping)
        return {};
    return isPlaying() ? std::chrono::round<Duration>(UsualTransition / m_speed) : UsualTransition;
}

void Playback::setSpeed(double speed)
{
    m_speed = speed;
    emit changed();
}

void Playback::setSkipsQuietTime(bool skips)
{
    m_skipsQuietTime = skips;
    emit changed();
}

TimeSpan Playback::range() const
{
    const Time latest = m_workspace.liveNow() + (isPlaying() && !m_workspace.isRecording() ? m_span / 10 : 0ms);
    const Time to = m_rangeEnd ? std::min(*m_rangeEnd, latest) : m_workspace.liveNow();
    if (m_rangeEnd || m_chosenRange < 0)
        return {to - m_span, to};
    // A short history fills the range rather than a sliver of it.
    Time beginning = m_workspace.history().beginning().value_or(to);
    if (m_group) {
        const GroupHistory past = m_workspace.history().group(*m_group, Time::max());
        const QList<Rebalance> rebalances = m_workspace.summariser().rebalanceHistory(*m_group)->rebalances();
        beginning = std::min(past.empty() ? to : past.front().from,
                             rebalances.isEmpty() ? to : rebalances.first().firstEventAt());
    }
    return {to - std::clamp<Duration>((to - beginning) * 103 / 100, m_workspace.isRecording() ? 5s : 1min, m_span), to};
}

void Playback::chooseRange(int index)
{
    m_chosenRange = m_lastChosenRange = index;
    m_span = Ranges.at(size_t(index));
    m_rangeEnd.reset();
    if (const std::optional<Time> playhead = m_workspace.wantedPlayhead()) {
        const TimeSpan latest = range();
        m_span = latest.to - latest.from;
        m_rangeEnd = latest.contains(*playhead) ? latest.to : *playhead + m_span / 2;
    }
    emit changed();
}

void Playback::moveRange(TimeSpan range)
{
    const Time now = m_workspace.liveNow();
    m_chosenRange = -1;
    m_span = std::clamp(range.to - range.from, ShortestRange, EventLog::Reach);
    m_rangeEnd = std::clamp(range.to, now - EventLog::Reach + m_span, now);
    if (range.to > now - m_span / 100 && !m_workspace.wantedPlayhead())
        m_rangeEnd.reset();
    emit changed();
}

QList<Time> Playback::marks() const
{
    const TimeSpan shown = range();
    QList<Time> times;
    for (const RebalanceHistoryPtr& rebalanceHistory : rebalanceHistories()) {
        const QList<Rebalance>& all = rebalanceHistory->rebalances();
        for (auto rebalance = std::ranges::lower_bound(all, shown.from, {}, RebalanceHistory::beginning);
             rebalance != all.end() && RebalanceHistory::beginning(*rebalance) <= shown.to; ++rebalance)
            times.append(RebalanceHistory::beginning(*rebalance));
    }
    std::ranges::sort(times);
    return times;
}

Playback::Caption Playback::caption() const
{
    const Time now = m_workspace.now();
    const Rebalance* latest = nullptr;
    RebalanceHistoryPtr teller;
    for (const RebalanceHistoryPtr& rebalanceHistory : rebalanceHistories()) {
        const QList<Rebalance>& all = rebalanceHistory->rebalances();
        const auto next = std::ranges::upper_bound(all, now + 1ms, {}, RebalanceHistory::beginning);
        if (next != all.begin() && (!latest || next[-1].lastEventAt() > latest->lastEventAt())) {
            latest = &next[-1];
            teller = rebalanceHistory;
        }
    }
    if (!latest || (latest->isFinished && now > latest->lastEventAt() + CaptionLingers))
        return {};
    const RebalanceHistory::StepAt moment = teller->stepAt(now);
    QString text = tr("A rebalance is about to begin. %1.").arg(RebalanceText::causes(latest->causes));
    if (moment.rebalance == latest)
        text = tr("Step %1 of %2: %3")
                   .arg(moment.step + 1)
                   .arg(moment.steps.size())
                   .arg(RebalanceText::caption(*latest, moment.steps[moment.step]));
    return {m_group ? text : tr("%1 · %2").arg(latest->group, text), RebalanceText::caveat(*latest)};
}
}
