#include "models/kafka/protocol/recordheaders.h"
#include "models/messages/jsontext.h"
#include "models/messages/messagetext.h"

using namespace groupscope;

namespace {
const QByteArray AvroText = R"({"type": "record", "name": "R", "fields": [
    {"name": "choice", "type": ["null", "boolean", "int", "float", "double", "string", "R",
        {"type": "enum", "name": "E", "symbols": ["A", "B"]}, {"type": "fixed", "name": "F", "size": 16, "logicalType": "uuid"},
        {"type": "bytes", "logicalType": "decimal", "scale": 2}, {"type": "long", "logicalType": "timestamp-micros"},
        {"type": "array", "items": ["null", "R"]}, {"type": "map", "values": "R"}]}]})";
const QByteArray ProtoText
    = R"(syntax = "proto3"; import "google/protobuf/any.proto"; import "google/protobuf/timestamp.proto";
    message M { string a = 1; repeated M b = 2; map<string, double> c = 3; google.protobuf.Any d = 4;
                google.protobuf.Timestamp e = 5; message N { bytes f = 1; } })";

void check(const SchemaPtr& schema, const QByteArray& bytes)
{
    RecordDecoder decoder;
    decoder.begin(schema);
    const Decoded value = decoder.decode({.value = bytes}).value;
    if (value.isJson() && !compactJson(value.text))
        qFatal("a record decodes to something that is not JSON");
    if (std::ranges::any_of(MessageText::whole(bytes, value), [](QChar c) { return c < u' ' && c != u'\n'; }))
        qFatal("a record is shown with control characters");
}
}

/// The input as a record under fixed schemas, as its headers, and as a schema followed by a zero byte and a record.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    static const std::array schemas {SchemaPtr(), jsonSchema(), parseAvroSchema({{{}, AvroText}}).value(),
                                     parseProtobufSchema({{QStringLiteral("m"), ProtoText}}).value()};
    const QByteArray bytes(data, qsizetype(size));
    for (const SchemaPtr& schema : schemas)
        check(schema, bytes);
    Record record;
    decodeRecordHeaders(bytes, record.headers);
    if (record.kept().size() > bytes.size())
        qFatal("headers hold more than the bytes that they came from");
    const qsizetype end = bytes.indexOf('\0');
    for (const auto parse : {parseAvroSchema, parseProtobufSchema}) {
        if (const SchemaResult schema = parse({{QStringLiteral("m"), bytes.left(end < 0 ? bytes.size() : end)}}))
            check(*schema, bytes.mid(end + 1));
    }
    return 0;
}
