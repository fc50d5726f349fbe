#include "watchconfig.h"

#include "models/workspace/alertservice.h"

#include <toml++/toml.h>

#include <sstream>

namespace groupscope {
namespace {
toml::array tomlList(const QStringList& texts)
{
    toml::array list;
    for (const QString& text : texts)
        list.push_back(text.toStdString());
    return list;
}

/// Writes tables in the order in which they are added, and gathers the variables that they name.
class ConfigWriter
{
public:
    void add(const char* name, toml::table table)
    {
        m_text << toml::toml_formatter(toml::table {{name, toml::array {std::move(table)}}},
                                       toml::format_flags::allow_unicode_strings)
               << "\n\n";
    }

    void addLine(const char* line) { m_text << line << "\n\n"; }

    toml::table variable(const QString& owner, const QString& key)
    {
        static const QRegularExpression other(u"[^A-Z0-9]+"_s);
        QString name = u"GROUPSCOPE_%1_%2"_s.arg(owner, key).toUpper().replace(other, u"_"_s);
        while (m_variables.contains(name))
            name += "_2"_L1;
        m_variables.append(name);
        toml::table source {{"env", name.toStdString()}};
        source.is_inline(true);
        return source;
    }

    QByteArray text() const
    {
        QStringList comment {WatchConfig::tr("Run it with: groupscope-cli watch --config FILE")};
        if (!m_variables.isEmpty())
            comment << WatchConfig::tr("No secret is in this file. Set these environment variables:") << m_variables;
        return ("# "_L1 + comment.join("\n# "_L1) + "\n\n"_L1).toUtf8()
            + QByteArray::fromStdString(m_text.str()).trimmed() + '\n';
    }

private:
    std::ostringstream m_text;
    QStringList m_variables;
};

void setText(toml::table& table, const QString& key, const QString& text)
{
    if (!text.isEmpty())
        table.insert(key.toStdString(), text.toStdString());
}

void setLength(toml::table& table, const QString& key, std::optional<Duration> length)
{
    if (length > 0s)
        setText(table, key, *length % 1min == 0s ? u"%1m"_s.arg(*length / 1min) : u"%1s"_s.arg(*length / 1s));
}

void setTable(toml::table& table, const char* key, const toml::table& inner)
{
    if (!inner.empty())
        table.insert(key, inner);
}

toml::table clusterTable(ConfigWriter& writer, const Profile& profile, const QString& name, const QStringList& pins)
{
    toml::table settings;
    for (const auto& [key, value] : profile.settings.asKeyValueRange())
        settings.insert(key.toStdString(), value.toStdString());
    Settings secrets = profile.secretNames;
    secrets.insert(profile.secrets);
    for (auto key = secrets.keyBegin(); key != secrets.keyEnd(); ++key)
        settings.insert(key->toStdString(), writer.variable(name, *key));
    toml::table table {{"pins", tomlList(pins)}};
    setText(table, u"name"_s, name);
    setText(table, u"bootstrap-servers"_s, profile.bootstrapServers);
    setText(table, u"properties"_s, profile.propertiesFile);
    setTable(table, "settings", settings);
    return table;
}

toml::table ruleTable(const AlertRule& rule)
{
    toml::table table;
    const qsizetype kind = AlertRule::kindNames().indexOf(rule.kind);
    const QString key = WatchConfig::ruleKeys().at(kind);
    if (kind == AlertRule::OnVerdict || kind == AlertRule::OnFinding)
        table.insert(key.toStdString(), tomlList(rule.verdicts + rule.findings));
    else if (kind == AlertRule::TimeLagAbove)
        setLength(table, key, 1s * rule.threshold);
    else
        table.insert(key.toStdString(), int64_t(rule.threshold));
    setText(table, u"groups"_s, rule.pattern);
    setLength(table, u"for"_s, rule.holdFor);
    return table;
}

toml::table destinationTable(ConfigWriter& writer, const Destination& destination, const WebhookAccess& access)
{
    toml::table table {{"address", writer.variable(destination.name, u"address"_s)}};
    setText(table, u"name"_s, destination.name);
    setText(table, u"service"_s, destination.service);
    setText(table, u"groups"_s, destination.pattern);
    setText(table, u"least-severity"_s, nameOf(destination.leastSeverity));
    if (!access.signingSecret.isEmpty())
        table.insert("signing-secret", writer.variable(destination.name, u"signing-secret"_s));
    toml::table headers;
    for (const QString& header : access.headers) {
        const QString name = header.section(u':', 0, 0);
        headers.insert(name.toStdString(), writer.variable(destination.name, name));
    }
    setTable(table, "headers", headers);
    return table;
}
}

WatchConfig WatchConfig::of(const OpenClusters& clusters, const AlertService& alerts)
{
    WatchConfig config;
    config.settings = clusters.settings();
    config.snoozes = alerts.tracker().snoozes();
    for (const Pin& pin : clusters.settings().pins) {
        if (const std::optional<Profile> profile = clusters.profileOf(pin.connection);
            profile && !config.clusters.contains(profile))
            config.clusters.append(profile);
    }
    if (config.clusters.isEmpty() && clusters.shown().profile) {
        config.clusters.append(clusters.shown().profile);
        config.settings.pins.append({clusters.connection(), u"*"_s});
    }
    for (const Destination& destination : clusters.settings().webhooks) {
        if (const Webhook* webhook = alerts.webhook(destination.name))
            config.access.insert(destination.name, webhook->access());
    }
    return config;
}

QByteArray WatchConfig::exported() const
{
    ConfigWriter writer;
    const QList<AlertRule> defaults = AlertRule::defaults();
    const bool hasDefaults
        = std::ranges::all_of(defaults, [this](const AlertRule& rule) { return settings.rules.contains(rule); });
    writer.addLine(R"(listen = "127.0.0.1:9308")");
    if (!hasDefaults)
        writer.addLine("default-rules = false");
    QHash<QString, QString> names {{{}, {}}};
    for (const std::optional<Profile>& profile : clusters) {
        if (!profile)
            continue;
        const QString connection = OpenClusters::keyOf(profile);
        QString name = profile->title();
        // One address may have been opened with two properties files.
        while (std::ranges::count(names, name) > 0)
            name += u'+';
        names.insert(connection, name);
        writer.add("cluster", clusterTable(writer, *profile, name, settings.pinsOf(connection)));
    }
    for (const GroupPolicy& policy : settings.policies) {
        toml::table table;
        setText(table, u"groups"_s, policy.pattern);
        setText(table, u"kind"_s, policyKindNames().at(policy.kind));
        setLength(table, u"stall-after"_s, policy.stallAfter);
        setLength(table, u"behind-after"_s, policy.behindAfter);
        writer.add("threshold", table);
    }
    for (const AlertRule& rule : settings.rules) {
        if (rule.problem().isEmpty() && !(hasDefaults && defaults.contains(rule)))
            writer.add("rule", ruleTable(rule));
    }
    for (const Destination& destination : settings.webhooks)
        writer.add("destination", destinationTable(writer, destination, access.value(destination.name)));
    for (const auto& [subject, until] : snoozes) {
        toml::table table;
        setText(table, u"cluster"_s, names.value(subject.connection));
        setText(table, u"group"_s, subject.group.value_or(QString()));
        setText(table, u"until"_s, isoText(until));
        if (names.contains(subject.connection))
            writer.add("snooze", table);
    }
    return writer.text();
}
}
