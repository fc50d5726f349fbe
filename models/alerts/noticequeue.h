#pragma once

#include "alerttracker.h"
#include "noticemessage.h"

#include <QDeadlineTimer>
#include <QObject>

#include <deque>

namespace groupscope {
/// How one try at sending a message ended.
struct SendResult
{
    QString problem = {}; ///< Empty if it was delivered.
    bool isRefusal = false; ///< The receiver works, and will not take this message.
    Duration retryAfter {}; ///< As the receiver asks.
};

/// Brings the tracker's notices to one destination, a message at a time, and tries again for as long as it takes.
class NoticeQueue : public QObject
{
    Q_OBJECT

public:
    using Reply = std::function<void(const SendResult&)>;
    using Sender = std::function<void(const NoticeMessage& message, const Reply& reply)>;
    using Filter = std::function<bool(const Alert& notice)>;

    static constexpr qsizetype MostInDigest = 100;
    /// Messages in any ten units. Chat services take about twenty a minute.
    static constexpr qsizetype MostMessages = 3;

    /// Every pause is a multiple of `unit`.
    NoticeQueue(AlertTracker& tracker, QString destination, Duration unit = 1s);

    const QString& destination() const { return m_destination; }
    /// Without one, notices wait. A new one is tried at once.
    void setSender(Sender sender);
    /// Sends what waits, unless a message is under way or a pause has yet to end. Notices that are `isHeld` go on
    /// waiting, with the rest of their incidents.
    void proceed(Time now, const Filter& isHeld = {});
    bool isSending() const { return m_isSending; }
    /// Of the last try; empty if it succeeded.
    const QString& problem() const { return m_problem; }

signals:
    /// A try failed, and the one before it did not fail in the same way.
    void failed(const QString& problem);
    void finishedTry();

private:
    NoticeMessage nextMessage(QList<Alert> notices) const;
    void finish(const NoticeMessage& message, const SendResult& result);

    AlertTracker& m_tracker;
    const QString m_destination;
    const Duration m_unit;
    Sender m_sender;
    bool m_isSending = false;
    QString m_problem;
    int m_failures = 0; ///< In a row.
    int m_refusals = 0;
    int m_senders = 0; ///< Tells the reply to an earlier one.
    QDeadlineTimer m_pause;
    std::deque<QDeadlineTimer> m_recent; ///< One for each message that still counts towards MostMessages.
};
}
