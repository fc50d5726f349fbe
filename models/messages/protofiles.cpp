#include "protofiles.h"

#include "jsontext.h"
#include "models/base/literals.h"
#include "schema.h"

#include <google/protobuf/compiler/parser.h>
#include <google/protobuf/descriptor.pb.h>
#include <google/protobuf/io/tokenizer.h>
#include <google/protobuf/io/zero_copy_stream_impl_lite.h>

namespace groupscope {
namespace pb = google::protobuf;

namespace {
struct FirstProtoError : pb::io::ErrorCollector, pb::DescriptorPool::ErrorCollector
{
    void AddError(int line, pb::io::ColumnNumber, const std::string& message) override
    {
        if (text.isEmpty())
            text = ProtoFiles::tr("line %1: %2").arg(line + 1).arg(QString::fromStdString(message).left(300));
    }
    void AddError(const std::string&, const std::string& element, const pb::Message*, ErrorLocation,
                  const std::string& message) override
    {
        if (text.isEmpty())
            text = QString::fromStdString(element + ": " + message).left(300);
    }

    QString text;
};

/// The parser recurses for as long as the braces go on.
bool hasShallowBraces(const QByteArray& text)
{
    pb::io::ArrayInputStream stream(text.constData(), int(text.size()));
    FirstProtoError ignored;
    pb::io::Tokenizer tokens(&stream, &ignored);
    int depth = 0;
    while (depth <= DeepestNesting && tokens.Next())
        depth = std::max(0, depth + (tokens.current().text == "{") - (tokens.current().text == "}"));
    return depth <= DeepestNesting;
}

/// Confluent's serializers do not register these, since its registry has them built in.
QByteArray commonType(const QString& file)
{
    static const QMap<QString, QByteArray> types {
        {u"confluent/type/decimal.proto"_s, "Decimal { bytes value = 1; uint32 precision = 2; int32 scale = 3; }"},
        {u"google/type/date.proto"_s, "Date { int32 year = 1; int32 month = 2; int32 day = 3; }"},
        {u"google/type/latlng.proto"_s, "LatLng { double latitude = 1; double longitude = 2; }"},
        {u"google/type/money.proto"_s, "Money { string currency_code = 1; int64 units = 2; int32 nanos = 3; }"},
        {u"google/type/timeofday.proto"_s,
         "TimeOfDay { int32 hours = 1; int32 minutes = 2; int32 seconds = 3; int32 nanos = 4; }"}};
    const QByteArray package = file.section(u'/', 0, -2).replace(u'/', u'.').toUtf8();
    return types.contains(file) ? "syntax = 'proto3'; package " + package + "; message " + types[file] : QByteArray();
}
}

ProtoFiles::ProtoFiles()
{
    // The library would write to stderr what it also returns.
    [[maybe_unused]] static auto* const before = pb::SetLogHandler(nullptr);
    // Many imports only declare options, which say nothing about the bytes.
    m_pool.AllowUnknownDependencies();
}

std::expected<bool, QString> ProtoFiles::parse(const QString& name, const QByteArray& text, Proto& into)
{
    if (!hasShallowBraces(text))
        return std::unexpected(Schema::tooDeep());
    pb::io::ArrayInputStream stream(text.constData(), int(text.size()));
    FirstProtoError error;
    pb::io::Tokenizer tokens(&stream, &error);
    pb::compiler::Parser parser;
    parser.RecordErrorsTo(&error);
    if (!parser.Parse(&tokens, &into) || !error.text.isEmpty())
        return std::unexpected(tr("%1, %2").arg(name, error.text));
    return true;
}

ProtoFiles::File ProtoFiles::build(const QString& name, const Finder& find, int depth)
{
    if (!m_tried.insert(name).second)
        return m_pool.FindFileByName(name.toStdString());
    if (depth > DeepestNesting)
        return std::unexpected(Schema::tooDeep());
    Proto proto;
    std::expected<bool, QString> found = true;
    if (const pb::FileDescriptor* builtIn = pb::DescriptorPool::generated_pool()->FindFileByName(name.toStdString()))
        builtIn->CopyTo(&proto);
    else
        found = find(name, proto);
    if (found == false && !commonType(name).isEmpty())
        found = parse(name, commonType(name), proto);
    if (found != true)
        return found ? File(nullptr) : std::unexpected(found.error());
    proto.set_name(name.toStdString());
    for (const std::string& import : proto.dependency()) {
        if (import == proto.name())
            return std::unexpected(tr("%1 imports itself.").arg(name));
        if (File imported = build(QString::fromStdString(import), find, depth + 1); !imported)
            return imported;
    }
    FirstProtoError error;
    const pb::FileDescriptor* file = m_pool.BuildFileCollectingErrors(proto, &error);
    return file ? File(file) : std::unexpected(tr("%1, %2").arg(name, error.text));
}
}
