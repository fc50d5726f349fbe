#include "schema.h"

#include "jsontext.h"
#include "models/base/literals.h"
#include "models/base/smallfile.h"

#include <QStringDecoder>

namespace groupscope {
namespace {
constexpr qint64 LargestDescriptorSet = qint64(16) << 20;

class JsonSchema : public Schema
{
public:
    std::expected<Decoded, QString> decode(QByteArrayView bytes, const QList<int>&) const override
    {
        if (const std::optional<QByteArray> json = compactJson(bytes))
            return Decoded {Decoded::Json, *json};
        return std::unexpected(
            Schema::tr("It is not JSON, or is nested more than %1 levels deep.").arg(DeepestNesting));
    }
};
}

QString Schema::tooDeep()
{
    return tr("It is nested more than %1 levels deep.").arg(DeepestNesting);
}

SchemaPtr jsonSchema()
{
    return std::make_shared<JsonSchema>();
}

std::expected<QByteArray, QString> SchemaFile::readText(const QString& path)
{
    const auto bytes = readSmallFile(path);
    if (!bytes)
        return bytes;
    return QString(QStringDecoder(QStringConverter::encodingForData(*bytes).value_or(QStringConverter::Utf8))(*bytes))
        .replace("\r\n"_L1, "\n"_L1)
        .replace(u'\r', u'\n')
        .toUtf8();
}

std::expected<SchemaFile, QString> SchemaFile::read(const QString& path, const QString& type)
{
    const auto endsWith = [&path](QStringView suffix) { return path.endsWith(suffix, Qt::CaseInsensitive); };
    const bool isAvro = endsWith(u".avsc") || endsWith(u".json");
    const auto bytes = isAvro || endsWith(u".proto") ? readText(path) : readSmallFile(path, LargestDescriptorSet);
    if (!bytes)
        return std::unexpected(bytes.error());
    std::expected<SchemaFile, QString> file;
    if (!isAvro)
        file = endsWith(u".proto") ? readProto(path, type) : parseDescriptors(*bytes, type);
    else if (const SchemaResult schema = parseAvroSchema({{{}, *bytes}}))
        file = SchemaFile {*schema};
    else
        file = std::unexpected(schema.error());
    return file ? file : std::unexpected(Schema::tr("%1 cannot be used. %2").arg(path, file.error()));
}
}
