#include "noticequeue.h"

#include "models/base/logging.h"

#include <QPointer>

namespace groupscope {
NoticeQueue::NoticeQueue(AlertTracker& tracker, Destination destination, Duration unit)
    : m_tracker(tracker)
    , m_destination(destination)
    , m_unit(unit)
{
}

void NoticeQueue::setSender(Sender sender)
{
    m_sender = std::move(sender);
    m_problem.clear();
    m_failures = m_refusals = 0;
    m_pause = {};
}

void NoticeQueue::proceed(Time now)
{
    std::erase_if(m_recent, [](const QDeadlineTimer& message) { return message.hasExpired(); });
    if (!m_sender || m_isSending || !m_pause.hasExpired() || std::ssize(m_recent) >= MostMessages)
        return;
    const QList<Alert> notices = nextMessage(now);
    if (notices.isEmpty())
        return;
    m_isSending = true;
    m_sender(notices, [self = QPointer(this), notices](const SendResult& result) {
        if (self)
            self->finish(notices, result);
    });
}

QList<Alert> NoticeQueue::nextMessage(Time now) const
{
    QList<Alert> notices = m_tracker.noticesFor(m_destination, now);
    if (notices.isEmpty())
        return {};
    // Each in turn, so that one notice that the receiver will never take holds up no other.
    if (m_refusals > 0)
        return {notices.at((m_refusals - 1) % notices.size())};
    if (notices.size() <= MostMessages - std::ssize(m_recent))
        return notices.first(1);
    notices.removeIf([first = notices.first()](const Alert& notice) {
        return notice.subject.connection != first.subject.connection
            || notice.clearedAt.has_value() != first.clearedAt.has_value();
    });
    return notices.mid(0, MostInDigest);
}

void NoticeQueue::finish(const QList<Alert>& notices, const SendResult& result)
{
    m_isSending = false;
    const bool isNews = std::exchange(m_problem, result.problem) != result.problem;
    if (result.problem.isEmpty()) {
        qCInfo(alertsLog).noquote() << "Delivered to"
                                    << (m_destination == Destination::Webhook ? "the webhook:" : "the desktop:")
                                    << Alert::titleOf(notices);
        m_failures = m_refusals = 0;
        m_recent.emplace_back(10 * m_unit);
        m_tracker.markDelivered(m_destination, notices);
    } else {
        qCWarning(alertsLog).noquote() << result.problem;
        m_refusals += result.isRefusal;
        m_pause.setRemainingTime(std::max(result.retryAfter, m_unit * (1 << std::min(++m_failures, 6))),
                                 Qt::PreciseTimer);
        if (isNews)
            emit failed(result.problem);
    }
    emit finishedTry();
}
}
