#pragma once

#include "alert.h"

class QJsonObject;

namespace groupscope {
/// What is sent at once: one notice, those of one incident, or a digest. All are of one cluster, and either all firing
/// or all cleared. Without a notice it is a test.
struct NoticeMessage
{
    Q_DECLARE_TR_FUNCTIONS(NoticeMessage)

public:
    /// One for each incident, and for each notice that has none, in the order of their first notices.
    static QList<NoticeMessage> byIncident(const QList<Alert>& notices);

    QString title() const;
    /// The probable cause of all its notices; empty if they have none in common.
    QString cause() const;
    /// The title, the cause, and a line for each notice.
    QString text() const;
    /// The fields that the manual lists for plain JSON.
    QJsonObject json() const;

    QList<Alert> notices;

private:
    /// Empty unless all notices have the same.
    Alert::Explanation explanation() const;
};
}
