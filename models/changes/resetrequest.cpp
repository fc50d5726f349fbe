#include "resetrequest.h"

#include "models/base/typedtimes.h"
#include "models/cluster/sizelimits.h"

#include <QRegularExpression>
#include <QSet>

#include <ranges>

namespace groupscope {
std::expected<ResetRequest::Scope, QString> ResetRequest::parseScope(const QStringList& entries)
{
    static const QRegularExpression range(uR"(^ *(\d{1,6})(?:-(\d{1,6}))? *$)"_s);
    Scope scope;
    QSet<QString> whole;
    qsizetype count = 0;
    for (const QString& entry : entries) {
        const QString topic = entry.section(u':', 0, 0).trimmed();
        const auto refusal = std::unexpected(tr("\"%1\" is not a topic, or topic:0,1,4-6.").arg(entry));
        if (topic.isEmpty())
            return refusal;
        QList<int>& numbers = scope[topic];
        if (!entry.contains(u':'))
            whole.insert(topic);
        for (const QString& part : entry.contains(u':') ? entry.section(u':', 1).split(u',') : QStringList()) {
            const QRegularExpressionMatch match = range.match(part);
            const int first = match.captured(1).toInt();
            const int last = match.hasCaptured(2) ? match.captured(2).toInt() : first;
            count += last - first + 1;
            if (!match.hasMatch() || last < first || count > Limit::Partitions)
                return refusal;
            std::ranges::copy(std::views::iota(first, last + 1), std::back_inserter(numbers));
        }
    }
    for (const QString& topic : std::as_const(whole))
        scope[topic].clear();
    return scope;
}

std::expected<void, QString> ResetRequest::setMode(Mode wanted, const QString& text, const QTimeZone& usualZone)
{
    mode = wanted;
    source = text;
    if (mode == AtTime) {
        const auto typed = TypedTimes::time(text, usualZone);
        if (!typed)
            return std::unexpected(typed.error());
        time = *typed;
    } else if (mode == BackBy) {
        const auto typed = TypedTimes::duration(text);
        if (!typed)
            return std::unexpected(typed.error());
        // Records are stamped by other machines, so the system's time counts, even just after a jump.
        time = std::max(Time(), systemTime() - *typed);
    } else if (mode == ToOffset || mode == Shift) {
        bool isNumber = false;
        number = QLocale(QLocale::English).toLongLong(text.trimmed(), &isNumber);
        if (!isNumber)
            return std::unexpected(tr("\"%1\" is not a whole number.").arg(text));
    }
    switch (mode) {
    case Earliest: description = tr("Reset to earliest"); break;
    case Latest: description = tr("Reset to latest"); break;
    case AtTime:
    case BackBy: description = tr("Reset to %1").arg(isoText(time)); break;
    case ToOffset: description = tr("Reset to offset %1").arg(number); break;
    case Shift: description = tr("Shift by %1").arg(number); break;
    case FromFile: description = tr("Reset from %1").arg(text); break;
    case CopyGroup: description = tr("Copy from %1").arg(text); break;
    case Current:
    case Given: description = tr("Reset by hand"); break;
    }
    return {};
}
}
