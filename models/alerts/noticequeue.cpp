#include "noticequeue.h"

#include "models/base/logging.h"

#include <QPointer>

namespace groupscope {
NoticeQueue::NoticeQueue(AlertTracker& tracker, QString destination, Duration unit)
    : m_tracker(tracker)
    , m_destination(std::move(destination))
    , m_unit(unit)
{
}

void NoticeQueue::setSender(Sender sender)
{
    m_sender = std::move(sender);
    ++m_senders;
    m_isSending = false;
    m_problem.clear();
    m_failures = m_refusals = 0;
    m_pause = {};
}

void NoticeQueue::proceed(Time now, const Filter& isHeld)
{
    do {
        std::erase_if(m_recent, [](const QDeadlineTimer& message) { return message.hasExpired(); });
        if (!m_sender || m_isSending || !m_pause.hasExpired() || std::ssize(m_recent) >= MostMessages)
            return;
        QList<Alert> notices = m_tracker.noticesFor(m_destination, now);
        QSet<QString> held;
        const auto keyOf = [](const Alert& notice) {
            return notice.explanation.incident.isEmpty() ? notice.id : notice.explanation.incident;
        };
        for (const Alert& notice : std::as_const(notices)) {
            if (isHeld && isHeld(notice))
                held.insert(keyOf(notice));
        }
        notices.removeIf([&](const Alert& notice) { return held.contains(keyOf(notice)); });
        if (notices.isEmpty())
            return;
        const NoticeMessage message = nextMessage(notices);
        m_isSending = true;
        m_sender(message, [self = QPointer(this), message, senders = m_senders](const SendResult& result) {
            if (self && self->m_senders == senders)
                self->finish(message, result);
        });
    } while (m_problem.isEmpty());
}

NoticeMessage NoticeQueue::nextMessage(QList<Alert> notices) const
{
    // Each in turn, so that one notice that the receiver will never take holds up no other.
    if (m_refusals > 0)
        return {{notices.at((m_refusals - 1) % notices.size())}};
    const QList<NoticeMessage> incidents = NoticeMessage::byIncident(notices);
    const Alert first = notices.first();
    notices.clear();
    for (const NoticeMessage& incident : incidents) {
        const Alert& notice = incident.notices.first();
        if (notice.subject.connection == first.subject.connection
            && notice.clearedAt.has_value() == first.clearedAt.has_value())
            notices += incident.notices;
        if (incidents.size() <= MostMessages - std::ssize(m_recent))
            break;
    }
    return {notices.mid(0, MostInDigest)};
}

void NoticeQueue::finish(const NoticeMessage& message, const SendResult& result)
{
    m_isSending = false;
    const bool isNews = std::exchange(m_problem, result.problem) != result.problem;
    if (result.problem.isEmpty()) {
        qCInfo(alertsLog).noquote() << "Delivered to" << m_destination + u':' << message.title();
        m_failures = m_refusals = 0;
        m_recent.emplace_back(10 * m_unit);
        m_tracker.markDelivered(m_destination, message.notices);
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
