#pragma once

#include "models/base/clock.h"

#include <QByteArray>

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <optional>

namespace groupscope {
/// Streams JSON from our own types. An empty optional is null.
class JsonWriter
{
public:
    void object(auto writeFields)
    {
        m_writer.StartObject();
        writeFields();
        m_writer.EndObject();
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
    void writeKey(std::string_view key) { m_writer.Key(key.data(), rapidjson::SizeType(key.size())); }
    void write(std::nullptr_t) { m_writer.Null(); }
    void write(bool value) { m_writer.Bool(value); }
    void write(int value) { m_writer.Int(value); }
    void write(qint64 value) { m_writer.Int64(value); }
    void write(double value) { m_writer.Double(value); }
    void write(Time time) { write(isoText(time)); }

    void write(const QString& text)
    {
        const QByteArray bytes = text.toUtf8();
        m_writer.String(bytes.constData(), rapidjson::SizeType(bytes.size()));
    }

    void write(const QStringList& texts)
    {
        m_writer.StartArray();
        for (const QString& text : texts)
            write(text);
        m_writer.EndArray();
    }

    template<typename Value>
    void write(const std::optional<Value>& value)
    {
        value ? write(*value) : write(nullptr);
    }

    rapidjson::StringBuffer m_buffer;
    rapidjson::Writer<rapidjson::StringBuffer> m_writer {m_buffer};
};

/// Null for text that is empty because it is unknown.
inline std::optional<QString> orNull(const QString& text)
{
    return text.isEmpty() ? std::nullopt : std::optional(text);
}
}
