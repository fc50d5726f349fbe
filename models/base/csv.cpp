#include "csv.h"

#include <algorithm>

namespace groupscope {
CsvWriter& CsvWriter::text(const QString& text)
{
    const QStringView visible = QStringView(text).trimmed();
    const bool isFormula = text.startsWith(u'\t') || text.startsWith(u'\r')
        || (!visible.isEmpty() && QStringView(u"=+-@＝＋－＠").contains(visible.front()));
    const QString cell = isFormula ? u'\'' + text : text;
    const bool isPlain = std::ranges::none_of(text, [](QChar c) { return QStringView(u",;\"\t\r\n").contains(c); });
    return isPlain ? plain(cell) : quoted(cell);
}

CsvWriter& CsvWriter::name(const QString& name)
{
    const bool isPlain
        = std::ranges::all_of(name, [](QChar c) { return c > u',' && c != u'\\' && c != u';' && c != u'|'; });
    return isPlain ? plain(name) : quoted(name);
}

CsvWriter& CsvWriter::plain(const QString& cell)
{
    if (std::exchange(m_isInRow, true))
        m_result += m_separator;
    m_result += cell;
    return *this;
}

void CsvWriter::endRow()
{
    m_result += u'\n';
    m_isInRow = false;
}

std::optional<QStringList> takeCsvRecord(QStringView& rest, QChar separator)
{
    constexpr qsizetype MostCsvCells = 64;
    QStringList cells;
    for (bool goesOn = true; goesOn;) {
        const auto endOfCell = [&] {
            return std::ranges::find_if(rest, [separator](QChar c) { return c == separator || c == u'\n'; })
                - rest.begin();
        };
        QString cell = rest.first(endOfCell()).trimmed().toString();
        if (cell.startsWith(u'"')) {
            cell.clear();
            for (rest = rest.sliced(rest.indexOf(u'"')); rest.startsWith(u'"');) {
                const qsizetype close = rest.indexOf(u'"', 1);
                if (close < 0)
                    return {};
                cell += rest.sliced(1, close - 1 + rest.mid(close + 1).startsWith(u'"'));
                rest = rest.sliced(close + 1);
            }
            cell += rest.first(endOfCell()).trimmed();
        }
        rest = rest.sliced(endOfCell());
        goesOn = rest.startsWith(separator);
        rest = rest.mid(1);
        if (cells.size() < MostCsvCells)
            cells.append(cell);
    }
    while (!cells.isEmpty() && cells.last().isEmpty())
        cells.removeLast();
    return cells;
}

QChar csvSeparatorOf(QStringView text)
{
    return std::ranges::max({u',', u';', u'\t', u'|'}, {}, [text](QChar separator) {
        int rows = 0;
        QStringView rest = text.left(4096);
        for (int line = 0; line < 30 && !rest.isEmpty(); ++line)
            rows += takeCsvRecord(rest, separator).value_or(QStringList()).size() >= 3;
        return rows;
    });
}
}
