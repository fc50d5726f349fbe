#include "destination.h"

#include "webhookservice.h"

namespace groupscope {
bool Destination::accepts(const Alert& alert) const
{
    return alert.severity >= leastSeverity
        && (pattern.isEmpty() || !alert.subject.group || NameFilter(pattern).admits(*alert.subject.group));
}

QString Destination::problem() const
{
    if (name.trimmed().isEmpty())
        return tr("A destination needs a name.");
    if (name == Desktop || name == Output)
        return tr("The name \"%1\" is taken.").arg(name);
    if (!service.isEmpty() && !WebhookService::named(service))
        return tr("\"%1\" is not a service; there are %2.").arg(service, WebhookService::names().join(", "_L1));
    return {};
}

QString Destination::sentence() const
{
    QStringList parts {pattern.isEmpty() ? tr("all groups") : pattern};
    if (const WebhookService* known = WebhookService::named(service))
        parts.prepend(known->title);
    if (leastSeverity > Severity::Info)
        parts.append(leastSeverity == Severity::Critical ? tr("only if critical") : tr("from a warning up"));
    return tr("%1: %2").arg(name, parts.join(", "_L1));
}
}
