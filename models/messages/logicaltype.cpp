#include "logicaltype.h"

#include "models/base/literals.h"

#include <QUuid>
#include <openssl/bn.h>
#include <openssl/crypto.h>

namespace groupscope {
namespace {
constexpr qsizetype LongestDecimal = 256;
constexpr qint64 SecondsADay = 86'400;

/// Big-endian, in two's complement.
QByteArray decimalText(QByteArrayView bytes, int scale)
{
    const bool isNegative = (bytes.front() & 0x80) != 0;
    QByteArray magnitude = bytes.toByteArray();
    if (isNegative)
        std::ranges::transform(magnitude, magnitude.begin(), [](char byte) { return char(~byte); });
    const std::unique_ptr<BIGNUM, decltype(&BN_free)> number(
        BN_bin2bn(reinterpret_cast<const uchar*>(magnitude.constData()), int(magnitude.size()), nullptr), BN_free);
    BN_add_word(number.get(), isNegative);
    char* const digits = BN_bn2dec(number.get());
    QByteArray text = QByteArray(digits).rightJustified(scale + 1, '0');
    OPENSSL_free(digits);
    if (scale > 0)
        text.insert(text.size() - scale, '.');
    return isNegative ? '-' + text : text;
}

QByteArray padded(qint64 number, int digits)
{
    return QByteArray::number(number).rightJustified(digits, '0');
}

std::optional<QByteArray> dateText(qint64 days)
{
    // The years 1 to 9999.
    if (days < -719'162 || days > 2'932'896)
        return {};
    const std::chrono::year_month_day date {std::chrono::sys_days(std::chrono::days(days))};
    return padded(int(date.year()), 4) + '-' + padded(unsigned(date.month()), 2) + '-'
        + padded(unsigned(date.day()), 2);
}

/// The remainder is never negative.
std::pair<qint64, qint64> divided(qint64 number, qint64 divisor)
{
    const qint64 rest = number % divisor;
    return {number / divisor - (rest < 0), rest < 0 ? rest + divisor : rest};
}
}

LogicalType::LogicalType(const QJsonObject& schema)
{
    static const QMap<QString, Kind> kinds {{u"decimal"_s, Decimal},     {u"uuid"_s, Uuid},
                                            {u"date"_s, Date},           {u"time"_s, TimeOfDay},
                                            {u"timestamp"_s, Timestamp}, {u"local-timestamp"_s, LocalTimestamp}};
    static const QMap<QString, int> units {{u"millis"_s, 3}, {u"micros"_s, 6}, {u"nanos"_s, 9}};
    const QString name = schema[u"logicalType"].toString();
    m_digits = units.value(name.section(u'-', -1));
    m_kind = kinds.value(m_digits > 0 ? name.section(u'-', 0, -2) : name, None);
    if (m_kind == Decimal)
        m_digits = schema[u"scale"].toInt();
    if (m_kind >= TimeOfDay ? m_digits == 0 : m_digits < 0 || m_digits > LongestDecimal)
        m_kind = None;
}

std::optional<QByteArray> LogicalType::textOf(qint64 number) const
{
    if (m_kind <= Date)
        return m_kind == Date ? dateText(number) : std::nullopt;
    const auto [seconds, fraction] = divided(number, m_digits == 3 ? 1000 : m_digits == 6 ? 1'000'000 : 1'000'000'000);
    const auto [days, second] = divided(seconds, SecondsADay);
    const QByteArray time = padded(second / 3600, 2) + ':' + padded(second / 60 % 60, 2) + ':' + padded(second % 60, 2)
        + '.' + padded(fraction, m_digits);
    if (m_kind == TimeOfDay)
        return days == 0 ? std::optional(time) : std::nullopt;
    const std::optional<QByteArray> date = dateText(days);
    return date ? std::optional(*date + 'T' + time + (m_kind == Timestamp ? "Z" : "")) : std::nullopt;
}

std::optional<QByteArray> LogicalType::textOf(QByteArrayView bytes) const
{
    if (m_kind == Decimal && !bytes.isEmpty() && bytes.size() <= LongestDecimal)
        return decimalText(bytes, m_digits);
    if (m_kind == Uuid && bytes.size() == 16)
        return QUuid::fromRfc4122(bytes).toByteArray(QUuid::WithoutBraces);
    return {};
}
}
