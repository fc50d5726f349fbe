#include "alert.h"

#include "models/wording/figures.h"

namespace groupscope {
QString Alert::title() const
{
    const QString name = subject.group ? tr("%1 on %2").arg(*subject.group, cluster) : cluster;
    return clearedAt ? tr("Cleared: %1").arg(name) : name;
}

QString Alert::body() const
{
    return clearedAt ? tr("Over after %1. It was: %2").arg(Figures::span(*clearedAt - firedAt), text) : text;
}

QString Alert::titleOf(const QList<Alert>& notices)
{
    if (notices.size() == 1)
        return notices.first().title();
    const QString name = tr("%1 alerts on %2").arg(Figures::whole(notices.size()), notices.first().cluster);
    return notices.first().clearedAt ? tr("Cleared: %1").arg(name) : name;
}
}
