#include "javaproperties.h"

#include "models/base/literals.h"

#include <QRegularExpression>

namespace groupscope {
namespace {
bool isBlank(QChar character)
{
    return character == u' ' || character == u'\t' || character == u'\f';
}

QStringView afterBlanks(QStringView text)
{
    return {std::ranges::find_if_not(text, isBlank), text.end()};
}

bool endsInEscape(QStringView line)
{
    return (std::find_if(line.rbegin(), line.rend(), [](QChar c) { return c != u'\\'; }) - line.rbegin()) % 2 == 1;
}

std::optional<QString> unescaped(QStringView text)
{
    static const QRegularExpression fourDigits(u"^[0-9A-Fa-f]{4}$"_s);
    QString plain;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i] != u'\\' || i + 1 == text.size()) {
            plain += text[i];
        } else if (text[++i] != u'u') {
            const qsizetype known = QStringView(u"tnrf").indexOf(text[i]);
            plain += known < 0 ? text[i] : QStringView(u"\t\n\r\f")[known];
        } else if (const QString digits = text.mid(i + 1, 4).toString(); fourDigits.match(digits).hasMatch()) {
            plain += QChar(digits.toUShort(nullptr, 16));
            i += 4;
        } else {
            return {};
        }
    }
    return plain;
}

std::optional<Property> splitProperty(QStringView line, int number)
{
    qsizetype end = 0;
    while (end < line.size() && line[end] != u'=' && line[end] != u':' && !isBlank(line[end]))
        end += line[end] == u'\\' ? 2 : 1;
    QStringView rest = afterBlanks(line.mid(end));
    if (rest.startsWith(u'=') || rest.startsWith(u':'))
        rest = afterBlanks(rest.sliced(1));
    const auto key = unescaped(line.left(end));
    const auto value = unescaped(rest);
    return key && value ? std::optional(Property {*key, *value, number}) : std::nullopt;
}
}

std::expected<QList<Property>, int> parseJavaProperties(const QString& text)
{
    static const QRegularExpression lineEnd(u"\r\n|\n|\r"_s);
    const QStringList lines = text.split(lineEnd);
    QList<Property> properties;
    QString joined;
    int firstLine = 0;
    for (int index = 0; index < lines.size(); ++index) {
        QStringView line = afterBlanks(lines[index]);
        if (joined.isEmpty() && (line.isEmpty() || line.startsWith(u'#') || line.startsWith(u'!')))
            continue;
        firstLine = joined.isEmpty() ? index + 1 : firstLine;
        // A space after the backslash cannot be seen, and would leave a login that Kafka refuses as unfinished.
        const bool isLogin = (joined.isEmpty() ? line : QStringView(joined)).startsWith(u"sasl.jaas.config");
        if (isLogin && endsInEscape(line.trimmed()) && !line.trimmed().chopped(1).trimmed().endsWith(u';'))
            line = line.trimmed();
        const bool continues = endsInEscape(line);
        joined += line.chopped(continues);
        if (continues && (index + 1 < lines.size() || joined.isEmpty()))
            continue;
        const auto property = splitProperty(std::exchange(joined, {}), firstLine);
        if (!property)
            return std::unexpected(firstLine);
        properties.append(*property);
    }
    return properties;
}
}
