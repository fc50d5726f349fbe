#include "jsontext.h"
#include "models/base/bytereader.h"
#include "models/base/literals.h"
#include "models/base/varint.h"
#include "protofiles.h"
#include "schema.h"

#include <QDir>
#include <google/protobuf/descriptor.pb.h>
#include <google/protobuf/dynamic_message.h>
#include <google/protobuf/util/json_util.h>

namespace groupscope {
namespace pb = google::protobuf;

namespace {
class ProtobufSchema : public Schema
{
    Q_DECLARE_TR_FUNCTIONS(ProtobufSchema)

public:
    /// The last of `names` is the file that records count their messages in.
    static std::expected<SchemaFile, QString> build(const QStringList& names, const ProtoFiles::Finder& find,
                                                    const QString& type)
    {
        const auto schema = std::make_shared<ProtobufSchema>();
        QMap<QString, const pb::Descriptor*> types;
        const std::function<void(const pb::Descriptor*)> add = [&](const pb::Descriptor* message) {
            if (!message->options().map_entry())
                types.insert(QString::fromStdString(message->full_name()), message);
            for (int i = 0; i < message->nested_type_count(); ++i)
                add(message->nested_type(i));
        };
        for (const QString& name : names) {
            const ProtoFiles::File file = schema->m_files.build(name, find);
            if (!file)
                return std::unexpected(file.error());
            schema->m_file = *file;
            for (int i = 0; *file && !name.startsWith("google/"_L1) && i < (*file)->message_type_count(); ++i)
                add((*file)->message_type(i));
        }
        if (!schema->m_file || schema->m_file->message_type_count() == 0)
            return std::unexpected(tr("It describes no message."));
        schema->m_chosen = types.value(type);
        if (!type.isEmpty() && !schema->m_chosen)
            return std::unexpected(
                tr("It has no message %1. It has %2.").arg(type, types.keys().mid(0, 20).join(", "_L1)));
        return SchemaFile {schema, types.keys()};
    }

    /// A count and that many indexes. A path that cannot be read leads nowhere.
    QList<int> takePath(QByteArrayView& frame) const override
    {
        ByteReader reader(frame);
        const auto next
            = [&reader] { return int(std::clamp<qint64>(unzigzag(0, reader.unsignedVarint()), -1, 1 << 30)); };
        const int count = next();
        reader.require(count >= 0 && count <= DeepestNesting);
        QList<int> path(reader.isSound() ? count : 0);
        std::ranges::generate(path, next);
        frame = frame.last(reader.remaining());
        return reader.isSound() ? path : QList {-1};
    }

    std::expected<Decoded, QString> decode(QByteArrayView bytes, const QList<int>& path) const override
    {
        const pb::Descriptor* type = m_chosen ? m_chosen : typeAt(path);
        if (!type)
            return std::unexpected(tr("It names a message that the schema does not have."));
        Decoded decoded {.format = Decoded::Protobuf, .typeName = QString::fromStdString(type->full_name())};
        const std::unique_ptr<pb::Message> message(m_factory.GetPrototype(type)->New());
        if (!message->ParseFromArray(bytes.data(), int(bytes.size())))
            return std::unexpected(tr("It is not a well-formed %1, or is nested too deeply.").arg(decoded.typeName));
        const size_t size = message->ByteSizeLong();
        message->DiscardUnknownFields();
        if (const size_t unknown = size - message->ByteSizeLong(); unknown > 0)
            decoded.problem
                = tr("%1 of its bytes are in fields that the schema does not describe, and are left out.").arg(unknown);
        pb::util::JsonPrintOptions options;
        options.always_print_primitive_fields = options.preserve_proto_field_names = true;
        std::string json;
        if (const auto status = pb::util::MessageToJsonString(*message, &json, options); !status.ok())
            return std::unexpected(
                tr("It cannot be shown: %1").arg(QString::fromStdString(status.message().as_string())));
        const std::optional<QByteArray> compact = compactJson(json);
        if (!compact)
            return std::unexpected(tooDeep());
        decoded.text = *compact;
        return decoded;
    }

private:
    const pb::Descriptor* typeAt(const QList<int>& path) const
    {
        const pb::Descriptor* type = nullptr;
        for (const int index : path) {
            if (index < 0 || index >= (type ? type->nested_type_count() : m_file->message_type_count()))
                return nullptr;
            type = type ? type->nested_type(index) : m_file->message_type(index);
        }
        return type ? type : m_file->message_type(0);
    }

    ProtoFiles m_files;
    mutable pb::DynamicMessageFactory m_factory;
    const pb::FileDescriptor* m_file = nullptr;
    const pb::Descriptor* m_chosen = nullptr;
};
}

SchemaResult parseProtobufSchema(const QList<SchemaText>& texts)
{
    const auto find = [&texts](const QString& name, ProtoFiles::Proto& into) -> std::expected<bool, QString> {
        const auto found = std::ranges::find(texts, name, &SchemaText::name);
        if (found == texts.end())
            return false;
        const auto descriptor = QByteArray::fromBase64Encoding(found->text, QByteArray::AbortOnBase64DecodingErrors);
        if (descriptor && into.ParseFromArray(descriptor.decoded.constData(), int(descriptor.decoded.size())))
            return true;
        return ProtoFiles::parse(name, found->text, into = {});
    };
    const auto built = ProtobufSchema::build({texts.last().name}, find, {});
    return built ? SchemaResult(built->schema) : std::unexpected(built.error());
}

std::expected<SchemaFile, QString> SchemaFile::readProto(const QString& path, const QString& type)
{
    // An import is named from the root of its project, which is some folder above the file.
    const auto find = [&path](const QString& name, ProtoFiles::Proto& into) -> std::expected<bool, QString> {
        QDir folder = QFileInfo(path).absoluteDir();
        while (!folder.exists(name) && folder.cdUp()) { }
        if (!folder.exists(name))
            return false;
        const auto text = readText(folder.filePath(name));
        return text ? ProtoFiles::parse(name, *text, into) : std::unexpected(text.error());
    };
    return ProtobufSchema::build({QFileInfo(path).fileName()}, find, type);
}

std::expected<SchemaFile, QString> SchemaFile::parseDescriptors(const QByteArray& bytes, const QString& type)
{
    pb::FileDescriptorSet set;
    if (!set.ParseFromArray(bytes.constData(), int(bytes.size())) || set.file().empty())
        return std::unexpected(
            ProtobufSchema::tr("It is no Protobuf descriptor set, and its name ends neither in .avsc nor in .proto."));
    QStringList names;
    QHash<QString, const ProtoFiles::Proto*> files;
    for (const ProtoFiles::Proto& file : set.file())
        files.insert(names.emplaceBack(QString::fromStdString(file.name())), &file);
    const auto find = [&files](const QString& name, ProtoFiles::Proto& into) -> std::expected<bool, QString> {
        if (files.contains(name))
            into = *files[name];
        return files.contains(name);
    };
    return ProtobufSchema::build(names, find, type);
}
}
