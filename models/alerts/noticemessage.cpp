#include "noticemessage.h"

#include "models/wording/figures.h"
#include "webhookservice.h"

#include <QJsonArray>
#include <QJsonObject>

namespace groupscope {
QList<NoticeMessage> NoticeMessage::byIncident(const QList<Alert>& notices)
{
    QList<NoticeMessage> messages;
    std::map<std::pair<QString, bool>, qsizetype> places;
    for (const Alert& notice : notices) {
        const QString& incident = notice.explanation.incident;
        const qsizetype place = incident.isEmpty()
            ? messages.size()
            : places.try_emplace({incident, notice.clearedAt.has_value()}, messages.size()).first->second;
        (place < messages.size() ? messages[place] : messages.emplaceBack()).notices.append(notice);
    }
    return messages;
}

Alert::Explanation NoticeMessage::explanation() const
{
    const Alert::Explanation first = notices.value(0).explanation;
    const auto isOfIt = [&first](const Alert& notice) { return notice.explanation.incident == first.incident; };
    return std::ranges::all_of(notices, isOfIt) ? first : Alert::Explanation();
}

QString NoticeMessage::title() const
{
    if (notices.size() < 2)
        return notices.isEmpty() ? tr("This is a test from Groupscope.") : notices.first().title();
    const Alert& first = notices.first();
    const QString count = tr("%1 alerts on %2").arg(Figures::whole(notices.size()), first.cluster);
    const QString name = explanation().title.isEmpty() ? count : tr("%1 (%2)").arg(explanation().title, count);
    return first.clearedAt ? Alert::tr("Cleared: %1").arg(name) : name;
}

QString NoticeMessage::cause() const
{
    // The text of a single notice has most of the evidence already.
    const QString text
        = notices.size() > 1 || explanation().title.isEmpty() ? explanation().text : tr("%1.").arg(explanation().title);
    return text.isEmpty() || notices.first().clearedAt ? QString() : tr("Probable cause: %1").arg(text);
}

QString NoticeMessage::text() const
{
    constexpr qsizetype LongestLine = 240;
    QStringList lines {title(), notices.size() == 1 ? notices.first().body() : QString(), cause()};
    // A chat may cut the text off after a few of the lines below.
    if (constexpr qsizetype FewLines = 6; notices.size() > FewLines) {
        QStringList names;
        for (const Alert& notice : notices)
            names.append(notice.subject.group.value_or(notice.cluster));
        names.removeDuplicates();
        lines.append(names.join(", "_L1));
    }
    for (const Alert& notice : notices.size() > 1 ? notices : QList<Alert>()) {
        const QString body = notice.body();
        lines.append(notice.subject.group.value_or(notice.cluster) + ": "_L1
                     + (body.size() > LongestLine ? body.first(LongestLine) + u'…' : body));
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QJsonObject NoticeMessage::json() const
{
    // Slack has always been able to take this as it is.
    QJsonObject json {{u"text"_s, WebhookService::named(u"slack"_s)->escaped(text())}, {u"mrkdwn"_s, false}};
    if (notices.isEmpty()) {
        json["state"_L1] = u"test"_s;
        return json;
    }
    const Alert& first = notices.first();
    const bool isOne = notices.size() == 1;
    const auto set = [&json](QLatin1StringView key, bool isKnown, const QJsonValue& value) {
        json[key] = isKnown ? value : QJsonValue();
    };
    json["id"_L1] = first.id;
    json["state"_L1] = first.clearedAt ? u"cleared"_s : u"firing"_s;
    json["cluster"_L1] = first.cluster;
    json["firedAt"_L1] = isoText(first.firedAt);
    json["severity"_L1] = nameOf(std::ranges::max(notices, {}, &Alert::severity).severity);
    set("clearedAt"_L1, first.clearedAt.has_value(), isoText(first.clearedAt.value_or(Time())));
    set("cause"_L1, !explanation().cause.isEmpty(), explanation().cause);
    set("group"_L1, isOne && first.subject.group, first.subject.group.value_or(QString()));
    set("verdict"_L1, isOne && !first.verdict.isEmpty(), first.verdict);
    set("lag"_L1, isOne && first.lag, first.lag.value_or(0));
    set("timeLagSeconds"_L1, isOne && first.timeLag, toSeconds(first.timeLag.value_or(0ms)));
    if (!isOne) {
        QJsonArray each;
        for (const Alert& notice : notices)
            each.append(NoticeMessage {{notice}}.json());
        json["notices"_L1] = each;
    }
    return json;
}
}
