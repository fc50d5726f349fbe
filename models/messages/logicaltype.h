#pragma once

#include <QJsonObject>

#include <optional>

namespace groupscope {
/// What an Avro number or run of bytes stands for: a date, a time, a decimal or a UUID.
class LogicalType
{
public:
    LogicalType() = default;
    explicit LogicalType(const QJsonObject& schema);

    /// These give nothing where the value is best shown as it is.
    std::optional<QByteArray> textOf(qint64 number) const;
    std::optional<QByteArray> textOf(QByteArrayView bytes) const;

private:
    enum Kind : quint8 { None, Decimal, Uuid, Date, TimeOfDay, Timestamp, LocalTimestamp };

    Kind m_kind = None;
    int m_digits = 0; ///< After the point.
};
}
