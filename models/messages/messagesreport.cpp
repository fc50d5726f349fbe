#include "messagesreport.h"

#include "messagetext.h"
#include "models/export/jsonwriter.h"
#include "models/export/texttable.h"

namespace groupscope {
namespace {
std::optional<QString> base64OrNull(const QByteArray& bytes)
{
    return bytes.isNull() ? std::nullopt : std::optional(QString::fromLatin1(bytes.toBase64()));
}

void writeDecoded(JsonWriter& json, std::string_view key, const QByteArray& bytes, const Decoded& decoded)
{
    if (decoded.isJson())
        json.rawField(key, decoded.text);
    else
        json.field(key, decoded.format == Decoded::Text ? QString::fromUtf8(decoded.text) : base64OrNull(bytes));
}

std::optional<QString> formatOrNull(const Decoded& decoded)
{
    return decoded.format == Decoded::Null ? std::nullopt : std::optional(decoded.formatName());
}

void writeMessage(JsonWriter& json, const Message& message)
{
    static const QStringList suspicions = u",undecodable,null-value,other-schema,other-format,large"_s.split(u',');
    const Record& record = message.record;
    json.field("offset", record.offset);
    json.field("timestamp", record.stamp);
    json.objects("headers", record.headers, [&json](const Record::Header& header) {
        const Decoded value = RecordDecoder::plain(header.value);
        json.field("key", QString::fromUtf8(header.key));
        writeDecoded(json, "value", header.value, value);
        json.field("format", formatOrNull(value));
    });
    writeDecoded(json, "key", record.key, message.key);
    json.field("keyFormat", formatOrNull(message.key));
    json.field("keyProblem", orNull(message.key.problem));
    writeDecoded(json, "value", record.value, message.value);
    json.field("format", formatOrNull(message.value));
    json.field("schemaId", orNull(message.value.schemaId));
    json.field("problem", orNull(message.value.problem));
    json.field("suspect", orNull(suspicions.at(qsizetype(message.suspicion))));
}
}

QByteArray MessagesReport::toJsonElements(const QList<Message>& messages)
{
    return JsonWriter::elements(messages, writeMessage);
}

QByteArray MessagesReport::toText(const QList<Message>& messages)
{
    QString text;
    for (const auto& [record, key, value, suspicion] : messages) {
        text += tr("Offset %1").arg(record.offset) + (record.stamp ? "  "_L1 + isoText(*record.stamp) : QString())
            + "  "_L1 + MessageText::facts(record.value, value)
            + (suspicion == Suspicion::None ? QString()
                                            : "  "_L1 + tr("SUSPECT: %1").arg(MessageText::label(suspicion)))
            + u'\n';
        QStringList lines {tr("Key: %1").arg(MessageText::briefly(record.key, key, MessageText::MostShown))};
        for (const Record::Header& header : record.headers)
            lines.append(MessageText::header(header));
        lines.append(tr("Value: %1").arg(MessageText::briefly(record.value, value, MessageText::MostShown)));
        if (!value.problem.isEmpty())
            lines.append(printable(value.problem));
        text += "  "_L1 + lines.join("\n  "_L1) + u'\n';
    }
    return text.toUtf8();
}

QByteArray MessagesReport::toSavedFile(const QString& topic, const QList<Message>& messages)
{
    QByteArray lines;
    for (const Message& message : messages) {
        const Record& record = message.record;
        JsonWriter json;
        json.object([&] {
            json.field("topic", topic);
            json.field("partition", record.partition);
            json.field("offset", record.offset);
            json.field("timestamp", record.stamp);
            json.field("key", base64OrNull(record.key));
            json.field("value", base64OrNull(record.value));
            json.objects("headers", record.headers, [&json](const Record::Header& header) {
                json.field("key", QString::fromUtf8(header.key));
                json.field("value", base64OrNull(header.value));
            });
        });
        lines += json.text();
    }
    return lines;
}
}
