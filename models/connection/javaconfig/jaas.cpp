#include "jaas.h"

#include "models/base/literals.h"

#include <QStringList>

namespace groupscope {
namespace {
/// Splits text as Kafka's use of java.io.StreamTokenizer does.
class JaasTokens
{
public:
    struct Token
    {
        std::optional<QString> text; ///< Of a word or a quoted string.
        QChar sign; ///< '0' for a number; null at the end and for text.

        bool isEnd() const { return !text && sign.isNull(); }
    };

    explicit JaasTokens(QStringView text)
        : m_rest(text)
    {
    }

    Token next()
    {
        skipBlanksAndComments();
        if (m_rest.isEmpty())
            return {};
        const QChar first = m_rest.front();
        if (first == u'"' || first == u'\'')
            return {quoted(take()), {}};
        if (isNumeric(first)) {
            take();
            if (first == u'-' && !(isDigit(peek()) || peek() == u'.'))
                return {{}, first};
            for (bool hasPoint = first == u'.'; isDigit(peek()) || (peek() == u'.' && !std::exchange(hasPoint, true));)
                take();
            return {{}, u'0'};
        }
        if (!isLetter(first))
            return {{}, take()};
        QString word;
        while (isLetter(peek()) || isNumeric(peek()))
            word += take();
        return {word, {}};
    }

private:
    static bool isDigit(QChar c) { return c >= u'0' && c <= u'9'; }
    static bool isOctal(QChar c) { return c >= u'0' && c <= u'7'; }
    static bool isNumeric(QChar c) { return isDigit(c) || c == u'.' || c == u'-'; }
    static bool isLineEnd(QChar c) { return c == u'\n' || c == u'\r'; }
    static bool isLetter(QChar c)
    {
        return c.unicode() >= 160 || (c.unicode() < 128 && c.isLetter()) || c == u'_' || c == u'$';
    }

    QChar peek() const { return m_rest.isEmpty() ? QChar() : m_rest.front(); }
    QChar take()
    {
        const QChar taken = peek();
        m_rest = m_rest.mid(1);
        return taken;
    }

    void skipBlanksAndComments()
    {
        while (!m_rest.isEmpty() && (peek() <= u' ' || peek() == u'/')) {
            if (m_rest.startsWith(u"/*")) {
                const qsizetype end = m_rest.indexOf(u"*/", 2);
                m_rest = m_rest.mid(end < 0 ? m_rest.size() : end + 2);
            } else if (take() == u'/') {
                take(); // Java looks for a second slash, and drops whatever it finds instead, even a line's end.
                m_rest = {std::ranges::find_if(m_rest, isLineEnd), m_rest.end()};
            }
        }
    }

    QString quoted(QChar quote)
    {
        QString text;
        while (!m_rest.isEmpty() && peek() != quote && !isLineEnd(peek())) {
            const QChar character = take();
            text += character == u'\\' ? escaped(take()) : character;
        }
        if (peek() == quote)
            take();
        return text;
    }

    QChar escaped(QChar first)
    {
        if (const qsizetype known = QStringView(u"abfnrtv").indexOf(first); known >= 0)
            return QStringView(u"\a\b\f\n\r\t\v")[known];
        if (!isOctal(first))
            return first;
        int code = first.digitValue();
        for (int more = first <= u'3' ? 2 : 1; more > 0 && isOctal(peek()); --more)
            code = code * 8 + take().digitValue();
        return QChar(code);
    }

    QStringView m_rest;
};
}

std::expected<JaasEntry, QString> JaasEntry::parse(QStringView text)
{
    static const QStringList flags {u"required"_s, u"requisite"_s, u"sufficient"_s, u"optional"_s};
    JaasTokens tokens(text);
    JaasEntry entry;
    entry.module = tokens.next().text.value_or(QString());
    if (entry.module.isEmpty() || !flags.contains(tokens.next().text.value_or(QString()), Qt::CaseInsensitive))
        return std::unexpected(tr("sasl.jaas.config must begin with a login module and the word \"required\"."));
    for (auto name = tokens.next(); name.sign != u';'; name = tokens.next()) {
        if (name.isEnd())
            return std::unexpected(
                tr("sasl.jaas.config must end with a semicolon. Is a backslash missing at a line's end?"));
        const bool hasSign = tokens.next().sign == u'=';
        const std::optional<QString> value = tokens.next().text;
        if (!hasSign || !value) {
            return std::unexpected(
                tr("option %1 of sasl.jaas.config is not name=\"value\". Put the value in straight quotes.")
                    .arg(entry.options.size() + 1));
        }
        entry.options.insert(name.text.value_or(QString()), *value);
    }
    if (!tokens.next().isEnd())
        return std::unexpected(tr("sasl.jaas.config goes on after its semicolon; a client takes one login module."));
    return entry;
}
}
