#include "reportcontext.h"

namespace groupscope {
TimelineReport::Context reportContext(const QString& title, const QString& clusterId, const QList<Alert>& alerts,
                                      const Journal& journal)
{
    TimelineReport::Context context {title};
    for (const Alert& alert : alerts)
        context.alerts.append({{alert.firedAt, alert.clearedAt.value_or(std::max(alert.firedAt, wallClock()))},
                               alert.subject.group.value_or(QString()),
                               alert.body()});
    for (const JournalEntry& entry : journal.entries()) {
        if (entry.plan.clusterId != clusterId || entry.outcome == JournalEntry::Refused)
            continue;
        const QString& what = entry.plan.description;
        context.changes.append({{entry.at, entry.at},
                                entry.plan.group,
                                entry.outcome == JournalEntry::Done
                                    ? what
                                    : TimelineReport::tr("%1 (not known to be complete)").arg(what)});
    }
    return context;
}
}
