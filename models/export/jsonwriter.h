#pragma once

#include "models/base/clock.h"

#include <QByteArray>
#include <QStringEncoder>

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <optional>

namespace groupscope {
/// Streams JSON from our own types. An empty optional is null. Keys are our own words, and are not escaped.
class JsonWriter
{
public:
    void object(auto writeFields)
    {
        m_writer.StartObject();
        writeFields();
        m_writer.EndObject();
    }

    /// A field that holds an object, or null without `value`.
    void objectOrNull(std::string_view key, const auto* value, auto writeFields)
    {
        writeKey(key);
        value ? object([&] { writeFields(*value); }) : write(nullptr);
    }

    /// A field that holds one object for each element.
    void objects(std::string_view key, const auto& elements, auto writeFields)
    {
        writeKey(key);
        m_writer.StartArray();
        for (const auto& element : elements)
            object([&] { writeFields(element); });
        m_writer.EndArray();
    }

    void field(std::string_view key, const auto& value)
    {
        writeKey(key);
        write(value);
    }

    void rawField(std::string_view key, QByteArrayView json)
    {
        writeKey(key);
        m_writer.RawValue(json.data(), size_t(json.size()), rapidjson::kObjectType);
    }

    /// Opens a field for an array whose elements others write, and returns the text so far.
    QByteArray openArray(std::string_view key)
    {
        writeKey(key);
        m_writer.StartArray();
        return text();
    }

    void closeArray() { m_writer.EndArray(); }

    /// Writes objects that are to follow each other in such an array.
    static QByteArray elements(const auto& values, auto writeFields)
    {
        JsonWriter json;
        json.m_writer.StartArray();
        json.m_buffer.Clear();
        for (const auto& value : values)
            json.object([&] { writeFields(json, value); });
        return json.text();
    }

    /// What has been written since the last call. A line break ends the whole.
    QByteArray text()
    {
        if (m_writer.IsComplete())
            m_buffer.Put('\n');
        QByteArray written(m_buffer.GetString(), qsizetype(m_buffer.GetSize()));
        m_buffer.Clear();
        return written;
    }

private:
    /// Keys are two thirds of a large output, and escaping them took most of its time.
    struct Writer : rapidjson::Writer<rapidjson::StringBuffer>
    {
        using rapidjson::Writer<rapidjson::StringBuffer>::Writer;

        void plainKey(std::string_view key)
        {
            Prefix(rapidjson::kStringType);
            char* const room = os_->Push(key.size() + 2);
            room[0] = room[key.size() + 1] = '"';
            std::ranges::copy(key, room + 1);
        }
    };

    void writeKey(std::string_view key) { m_writer.plainKey(key); }
    void write(std::nullptr_t) { m_writer.Null(); }
    void write(bool value) { m_writer.Bool(value); }
    void write(int value) { m_writer.Int(value); }
    void write(qint64 value) { m_writer.Int64(value); }
    void write(double value) { m_writer.Double(value); }
    void write(Time time) { write(isoText(time)); }

    void write(const QString& text)
    {
        m_scratch.resize(m_encoder.requiredSpace(text.size()));
        const char* end = m_encoder.appendToBuffer(m_scratch.data(), text);
        m_writer.String(m_scratch.data(), rapidjson::SizeType(end - m_scratch.data()));
    }

    template<typename Value>
    void write(const QList<Value>& values)
    {
        m_writer.StartArray();
        for (const Value& value : values)
            write(value);
        m_writer.EndArray();
    }

    template<typename Value>
    void write(const std::optional<Value>& value)
    {
        value ? write(*value) : write(nullptr);
    }

    rapidjson::StringBuffer m_buffer;
    Writer m_writer {m_buffer};
    QStringEncoder m_encoder {QStringEncoder::Utf8, QStringEncoder::Flag::Stateless};
    QVarLengthArray<char, 1024> m_scratch;
};

/// Null for text that is empty because it is unknown.
inline std::optional<QString> orNull(const QString& text)
{
    return text.isEmpty() ? std::nullopt : std::optional(text);
}
}
