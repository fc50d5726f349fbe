#pragma once

#include "models/cluster/readings.h"

#include <QCoreApplication>

#include <expected>

namespace groupscope {
/// Offsets as CSV: topic,partition,offset, with the group in front where there are several.
class OffsetsFile
{
    Q_DECLARE_TR_FUNCTIONS(OffsetsFile)

public:
    static constexpr qint64 LargestBytes = qint64(50) << 20;

    struct Row
    {
        std::optional<QString> group;
        TopicPartition partition;
        qint64 offset = 0;
        int line = 0;
    };
    using Rows = std::expected<QList<Row>, QString>;

    /// Takes Kafka's own files, and what a spreadsheet makes of them. The error names the line.
    static Rows parse(const QByteArray& bytes);
    static Rows read(const QString& path);
    /// Exactly as Kafka's tool writes it.
    static QByteArray write(const QList<Row>& rows);

private:
    struct Columns;
    static std::expected<Row, QString> rowOf(const QStringList& cells, const Columns& columns, QChar separator);
    static std::expected<qint64, QString> wholeNumber(const QString& cell, QChar separator);
};
}
