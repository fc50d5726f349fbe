#include "spreadsheet.h"

#include <algorithm>

using namespace Qt::StringLiterals;

QString spreadsheetCell(const QString& text)
{
    const QStringView visible = QStringView(text).trimmed();
    const bool isFormula = text.startsWith(u'\t') || text.startsWith(u'\r')
        || (!visible.isEmpty() && QStringView(u"=+-@＝＋－＠").contains(visible.front()));
    QString cell = isFormula ? u'\'' + text : text;
    if (std::ranges::none_of(text, [](QChar c) { return QStringView(u",;\"\t\r\n").contains(c); }))
        return cell;
    return u'"' + cell.replace(u'"', "\"\""_L1) + u'"';
}
