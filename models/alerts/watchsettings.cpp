#include "watchsettings.h"

#include <QSettings>
#include <QUuid>

namespace groupscope {
namespace {
auto readList(QSettings& settings, const char* name, auto readOne)
{
    QList<decltype(readOne())> list;
    const int count = std::min(settings.beginReadArray(name), 100'000);
    for (int i = 0; i < count; ++i) {
        settings.setArrayIndex(i);
        list.append(readOne());
    }
    settings.endArray();
    return list;
}

void writeList(QSettings& settings, const char* name, const auto& list, auto fieldsOf)
{
    settings.remove(name);
    settings.beginWriteArray(name, int(list.size()));
    for (int i = 0; i < list.size(); ++i) {
        settings.setArrayIndex(i);
        for (const auto& [key, value] : fieldsOf(list[i])) {
            if (value.isValid())
                settings.setValue(key, value);
        }
    }
    settings.endArray();
}

using SettingFields = QList<std::pair<const char*, QVariant>>;

QVariant secondsSetting(std::optional<Duration> length)
{
    return length ? QVariant(qint64(*length / 1s)) : QVariant();
}

std::optional<Duration> lengthSetting(const QVariant& seconds)
{
    return seconds.toInt() > 0 ? std::optional<Duration>(1s * seconds.toInt()) : std::nullopt;
}

/// The first default rule, as version 0.1.0 saved it.
AlertRule ruleWithoutUnassigned()
{
    return {.verdicts
            = {u"losing-data"_s, u"rebalance-loop"_s, u"stalled"_s, u"blocked"_s, u"not-committing"_s, u"stopped"_s}};
}

QVariant textSetting(const QString& text)
{
    return text.isEmpty() ? QVariant() : text;
}

QVariant destinationsSetting(const Destinations& destinations)
{
    QStringList names = destinations.values();
    names.sort();
    return names.isEmpty() ? QVariant() : names;
}

/// Each is an id, a space and a destination.
QVariant idsSetting(const QMap<QString, QString>& ids)
{
    QStringList pairs;
    for (const auto& [destination, id] : ids.asKeyValueRange())
        pairs.append(id + u' ' + destination);
    return pairs.isEmpty() ? QVariant() : pairs;
}

QMap<QString, QString> idsOf(const QVariant& setting)
{
    QMap<QString, QString> ids;
    for (const QString& pair : setting.toStringList())
        ids.insert(pair.section(u' ', 1), pair.section(u' ', 0, 0));
    return ids;
}

Destinations destinationsOf(const QVariant& setting)
{
    const QStringList names = setting.toStringList();
    return {names.begin(), names.end()};
}
}

const QStringList& policyKindNames()
{
    static const QStringList names {u"usual"_s, u"batch"_s, u"ignored"_s};
    return names;
}

WatchSettings WatchSettings::load(QSettings& settings)
{
    const auto text = [&settings](const char* key) { return settings.value(key).toString(); };
    WatchSettings watch;
    watch.pins = readList(settings, "pins", [&] { return Pin {text("connection"), text("pattern")}; });
    watch.policies = readList(settings, "policies", [&] {
        return GroupPolicy {
            text("pattern"), GroupPolicy::Kind(std::max<qsizetype>(0, policyKindNames().indexOf(text("kind")))),
            lengthSetting(settings.value("stallSeconds")), lengthSetting(settings.value("behindSeconds"))};
    });
    if (settings.contains("rules/size")) {
        watch.rules = readList(settings, "rules", [&] {
            return AlertRule {text("pattern"),
                              text("kind"),
                              settings.value("verdicts").toStringList(),
                              settings.value("threshold").toLongLong(),
                              1s * settings.value("holdSeconds").toInt(),
                              settings.value("findings").toStringList()};
        });
    }
    if (!settings.contains("alerts/rulesVersion"))
        std::ranges::replace(watch.rules, ruleWithoutUnassigned(), AlertRule::defaults().first());
    // Whoever has deleted every rule wants none.
    if (const AlertRule onRetention = AlertRule::defaults().last(); settings.value("alerts/rulesVersion").toInt() < 3
        && !watch.rules.isEmpty() && !watch.rules.contains(onRetention))
        watch.rules.append(onRetention);
    watch.notifiesDesktop = settings.value("alerts/desktop", true).toBool();
    watch.webhooks = readList(settings, "destinations", [&] {
        return Destination {text("name"), text("service"), text("pattern"),
                            severityNamed(text("leastSeverity")).value_or(Severity::Info)};
    });
    // Version 0.1.0 had one.
    if (settings.value("alerts/webhook").toBool() && !settings.contains("destinations/size"))
        watch.webhooks.append({Destination::Webhook, u"json"_s});
    return watch;
}

void WatchSettings::save(QSettings& settings) const
{
    writeList(settings, "pins", pins,
              [](const Pin& pin) { return SettingFields {{"connection", pin.connection}, {"pattern", pin.pattern}}; });
    writeList(settings, "policies", policies, [](const GroupPolicy& policy) {
        return SettingFields {{"pattern", policy.pattern},
                              {"kind", policyKindNames()[policy.kind]},
                              {"stallSeconds", secondsSetting(policy.stallAfter)},
                              {"behindSeconds", secondsSetting(policy.behindAfter)}};
    });
    writeList(settings, "rules", rules, [](const AlertRule& rule) {
        return SettingFields {{"pattern", rule.pattern},
                              {"kind", rule.kind},
                              {"verdicts", rule.verdicts.isEmpty() ? QVariant() : rule.verdicts},
                              {"findings", rule.findings.isEmpty() ? QVariant() : rule.findings},
                              {"threshold", rule.threshold},
                              {"holdSeconds", secondsSetting(rule.holdFor)}};
    });
    settings.setValue("alerts/rulesVersion", 3);
    settings.setValue("alerts/desktop", notifiesDesktop);
    settings.remove("alerts/webhook");
    writeList(settings, "destinations", webhooks, [](const Destination& webhook) {
        return SettingFields {{"name", webhook.name},
                              {"service", webhook.service},
                              {"pattern", webhook.pattern},
                              {"leastSeverity", nameOf(webhook.leastSeverity)}};
    });
}

QStringList WatchSettings::pinsOf(const QString& connection) const
{
    QStringList patterns;
    for (const Pin& pin : pins) {
        if (pin.connection == connection)
            patterns.append(pin.pattern);
    }
    return patterns;
}

QStringList WatchSettings::chosenByRules() const
{
    QStringList patterns;
    for (const AlertRule& rule : rules) {
        if (!matchesEverything(rule.pattern))
            patterns.append(rule.pattern);
    }
    return patterns;
}

QStringList WatchSettings::findingsFor(const QString& connection) const
{
    QStringList patterns;
    for (const AlertRule& rule : rules) {
        if (rule.findings.size() > rule.findings.count(Finding {Finding::OvertakenSoon}.name()))
            patterns += rule.pattern.isEmpty() ? pinsOf(connection) : QStringList(rule.pattern);
    }
    return patterns;
}

AlertTracker loadAlertTracker(QSettings& settings, Time now)
{
    const auto text = [&settings](const char* key) { return settings.value(key).toString(); };
    const auto time = [&text](const char* key) { return fromIsoText(text(key)); };
    const auto number = [&settings](const char* key) {
        return settings.contains(key) ? Count(settings.value(key).toLongLong()) : Count();
    };
    // An alert of the old default rule goes on under the new one, unless the user has gone back to the old.
    const QString outdatedRule = ruleWithoutUnassigned().key();
    const bool isUpgraded = !WatchSettings::load(settings).rules.contains(ruleWithoutUnassigned());
    const auto subject = [&] {
        return Alert::Subject {
            text("connection"), settings.contains("group") ? std::optional(text("group")) : std::nullopt,
            isUpgraded && text("rule") == outdatedRule ? AlertRule::defaults().first().key() : text("rule")};
    };
    const QList<Alert> log = readList(settings, "alertLog", [&] {
        // Version 0.1.0 did not say to whom.
        const bool reachedAll = settings.value("announced").toBool() && !settings.contains("firingReached");
        return Alert {subject(),
                      text("cluster"),
                      text("text"),
                      time("firedAt"),
                      settings.contains("clearedAt") ? std::optional(time("clearedAt")) : std::nullopt,
                      settings.contains("id") ? text("id") : QUuid::createUuid().toString(QUuid::WithoutBraces),
                      text("clusterId"),
                      severityNamed(text("severity")).value_or(Severity::Warning),
                      text("verdict"),
                      number("lag"),
                      number("timeLagMs") ? std::optional(Duration(*number("timeLagMs"))) : std::nullopt,
                      {text("incident"), text("cause"), text("causeTitle"), text("causeText")},
                      reachedAll ? Destinations {Destination::Desktop, Destination::Webhook}
                                 : destinationsOf(settings.value("firingReached")),
                      destinationsOf(settings.value("firingWaitsFor")),
                      destinationsOf(settings.value("clearingWaitsFor")),
                      destinationsOf(settings.value("clearingReached")),
                      idsOf(settings.value("otherIds"))};
    });
    // A clock that was set back meanwhile cannot make a snooze longer than what was left of it.
    const auto snoozes = readList(settings, "snoozes", [&] {
        return std::pair(subject(), std::min(time("until"), now + 1s * settings.value("secondsLeft").toInt()));
    });
    return AlertTracker(log, {snoozes.begin(), snoozes.end()});
}

void saveAlertTracker(QSettings& settings, const AlertTracker& tracker, Time now)
{
    const auto fieldsOf = [](const Alert::Subject& subject) {
        return SettingFields {{"connection", subject.connection},
                              {"group", subject.group ? *subject.group : QVariant()},
                              {"rule", subject.rule}};
    };
    writeList(settings, "alertLog", tracker.log(), [&](const Alert& alert) {
        return fieldsOf(alert.subject)
            + SettingFields {{"cluster", alert.cluster},
                             {"text", alert.text},
                             {"firedAt", isoText(alert.firedAt)},
                             {"clearedAt", alert.clearedAt ? isoText(*alert.clearedAt) : QVariant()},
                             {"id", alert.id},
                             {"clusterId", textSetting(alert.clusterId)},
                             {"severity", nameOf(alert.severity)},
                             {"verdict", textSetting(alert.verdict)},
                             {"lag", alert.lag ? *alert.lag : QVariant()},
                             {"timeLagMs", alert.timeLag ? qint64(alert.timeLag->count()) : QVariant()},
                             {"incident", textSetting(alert.explanation.incident)},
                             {"cause", textSetting(alert.explanation.cause)},
                             {"causeTitle", textSetting(alert.explanation.title)},
                             {"causeText", textSetting(alert.explanation.text)},
                             {"announced", alert.wasAnnounced()},
                             {"firingReached", destinationsSetting(alert.firingReached)},
                             {"firingWaitsFor", destinationsSetting(alert.firingWaitsFor)},
                             {"clearingWaitsFor", destinationsSetting(alert.clearingWaitsFor)},
                             {"clearingReached", destinationsSetting(alert.clearingReached)},
                             {"otherIds", idsSetting(alert.otherIds)}};
    });
    using Snooze = std::pair<Alert::Subject, Time>;
    writeList(settings, "snoozes", QList<Snooze>(tracker.snoozes().begin(), tracker.snoozes().end()),
              [&](const Snooze& snooze) {
                  return fieldsOf(snooze.first)
                      + SettingFields {{"until", isoText(snooze.second)},
                                       {"secondsLeft", secondsSetting(snooze.second - now)}};
              });
}
}
