#include "texttable.h"

namespace groupscope {
namespace {
/// East Asian letters and emoji take two cells.
qsizetype terminalWidth(const QString& text)
{
    qsizetype width = 0;
    for (const QChar c : text) {
        const char16_t unit = c.unicode();
        const bool isWide = (unit >= 0x2E80 && unit <= 0xD7A3) || (unit >= 0xFF01 && unit <= 0xFF60);
        width += isWide ? 2 : 1;
    }
    return width;
}
}

QString printable(QString text)
{
    constexpr char16_t ControlPictures = 0x2400;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const char16_t unit = text.at(i).unicode();
        const bool reordersText = (unit >= 0x202A && unit <= 0x202E) || (unit >= 0x2066 && unit <= 0x2069);
        if (unit < 0x20)
            text[i] = QChar(ControlPictures + unit);
        else if ((unit >= 0x7F && unit < 0xA0) || reordersText)
            text[i] = QChar::ReplacementCharacter;
    }
    return text;
}

QString utcText(Time time)
{
    return toDateTime(time).toUTC().toString(u"yyyy-MM-dd HH:mm:ss"_s);
}

QString textTable(const QList<QStringList>& rows, const QSet<int>& rightAligned)
{
    QList<qsizetype> widths(rows.first().size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], terminalWidth(row[column]));
    }
    QString text;
    for (const QStringList& row : rows) {
        for (int column = 0; column < row.size(); ++column) {
            const qsizetype padding = widths[column] - terminalWidth(row[column]);
            const qsizetype before = rightAligned.contains(column) ? padding : 0;
            text.resize(text.size() + before, u' ');
            text += printable(row[column]);
            text.resize(text.size() + padding - before + 2, u' ');
        }
        while (text.endsWith(u' '))
            text.chop(1);
        text += u'\n';
    }
    return text;
}
}
