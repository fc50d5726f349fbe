#pragma once

#include <QByteArrayView>
#include <QList>
#include <QString>
#include <QtEndian>

namespace groupscope {
/// Reads big-endian bytes, with the texts, arrays and tags of Kafka's encoding, plain or flexible.
/// After the first fault every read gives zero,
/// so a caller checks once at the end. No count is believed beyond the bytes that remain.
class ByteReader
{
public:
    explicit ByteReader(QByteArrayView bytes, bool isFlexible = false)
        : m_rest(bytes)
        , m_isFlexible(isFlexible)
    {
    }

    bool isSound() const { return m_isSound; }
    void require(bool condition) { m_isSound = m_isSound && condition; }
    qsizetype remaining() const { return m_rest.size(); }
    void setFlexible(bool isFlexible) { m_isFlexible = isFlexible; }

    QByteArrayView take(qint64 size)
    {
        m_isSound = m_isSound && size >= 0 && size <= m_rest.size();
        return m_isSound ? std::exchange(m_rest, m_rest.sliced(size)).first(size) : QByteArrayView();
    }

    template<typename Integer>
    Integer number()
    {
        const QByteArrayView raw = take(sizeof(Integer));
        return m_isSound ? qFromBigEndian<Integer>(raw.data()) : 0;
    }

    /// What appendSized() wrote.
    QByteArrayView sized() { return take(varint()); }
    /// Null reads as empty, here and for texts and arrays.
    QByteArrayView bytes() { return take(length<qint32>()); }
    QByteArrayView rawText() { return take(length<qint16>()); }
    QString text() { return QString::fromUtf8(rawText()); }

    /// The number of an array's elements.
    qint64 count()
    {
        const qint64 elements = length<qint32>();
        m_isSound = m_isSound && elements >= 0 && elements <= m_rest.size();
        return m_isSound ? elements : 0;
    }

    void array(auto readElement)
    {
        for (qint64 left = count(); left > 0 && m_isSound; --left)
            readElement();
    }

    /// Takes the next length if it says null, and else leaves it. `Plain` is its type where it is not flexible.
    template<typename Plain>
    bool skipsNull()
    {
        ByteReader ahead = *this;
        const bool isNull = ahead.lengthOrNull<Plain>() == -1;
        if (isNull)
            *this = ahead;
        return isNull;
    }

    /// Ends a structure. `readTag` gets each tag's number and a reader of its data.
    void tags(auto readTag)
    {
        for (qint64 left = m_isFlexible ? varint() : 0; left > 0 && m_isSound; --left) {
            const qint64 tag = varint();
            ByteReader data(take(varint()), true);
            readTag(tag, data);
            m_isSound = m_isSound && data.m_isSound;
        }
    }

    void skipTags()
    {
        tags([](qint64, const ByteReader&) { });
    }

    quint64 unsignedVarint()
    {
        quint64 value = 0;
        for (qsizetype i = 0; m_isSound && i < std::min<qsizetype>(m_rest.size(), 10); ++i) {
            value |= quint64(m_rest[i] & 0x7F) << (7 * i);
            if (quint8(m_rest[i]) < 0x80) {
                m_rest = m_rest.sliced(i + 1);
                return value;
            }
        }
        m_isSound = false;
        return 0;
    }

    /// A size or a tag, which has no more than 32 bits.
    qint64 varint()
    {
        const quint64 value = unsignedVarint();
        require(value <= std::numeric_limits<quint32>::max());
        return m_isSound ? qint64(value) : 0;
    }

private:
    template<typename Plain>
    qint64 lengthOrNull()
    {
        return m_isFlexible ? varint() - 1 : number<Plain>();
    }

    template<typename Plain>
    qint64 length()
    {
        const qint64 size = lengthOrNull<Plain>();
        return size == -1 ? 0 : size;
    }

    QByteArrayView m_rest;
    bool m_isFlexible;
    bool m_isSound = true;
};
}
