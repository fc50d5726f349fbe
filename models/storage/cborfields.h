#pragma once

#include "models/base/clock.h"

#include <QCborArray>
#include <QCborValue>

namespace groupscope::Codec {
constexpr qint64 LargestNumber = std::numeric_limits<qint64>::max();
// Clients choose timeouts and stamps. Beyond millions of years, they are cut so that sums of them do not overflow.
constexpr qint64 LongestDuration = qint64(1) << 58;

/// Walks an array, and remembers for all who share `isSound` whether anything was amiss.
class Fields
{
public:
    Fields(const QCborValue& value, bool& isSound)
        : m_array(value.toArray())
        , m_isSound(isSound)
    {
        require(value.isArray());
    }

    void require(bool condition) { m_isSound = m_isSound && condition; }
    bool hasMore() const { return m_isSound && m_next < m_array.size(); }
    QCborValue peek() const { return m_array.at(m_next); }

    qint64 number(qint64 least, qint64 most)
    {
        const QCborValue value = take();
        require(value.isInteger() && value.toInteger() >= least && value.toInteger() <= most);
        return m_isSound ? value.toInteger() : least;
    }

    int whole() { return int(number(std::numeric_limits<int>::min(), std::numeric_limits<int>::max())); }
    /// Any number, brought within the bounds.
    qint64 clamped(qint64 least, qint64 most)
    {
        return std::clamp(number(-LargestNumber - 1, LargestNumber), least, most);
    }
    Duration duration() { return Duration(clamped(-LongestDuration, LongestDuration)); }

    template<typename Enum>
    Enum choice(Enum last)
    {
        return Enum(number(0, qint64(last)));
    }

    bool flag()
    {
        require(peek().isBool());
        return take().toBool();
    }

    QString text()
    {
        require(peek().isString());
        return take().toString();
    }

    void skip() { take(); }
    bool skipsNull() { return peek().isNull() && (take(), true); }
    Fields array() { return {take(), m_isSound}; }

    /// `readOne` takes one element from the fields that it is given.
    auto list(auto readOne)
    {
        Fields elements = array();
        QList<decltype(std::invoke(readOne, elements))> values;
        while (elements.hasMore())
            values.append(std::invoke(readOne, elements));
        return values;
    }

private:
    QCborValue take() { return m_array.at(m_next++); }

    QCborArray m_array;
    qsizetype m_next = 0;
    bool& m_isSound;
};

template<typename Value>
std::optional<Value> decode(const QByteArray& bytes, auto readFields)
{
    bool isSound = true;
    Fields fields(QCborValue::fromCbor(bytes), isSound);
    Value value = readFields(fields);
    return isSound ? std::optional(std::move(value)) : std::nullopt;
}
}
