#include "initext.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace {
constexpr auto IniBytesTag = "@ByteArray("_L1;
constexpr auto IniTextTag = "@String("_L1;
constexpr auto IniNothing = "@Invalid()"_L1;

QString replaceMatches(const QString& text, const QRegularExpression& pattern, const auto& replacementOf)
{
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += text.sliced(done, match.capturedStart() - done) + replacementOf(match);
        done = match.capturedEnd();
    }
    return result + text.sliced(done);
}

QString unescapeIniKey(QString key)
{
    static const QRegularExpression escape(u"%(?|U([[:xdigit:]]{4})|([[:xdigit:]]{2}))"_s);
    return replaceMatches(key.replace(u'\\', u'/'), escape,
                          [](const auto& match) { return QChar(match.captured(1).toUShort(nullptr, 16)); });
}

QString escapeIniKey(const QString& key)
{
    QString escaped;
    for (const QChar letter : key) {
        const uint code = letter.unicode();
        if (letter == u'/')
            escaped += u'\\';
        else if (code < 0x80 && (letter.isLetterOrNumber() || "_-."_L1.contains(letter)))
            escaped += letter;
        else
            escaped += QString::asprintf(code <= 0xFF ? "%%%02X" : "%%U%04X", code);
    }
    return escaped;
}

QString unescapeIniText(const QString& text)
{
    static const QRegularExpression escape(uR"("|\\(?:x([[:xdigit:]]+)|([0-7]+)|(.)))"_s);
    return replaceMatches(text, escape, [](const QRegularExpressionMatch& match) -> QString {
        if (match.hasCaptured(1) || match.hasCaptured(2))
            return QChar(match.captured(match.lastCapturedIndex()).toUShort(nullptr, match.hasCaptured(1) ? 16 : 8));
        const qsizetype index = match.hasCaptured(3) ? "abfnrtv\"?'\\"_L1.indexOf(match.captured(3)) : -1;
        return index < 0 ? QString() : QString("\a\b\f\n\r\t\v\"?'\\"_L1.at(index));
    });
}

QString escapeIniText(const QString& text)
{
    QString escaped;
    bool followsCode = false; // A hex digit would be read as part of it.
    for (const QChar letter : text) {
        const qsizetype index = "\n\r\t\"\\"_L1.indexOf(letter);
        followsCode = index < 0 && (!letter.isPrint() || (followsCode && "0123456789abcdefABCDEF"_L1.contains(letter)));
        if (index >= 0)
            escaped += QString(u'\\') + "nrt\"\\"_L1.at(index);
        else
            escaped += followsCode ? "\\x"_L1 + QString::number(letter.unicode(), 16) : QString(letter);
    }
    const bool needsQuotes
        = text != text.trimmed() || text.contains(u',') || text.contains(u';') || text.contains(u'=');
    return needsQuotes ? u'"' + escaped + u'"' : escaped;
}

QVariant untagIniText(const QString& text)
{
    if (text.startsWith(IniBytesTag) && text.endsWith(u')'))
        return text.sliced(IniBytesTag.size()).chopped(1).toLatin1();
    if (text.startsWith(IniTextTag) && text.endsWith(u')'))
        return text.sliced(IniTextTag.size()).chopped(1);
    return text == IniNothing ? QVariant() : text.sliced(text.startsWith("@@"_L1) ? 1 : 0);
}

/// Outside quotes, a comma parts the items of a list, and a semicolon begins a comment.
QVariant parseIniValue(const QString& text)
{
    QStringList items(1);
    bool isQuoted = false;
    for (qsizetype i = 0; i < text.size() && (isQuoted || text[i] != u';'); ++i) {
        isQuoted = isQuoted != (text[i] == u'"');
        if (text[i] == u',' && !isQuoted)
            items.emplaceBack();
        else if (text[i] == u'\\')
            items.last() += text.mid(i++, 2);
        else
            items.last() += text[i];
    }
    static const QRegularExpression margin(uR"(\A[ \t]++|(?<![ \t])[ \t]++\z)"_s);
    const auto valueOf = [](QString item) { return untagIniText(unescapeIniText(item.remove(margin))); };
    if (items.size() == 1)
        return valueOf(items.first());
    for (QString& item : items)
        item = valueOf(item).toString();
    return items;
}

QString writeIniValue(const QVariant& value)
{
    if (value.typeId() == QMetaType::QByteArray)
        return escapeIniText(IniBytesTag + QString::fromLatin1(value.toByteArray()) + u')');
    QStringList items = value.typeId() == QMetaType::QStringList ? value.toStringList() : QStringList(value.toString());
    for (QString& item : items)
        item = escapeIniText(item.startsWith(u'@') ? u'@' + item : item);
    return !value.isValid() || items.isEmpty() ? IniNothing : items.join(", "_L1);
}
}

QVariantMap IniText::parse(const QByteArray& bytes)
{
    static const QRegularExpression lineEnd(u"\r\n?"_s);
    static const QRegularExpression continuation(uR"((\\\\)|\\\n)"_s);
    QVariantMap settings;
    QString prefix;
    for (const QString& line :
         QString::fromUtf8(bytes).replace(lineEnd, u"\n"_s).replace(continuation, u"\\1"_s).split(u'\n')) {
        const qsizetype equals = line.indexOf(u'=');
        const QString head = line.left(equals).trimmed();
        if (head.startsWith(u'[')) {
            const QString section = head.sliced(1).section(u']', 0, 0).trimmed();
            // [General] holds the keys of no section, so a section of that name is [%General].
            const QString name = section.toLower() == "%general"_L1 ? section.sliced(1) : unescapeIniKey(section);
            prefix = section.toLower() == "general"_L1 ? QString() : name + u'/';
        } else if (equals >= 0 && !head.isEmpty() && !head.contains(u';')) {
            settings.insert(prefix + unescapeIniKey(head), parseIniValue(line.sliced(equals + 1)));
        }
    }
    return settings;
}

QByteArray IniText::write(const QVariantMap& settings)
{
    QMap<QString, QString> sections;
    for (const auto& [key, value] : settings.asKeyValueRange()) {
        const qsizetype slash = key.indexOf(u'/');
        const bool hasSection = slash > 0 && slash + 1 < key.size();
        const QString section = escapeIniKey(key.left(slash));
        sections[!hasSection                             ? u"General"_s
                     : section.toLower() == "general"_L1 ? u'%' + section
                                                         : section]
            += escapeIniKey(key.sliced(hasSection ? slash + 1 : 0)) + u'=' + writeIniValue(value) + u'\n';
    }
    QStringList parts;
    for (const auto& [name, lines] : sections.asKeyValueRange())
        parts.append(u'[' + name + "]\n"_L1 + lines);
    return parts.join(u'\n').toUtf8();
}
