#include "avrojson.h"
#include "jsontext.h"
#include "schema.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <deque>

namespace groupscope {
namespace {
class AvroSchema : public Schema
{
    Q_DISABLE_COPY_MOVE(AvroSchema)

public:
    AvroSchema() = default;
    ~AvroSchema() override
    {
        const auto lock = lockAvro();
        avro_schema_decref(m_all);
    }

    /// As branches of one union, each schema knows the names of those before it.
    std::expected<void, QString> parse(const QJsonArray& schemas)
    {
        const QByteArray json = QJsonDocument(schemas).toJson(QJsonDocument::Compact);
        const auto lock = lockAvro();
        avro_schema_t all = nullptr;
        if (avro_schema_from_json_length(json.constData(), size_t(json.size()), &all) != 0)
            return std::unexpected(
                Schema::tr("It is not an Avro schema: %1.").arg(QString::fromUtf8(avro_strerror()).left(300)));
        m_all = all;
        m_root = typeOf(all, schemas)->parts.last();
        m_name = QString::fromUtf8(avro_schema_name(m_root->schema));
        return {};
    }

    std::expected<Decoded, QString> decode(QByteArrayView bytes, const QList<int>&) const override
    {
        const auto json = avroToJson(*m_root, bytes);
        if (!json)
            return std::unexpected(json.error());
        return Decoded {.format = Decoded::Avro, .text = *json, .typeName = m_name};
    }

private:
    const AvroType* typeOf(avro_schema_t schema, const QJsonValue& json)
    {
        if (is_avro_link(schema))
            return m_named.value(avro_schema_link_target(schema));
        AvroType& type = m_types.emplace_back(schema, LogicalType(json.toObject()));
        if (is_avro_named_type(schema))
            m_named.insert(schema, &type);
        if (is_avro_array(schema))
            type.parts.append(typeOf(avro_schema_array_items(schema), json[u"items"]));
        if (is_avro_map(schema))
            type.parts.append(typeOf(avro_schema_map_values(schema), json[u"values"]));
        for (int i = 0; is_avro_union(schema) && size_t(i) < avro_schema_union_size(schema); ++i)
            type.parts.append(typeOf(avro_schema_union_branch(schema, i), json[i]));
        for (int i = 0; is_avro_enum(schema) && i < avro_schema_enum_number_of_symbols(schema); ++i)
            type.names.append(avro_schema_enum_get(schema, i));
        for (int i = 0; is_avro_record(schema) && size_t(i) < avro_schema_record_size(schema); ++i) {
            type.names.append(avro_schema_record_field_name(schema, i));
            type.parts.append(typeOf(avro_schema_record_field_get_by_index(schema, i), json[u"fields"][i][u"type"]));
        }
        return &type;
    }

    avro_schema_t m_all = nullptr;
    std::deque<AvroType> m_types;
    QHash<avro_schema_t, const AvroType*> m_named;
    const AvroType* m_root = nullptr;
    QString m_name;
};
}

SchemaResult parseAvroSchema(const QList<SchemaText>& texts)
{
    QJsonArray schemas;
    for (const SchemaText& one : texts) {
        // A schema may be a bare string, which Qt parses only inside an array.
        QJsonParseError error;
        const QJsonArray parsed = QJsonDocument::fromJson('[' + one.text + ']', &error).array();
        if (parsed.size() != 1)
            return std::unexpected(
                Schema::tr("It is not JSON, from line %1 on.").arg(one.text.left(error.offset).count('\n') + 1));
        if (!compactJson(one.text))
            return std::unexpected(Schema::tooDeep());
        schemas.append(parsed.first());
    }
    auto schema = std::make_shared<AvroSchema>();
    if (const auto parsed = schema->parse(schemas); !parsed)
        return std::unexpected(parsed.error());
    return schema;
}
}
