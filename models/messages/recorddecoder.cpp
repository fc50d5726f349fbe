#include "recorddecoder.h"

#include "jsontext.h"

#include <QUuid>
#include <QtEndian>

namespace groupscope {
namespace {
/// How Confluent's serializers name a schema, before the bytes or in a header: 0 and an id, or 1 and a GUID.
struct SchemaFrame
{
    static std::optional<SchemaFrame> of(const Record& record, RecordDecoder::Part part)
    {
        const QByteArrayView name = part == RecordDecoder::Key ? "__key_schema_id" : "__value_schema_id";
        const auto header = std::find_if(record.headers.rbegin(), record.headers.rend(),
                                         [name](const Record::Header& one) { return one.key == name; });
        const bool isInHeader = header != record.headers.rend();
        const QByteArrayView bytes = isInHeader ? header->value
            : part == RecordDecoder::Key        ? record.key
                                                : record.value;
        if (isInHeader && bytes.size() >= 17 && bytes[0] == 1)
            return SchemaFrame {bytes.sliced(1, 16), bytes.sliced(17), true};
        // A number that Kafka's own serializers wrote begins with zeros too, and no registry counts that far.
        const qint32 id = bytes.size() >= 5 && bytes[0] == 0 ? qFromBigEndian<qint32>(bytes.data() + 1) : 0;
        return id > 0 && (isInHeader || id < 1 << 24)
            ? std::optional(SchemaFrame {bytes.sliced(1, 4), bytes.sliced(5), isInHeader})
            : std::nullopt;
    }

    QString idText() const
    {
        return id.size() == 4 ? QString::number(qFromBigEndian<qint32>(id.data()))
                              : QUuid::fromRfc4122(id).toString(QUuid::WithoutBraces);
    }

    std::expected<Decoded, QString> decode(const Schema& schema, QByteArrayView bytes) const
    {
        QByteArrayView after = rest;
        const QList<int> path = schema.takePath(after);
        return schema.decode(isInHeader ? bytes : after, path);
    }

    QByteArrayView id;
    QByteArrayView rest;
    bool isInHeader = false;
};
}

RecordDecoder::RecordDecoder(const Settings& settings)
    : m_registry(settings)
{
}

void RecordDecoder::begin(SchemaPtr valueSchema, std::stop_token stop)
{
    m_valueSchema = std::move(valueSchema);
    m_stop = std::move(stop);
    m_registry.forgetFailures();
}

Decoded RecordDecoder::plain(const QByteArray& bytes)
{
    if (bytes.isNull())
        return {};
    const auto isControl = [](char c) { return c >= 0 && c < ' ' && c != '\n' && c != '\r' && c != '\t'; };
    if (!bytes.isValidUtf8() || std::ranges::any_of(bytes, isControl))
        return {Decoded::Bytes};
    // A key such as 1042 is text, though it is JSON too.
    const QByteArrayView trimmed = QByteArrayView(bytes).trimmed();
    const bool mayBeJson = (trimmed.startsWith('{') || trimmed.startsWith('[')) && bytes.size() <= Schema::MostBytes;
    const std::optional<QByteArray> json = mayBeJson ? compactJson(bytes) : std::nullopt;
    return {json ? Decoded::Json : Decoded::Text, json.value_or(bytes)};
}

bool RecordDecoder::needsSchema(const Record& record, Part part) const
{
    return !(part == Key ? record.key : record.value).isNull()
        && ((part == Value && m_valueSchema) || SchemaFrame::of(record, part));
}

Decoded RecordDecoder::decode(const Record& record, Part part)
{
    const QByteArray& bytes = part == Key ? record.key : record.value;
    if (!needsSchema(record, part))
        return plain(bytes);
    const std::optional<SchemaFrame> frame = SchemaFrame::of(record, part);
    const QString id = frame ? frame->idText() : QString();
    std::expected<Decoded, QString> decoded;
    if (bytes.size() > Schema::MostBytes) {
        decoded = std::unexpected(tr("It is larger than %1 MB.").arg(Schema::MostBytes >> 20));
    } else if (part == Value && m_valueSchema) {
        decoded = frame ? frame->decode(*m_valueSchema, bytes) : m_valueSchema->decode(bytes, {});
        // Bare Avro can begin as a frame does.
        if (const auto bare = frame && !decoded ? m_valueSchema->decode(bytes, {}) : decoded; frame && !decoded && bare)
            return *bare;
    } else if (frame) {
        // Keys that are plain numbers must not use up the questions that the values need.
        const SchemaResult& schema = m_registry.schema(id, part == Key ? 20 : 50, m_stop);
        decoded = schema ? frame->decode(**schema, bytes) : std::unexpected(schema.error());
        // JSON can be read even while its schema cannot be had.
        if (const Decoded body = schema ? Decoded() : plain(frame->isInHeader ? bytes : frame->rest.toByteArray());
            body.isJson())
            decoded = body;
    }
    Decoded result = decoded ? std::move(*decoded) : plain(bytes);
    result.schemaId = id;
    if (!decoded)
        result.problem = decoded.error();
    return result;
}

Message RecordDecoder::decode(const Record& record)
{
    Message message {record.kept()};
    message.key = decode(message.record, Key);
    message.value = decode(message.record, Value);
    return message;
}
}
