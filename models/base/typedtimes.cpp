#include "typedtimes.h"

#include <QRegularExpression>

namespace groupscope {
std::expected<Time, QString> TypedTimes::time(const QString& text, const QTimeZone& usualZone)
{
    static const QRegularExpression sinceEpoch(u"^[0-9]{10}([0-9]{3})?$"_s);
    static const QRegularExpression written(
        uR"(^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ](\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)?)?)"
        uR"( ?(Z|UTC|GMT)?(?:([+-])(\d\d?):?(\d\d)?)?$)"_s);
    const QString typed = text.simplified().toUpper();
    if (sinceEpoch.match(typed).hasMatch())
        return Time(Duration(typed.toLongLong() * (typed.size() == 10 ? 1000 : 1)));
    const QRegularExpressionMatch match = written.match(typed);
    const auto part = [&match](int number) { return match.captured(number).toInt(); };
    const QDate date(part(1), part(2), part(3));
    const QTime clock(part(4), part(5), part(6), (match.captured(7) + "000"_L1).first(3).toInt());
    const bool hasZone = match.hasCaptured(8) || match.hasCaptured(9);
    const QTimeZone zone
        = hasZone ? QTimeZone((match.captured(9) == u'-' ? -60 : 60) * (part(10) * 60 + part(11))) : usualZone;
    const QDateTime meant(date, clock, zone);
    if (!match.hasMatch() || !clock.isValid() || !meant.isValid() || meant.toMSecsSinceEpoch() < 0 || part(11) > 59)
        return std::unexpected(
            tr("\"%1\" is not a time. Write the year first, as in 2027-01-15 03:12 or 2027-01-15T03:12:00+01:00.")
                .arg(text));
    if (meant.addSecs(3600).time() == clock || meant.addSecs(-3600).time() == clock)
        return std::unexpected(tr("%1 came twice, when the clocks went back. Add its offset, as in +01:00.").arg(text));
    return fromDateTime(meant);
}

std::expected<Time, QString> TypedTimes::recentTime(const QString& text, Time now)
{
    const auto onDay = [&](int days) {
        return time(toDateTime(now).date().addDays(days).toString(Qt::ISODate) + u' ' + text,
                    QTimeZone::systemTimeZone());
    };
    if (const auto today = onDay(0); today && text.contains(u':'))
        return *today <= now ? today : onDay(-1);
    return time(text, QTimeZone::systemTimeZone());
}

std::expected<Duration, QString> TypedTimes::duration(const QString& text)
{
    static const QRegularExpression iso(uR"(^p(?:[\d.]+[wd])*(?:t(?:[\d.]+[hms])+)?$)"_s);
    static const QRegularExpression term(
        uR"(\G[ ,t]*(\d{1,12}(?:\.\d{1,9})?) ?(ms|millis(?:econds?)?|w(?:eeks?)?|d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?))"_s);
    static const QMap<QChar, Duration> units {{u'w', 168h}, {u'd', 24h}, {u'h', 1h}, {u'm', 1min}, {u's', 1s}};
    constexpr double Century = 3.2e9;

    QString typed = text.simplified().toLower();
    const int sign = typed.startsWith(u'-') ? -1 : 1;
    typed = typed.mid(sign < 0);
    typed = typed.mid(iso.match(typed).hasMatch());
    double seconds = 0;
    qsizetype end = 0;
    for (auto match = term.match(typed); match.hasMatch(); match = term.match(typed, end)) {
        const QString unit = match.captured(2);
        seconds += match.captured(1).toDouble()
            * toSeconds(unit == "ms"_L1 || unit.startsWith("mil"_L1) ? 1ms : units[unit.front()]);
        end = match.capturedEnd();
    }
    if (end == 0 || end < typed.size() || seconds > Century)
        return std::unexpected(tr("\"%1\" is not a duration. Write it as 90m, 1h 30m, 2 days or PT1H30M.").arg(text));
    return fromSeconds(seconds) * sign;
}
}
