#pragma once

#include "models/base/bytereader.h"
#include "models/base/varint.h"

#include <array>
#include <optional>

namespace groupscope {
/// Kafka's messages, to and from bytes.
///
/// Each message lists its fields once, in `fields(io)`, as `io(name, value, firstVersion, lastVersion)` with the
/// names of Kafka's schemas. Writing and reading both follow from that list. A response's texts are views of the
/// bytes that it was read from.
namespace Protocol {

/// A request's key, and the versions of it that we speak.
struct Api
{
    qint16 key;
    const char* name;
    qint16 oldest;
    qint16 newest;
    qint16 firstFlexible;
};

constexpr qint16 Never = std::numeric_limits<qint16>::max();

/// In place of the bits of the operations that a login may do, where the broker does not say.
constexpr qint32 NoOperations = std::numeric_limits<qint32>::min();

using Text = QByteArrayView;
using Uuid = std::array<char, 16>;

/// Bytes that are no text, and have a longer size in front.
struct Blob
{
    QByteArrayView bytes;
};

/// Goes through the fields that one version has, and hands each to `Derived::visit()`.
template<typename Derived>
class FieldVisitor
{
    friend Derived;

    explicit FieldVisitor(int version)
        : m_version(version)
    {
    }

public:
    void operator()(const char* /*name*/, auto& value, int first = 0, int last = Never)
    {
        if (first <= m_version && m_version <= last)
            static_cast<Derived*>(this)->visit(value);
    }

private:
    int m_version;
};

template<typename Value>
concept IsText = std::same_as<Value, QByteArray> || std::same_as<Value, Text>;
template<typename Value>
concept IsArray = !IsText<Value> && requires(Value array) { array.emplace_back(); };
template<typename Value>
concept IsNullable = requires(Value value) { value.has_value(); };
/// A byte in front says whether it is there.
template<typename Value>
concept IsNullableStruct
    = IsNullable<Value> && !IsText<typename Value::value_type> && !IsArray<typename Value::value_type>;

/// Writes a message.
class Encoder : public FieldVisitor<Encoder>
{
public:
    Encoder(int version, bool isFlexible)
        : FieldVisitor(version)
        , m_isFlexible(isFlexible)
    {
    }

    template<typename Value>
    void visit(Value& value)
    {
        if constexpr (std::same_as<Value, bool>) {
            number<qint8>(value);
        } else if constexpr (std::is_enum_v<Value>) {
            number(std::to_underlying(value));
        } else if constexpr (std::is_integral_v<Value>) {
            number(value);
        } else if constexpr (std::same_as<Value, Uuid>) {
            m_bytes.append(value.data(), value.size());
        } else if constexpr (std::same_as<Value, Blob>) {
            length<Blob>(value.bytes.size());
            m_bytes.append(value.bytes);
        } else if constexpr (IsText<Value>) {
            length<Value>(value.size());
            m_bytes.append(value);
        } else if constexpr (IsNullableStruct<Value>) {
            number<qint8>(value ? 1 : -1);
            if (value)
                visit(*value);
        } else if constexpr (IsNullable<Value>) {
            value ? visit(*value) : length<typename Value::value_type>(-1);
        } else if constexpr (IsArray<Value>) {
            length<Value>(std::ssize(value));
            for (auto& element : value)
                visit(element);
        } else {
            value.fields(*this);
            noTags();
        }
    }

    void noTags() { m_bytes.append(m_isFlexible, '\0'); }
    const QByteArray& bytes() const { return m_bytes; }

private:
    template<typename Integer>
    void number(Integer value)
    {
        const Integer bigEndian = qToBigEndian(value);
        m_bytes.append(reinterpret_cast<const char*>(&bigEndian), sizeof bigEndian);
    }

    template<typename Value>
    void length(qsizetype size)
    {
        if (!m_isFlexible)
            return number(std::conditional_t<IsText<Value>, qint16, qint32>(size));
        appendVarint(m_bytes, size + 1);
    }

    QByteArray m_bytes;
    bool m_isFlexible;
};

/// Reads a message. Tagged fields are skipped.
class Decoder : public FieldVisitor<Decoder>
{
public:
    Decoder(ByteReader& in, int version)
        : FieldVisitor(version)
        , m_in(in)
    {
    }

    template<typename Value>
    void visit(Value& value)
    {
        if constexpr (std::same_as<Value, bool>) {
            value = m_in.number<qint8>() != 0;
        } else if constexpr (std::is_enum_v<Value>) {
            value = Value(m_in.number<std::underlying_type_t<Value>>());
        } else if constexpr (std::is_integral_v<Value>) {
            value = m_in.number<Value>();
        } else if constexpr (std::same_as<Value, Uuid>) {
            std::ranges::copy(m_in.take(value.size()), value.begin());
        } else if constexpr (std::same_as<Value, Blob>) {
            value.bytes = m_in.bytes();
        } else if constexpr (std::same_as<Value, QByteArray>) {
            value = m_in.rawText().toByteArray();
        } else if constexpr (std::same_as<Value, Text>) {
            value = m_in.rawText();
        } else if constexpr (IsNullableStruct<Value>) {
            if (m_in.number<qint8>() >= 0)
                visit(value.emplace(typename Value::value_type()));
        } else if constexpr (IsNullable<Value>) {
            if (m_in.skipsNull<std::conditional_t<IsText<typename Value::value_type>, qint16, qint32>>())
                value.reset();
            else
                visit(value.emplace());
        } else if constexpr (IsArray<Value>) {
            // Room for more is made only as elements turn out to be there.
            constexpr qint64 MostReserved = 1024;
            const qint64 count = m_in.count();
            value.reserve(std::min(count, MostReserved));
            for (qint64 i = 0; i < count && m_in.isSound(); ++i)
                visit(value.emplace_back());
        } else {
            value.fields(*this);
            m_in.skipTags();
        }
    }

private:
    ByteReader& m_in;
};

/// What follows the fixed part of a header: the header's tags, and the message.
template<typename Message>
QByteArray encode(Message& message, const Api& api, int version)
{
    Encoder out(version, version >= api.firstFlexible);
    out.noTags();
    out.visit(message);
    return out.bytes();
}

/// Empty unless the bytes are exactly one such message, after a header's tags.
template<typename Message>
std::optional<Message> decode(QByteArrayView bytes, const Api& api, int version)
{
    ByteReader in(bytes, version >= api.firstFlexible);
    in.skipTags();
    std::optional<Message> message = Message();
    Decoder(in, version).visit(*message);
    if (!in.isSound() || in.remaining() > 0)
        message.reset();
    return message;
}

/// As Kafka's tools print it. Empty for the id that says "none".
inline QString idText(QByteArrayView uuid)
{
    if (std::ranges::count(uuid, '\0') == uuid.size())
        return {};
    return QString::fromLatin1(
        uuid.toByteArray().toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals));
}

}
}
