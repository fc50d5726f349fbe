#include "offsetsfile.h"

#include "models/base/csv.h"
#include "models/base/smallfile.h"
#include "models/cluster/sizelimits.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace groupscope {
struct OffsetsFile::Columns
{
    static std::optional<Columns> inHeader(QStringList cells)
    {
        static const QRegularExpression ornament(u"[^a-z]"_s);
        for (QString& cell : cells)
            cell = cell.toLower().remove(ornament);
        const auto find = [&cells](const QString& names) {
            for (const QString& name : names.split(u' ')) {
                if (cells.contains(name))
                    return cells.indexOf(name);
            }
            return qsizetype(-1);
        };
        const Columns found {find(u"group groupid consumergroup"_s), find(u"topic topicname"_s),
                             find(u"partition partitionid"_s), find(u"newoffset offset committed currentoffset"_s),
                             true};
        return std::min({found.topic, found.partition, found.offset}) < 0 ? std::nullopt : std::optional(found);
    }

    qsizetype group = -1;
    qsizetype topic = 0;
    qsizetype partition = 1;
    qsizetype offset = 2;
    bool isNamed = false;
};

std::expected<qint64, QString> OffsetsFile::wholeNumber(const QString& cell, QChar separator)
{
    static const QRegularExpression plain(uR"(^\+?([0-9]+)([.,]00?)?$)"_s);
    static const QRegularExpression grouped(
        u"^([1-9][0-9]{0,2}([,.'’ \u00a0\u202f])[0-9]{3}(?:\\2[0-9]{3})*)(?:(?!\\2)[.,]00?)?$"_s);
    static const QRegularExpression maybeDecimal(uR"(^[0-9]{1,3}[.,]000$)"_s);
    static const QRegularExpression rounded(uR"(^[0-9][0-9.,]*E\+?[0-9]+$)"_s,
                                            QRegularExpression::CaseInsensitiveOption);

    if (cell.size() > 40)
        return std::unexpected(tr("a number is too long."));
    bool isNumber = false;
    qint64 number = plain.match(cell).captured(1).toLongLong(&isNumber);
    if (const auto match = grouped.match(cell); !isNumber && match.hasMatch()) {
        if (maybeDecimal.match(cell).hasMatch() && !cell.contains(separator))
            return std::unexpected(tr("\"%1\" may be thousands or a decimal. Write it in plain digits.").arg(cell));
        number = match.captured(1).remove(match.captured(2)).toLongLong(&isNumber);
    }
    if (isNumber)
        return number;
    return std::unexpected(
        rounded.match(cell).hasMatch()
            ? tr("a spreadsheet has rounded \"%1\". Give the column a number format with no decimals.").arg(cell)
            : tr("\"%1\" is not a whole number of 0 or more.").arg(cell));
}

std::expected<OffsetsFile::Row, QString> OffsetsFile::rowOf(const QStringList& cells, const Columns& columns,
                                                            QChar separator)
{
    static const QRegularExpression guard(u"^'(?=[-=+@])"_s);
    const qsizetype needed = std::max({columns.topic, columns.partition, columns.offset}) + 1;
    if (cells.size() < needed || (!columns.isNamed && cells.size() > needed) || cells[columns.topic].isEmpty())
        return std::unexpected(columns.group < 0 ? tr("expected topic,partition,offset.")
                                                 : tr("expected group,topic,partition,offset."));
    const auto partition = wholeNumber(cells[columns.partition], separator);
    const auto offset = wholeNumber(cells[columns.offset], separator);
    if (!partition || !offset)
        return std::unexpected(partition ? offset.error() : partition.error());
    if (*partition >= Limit::Partitions)
        return std::unexpected(tr("there is no partition %1.").arg(*partition));
    // Only a file with a header can be one of ours for a spreadsheet, in which formulas are guarded.
    const auto text
        = [&](qsizetype column) { return columns.isNamed ? cells.value(column).remove(guard) : cells[column]; };
    return Row {columns.group < 0 ? std::nullopt : std::optional(text(columns.group)),
                {text(columns.topic), int(*partition)},
                *offset};
}

OffsetsFile::Rows OffsetsFile::parse(const QByteArray& bytes)
{
    // Kafka's tool mixes its warnings into an export.
    static const QRegularExpression remark(uR"(^(#|sep=|Warn: ))"_s);
    QString text = QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(bytes);
    text.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n');
    const QChar separator = csvSeparatorOf(text);
    std::optional<Columns> columns;
    std::optional<QString> complaint;
    QList<Row> rows;
    int line = 1;
    for (QStringView rest = text; !rest.isEmpty() && !(complaint && (columns || line > 10));) {
        const QStringView start = rest;
        const bool isRemark = remark.match(start.left(8).toString()).hasMatch()
            && !(start.startsWith(u'#') && columns && columns->group == 0 && !start.startsWith(u"# "));
        const auto cells = isRemark ? QStringList() : takeCsvRecord(rest, separator);
        if (isRemark)
            rest = rest.contains(u'\n') ? rest.sliced(rest.indexOf(u'\n') + 1) : QStringView();
        const int number = std::exchange(line, line + int(start.chopped(rest.size()).count(u'\n')));
        if (!cells)
            return std::unexpected(tr("line %1: a quote is not closed.").arg(number));
        if (cells->isEmpty())
            continue;
        if (const auto header = rows.isEmpty() ? Columns::inHeader(*cells) : std::nullopt) {
            columns = header;
            complaint.reset(); // What came before was a title.
            continue;
        }
        const Columns meant = columns.value_or(cells->size() == 4 ? Columns {0, 1, 2, 3} : Columns());
        auto row = rowOf(*cells, meant, separator);
        if (row) {
            row->line = number;
            rows.append(*row);
            columns = meant;
        } else if (const bool isTitle = !columns && cells->size() == 1 && cells->first().contains(u' ');
                   !isTitle && !complaint) {
            complaint = tr("line %1: %2").arg(number).arg(row.error());
        }
    }
    if (complaint || rows.isEmpty())
        return std::unexpected(complaint.value_or(tr("no line has topic,partition,offset.")));
    return rows;
}

OffsetsFile::Rows OffsetsFile::read(const QString& path)
{
    const auto bytes = readSmallFile(path, LargestBytes);
    if (!bytes)
        return std::unexpected(bytes.error());
    Rows rows = parse(*bytes);
    return rows ? rows : std::unexpected(tr("%1, %2").arg(path, rows.error()));
}

QByteArray OffsetsFile::write(const QList<Row>& rows)
{
    CsvWriter csv;
    for (const Row& row : rows) {
        if (row.group)
            csv.name(*row.group);
        csv.name(row.partition.topic).number(row.partition.partition).number(row.offset).endRow();
    }
    return csv.result().toUtf8();
}
}
