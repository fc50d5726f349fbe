#include "properties.h"

#include "models/cluster/sizelimits.h"

#include <QFile>
#include <QRegularExpression>
#include <QStringDecoder>

using namespace Qt::StringLiterals;

PropertiesFile::Result PropertiesFile::read(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::unexpected(tr("Cannot read %1: %2.").arg(path, file.errorString()));
    const QByteArray bytes = file.read(Limit::SettingsFileBytes + 1);
    if (bytes.size() > Limit::SettingsFileBytes)
        return std::unexpected(tr("%1 is larger than 1 MB, so it is no properties file.").arg(path));
    Result properties = parse(bytes);
    if (!properties)
        return std::unexpected(tr("%1, %2").arg(path, properties.error()));
    return properties;
}

PropertiesFile::Result PropertiesFile::parse(const QByteArray& bytes)
{
    static const QRegularExpression lineEnd(u"\r\n|\n|\r"_s);
    static const QRegularExpression setting(uR"(^([A-Za-z][A-Za-z0-9._-]*)\s*[=:]\s*(.*)$)"_s);

    QList<Property> properties;
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless);
    const QStringList lines = QString(decode(bytes)).split(lineEnd);
    for (int index = 0; index < lines.size(); ++index) {
        const QString line = lines[index].trimmed();
        if (line.isEmpty() || line.startsWith(u'#') || line.startsWith(u'!'))
            continue;
        const auto refusal
            = [index](const QString& reason) { return std::unexpected(tr("line %1: %2").arg(index + 1).arg(reason)); };
        if (line.contains(QChar::Null) || line.contains(QChar::ReplacementCharacter))
            return refusal(tr("this is not UTF-8 text."));
        const QRegularExpressionMatch match = setting.match(line);
        if (!match.hasMatch())
            return refusal(tr("expected key=value. Start a comment with #."));
        const Property property {.key = match.captured(1).toLower(), .value = match.captured(2), .line = index + 1};
        if (const QString reason = objection(property); !reason.isEmpty())
            return refusal(reason);
        properties.append(property);
    }
    return properties;
}

QString PropertiesFile::objection(const Property& property)
{
    static const QRegularExpression runsCode(
        uR"(^(plugin\.library\.paths|sasl\.kerberos\.kinit\.cmd|ssl\.providers|ssl\.engine\..*)$)"_s);
    static const QRegularExpression reachesShell(uR"(^sasl\.kerberos\.(principal|keytab|service\.name)$)"_s);
    static const QRegularExpression shellSafe(uR"(^[\p{L}\p{N}_./@+][\p{L}\p{N}_./@+:, -]*$)"_s);
    static const QRegularExpression javaOnly(
        uR"(^(sasl\.jaas\.config|sasl\..*\.class|ssl\.truststore\..*|ssl\.keystore\.type)$)"_s);

    if (runsCode.match(property.key).hasMatch())
        return tr("%1 is refused, because it would run code on this machine.").arg(property.key);
    if (reachesShell.match(property.key).hasMatch() && !shellSafe.match(property.value).hasMatch())
        return tr("%1 is refused, because a shell would interpret characters in its value.").arg(property.key);
    if (javaOnly.match(property.key).hasMatch()) {
        return tr("%1 is a Java client setting. Use librdkafka's: sasl.username, sasl.password, "
                  "and ssl.ca.location with a PEM file.")
            .arg(property.key);
    }
    return {};
}
