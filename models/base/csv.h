#pragma once

#include <QStringList>

#include <optional>

namespace groupscope {
/// Writes comma- or tab-separated text, a cell at a time.
class CsvWriter
{
public:
    explicit CsvWriter(QChar separator = u',')
        : m_separator(separator)
    {
    }

    /// Text that a spreadsheet would run as a formula gets a leading apostrophe.
    CsvWriter& text(const QString& text);
    /// For a name that a program reads back. It is quoted where Kafka's tools would quote it.
    CsvWriter& name(const QString& name);
    /// For numbers and times of our own, which need no quotes.
    CsvWriter& plain(const QString& cell);
    CsvWriter& number(std::optional<qint64> number) { return plain(number ? QString::number(*number) : QString()); }
    void endRow();

    const QString& result() const { return m_result; }

private:
    CsvWriter& quoted(QString cell) { return plain(u'"' + cell.replace(u'"', QLatin1StringView("\"\"")) + u'"'); }

    QChar m_separator;
    QString m_result;
    bool m_isInRow = false;
};

/// Takes one record off the front of `rest`. Empty if a quote is left open.
std::optional<QStringList> takeCsvRecord(QStringView& rest, QChar separator);
/// The one that makes the most of the first lines into rows of three or more cells.
QChar csvSeparatorOf(QStringView text);
}
