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

const QStringList& severityNames()
{
    static const QStringList names {u"info"_s, u"warning"_s, u"critical"_s};
    return names;
}

QString nameOf(Severity severity)
{
    return severityNames().at(int(std::max(severity, Severity::Info)) - int(Severity::Info));
}

std::optional<Severity> severityNamed(const QString& name)
{
    const qsizetype index = severityNames().indexOf(name);
    return index < 0 ? std::nullopt : std::optional(Severity(int(Severity::Info) + index));
}
}
