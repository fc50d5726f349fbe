#pragma once

#include "message.h"

#include <QCoreApplication>

namespace groupscope {
/// A schema as a registry or a file has it.
struct SchemaText
{
    QString name; ///< By which others refer to it.
    QByteArray text;
};

/// Turns the bytes that were written with one schema into JSON.
class Schema
{
    Q_DECLARE_TR_FUNCTIONS(Schema)

public:
    /// Larger records are not decoded, and neither are those whose JSON would be four times that.
    static constexpr qsizetype MostBytes = qsizetype(16) << 20;

    virtual ~Schema() = default;

    /// Takes from `frame`, which follows a schema's id, the path to one of its types. Only Protobuf has one.
    virtual QList<int> takePath(QByteArrayView& /*frame*/) const { return {}; }
    /// The error is a sentence.
    virtual std::expected<Decoded, QString> decode(QByteArrayView bytes, const QList<int>& path) const = 0;

    static QString tooDeep();
};

using SchemaPtr = std::shared_ptr<const Schema>;
using SchemaResult = std::expected<SchemaPtr, QString>;

/// Each takes the schema last, after those that it refers to.
SchemaResult parseAvroSchema(const QList<SchemaText>& texts);
/// Each text is that of a .proto file, or a descriptor in base64.
SchemaResult parseProtobufSchema(const QList<SchemaText>& texts);
/// A JSON Schema is not needed to read the JSON, which is not checked against it.
SchemaPtr jsonSchema();

/// A schema on this machine that the user has chosen for the values of a topic.
struct SchemaFile
{
    SchemaPtr schema;
    QStringList types = {}; ///< The messages that a Protobuf schema offers.

    /// An .avsc or .proto file, or else a descriptor set. Without `type`, Protobuf records that do not name their
    /// message are taken for the file's first.
    static std::expected<SchemaFile, QString> read(const QString& path, const QString& type = {});
    static std::expected<SchemaFile, QString> readProto(const QString& path, const QString& type);
    static std::expected<SchemaFile, QString> parseDescriptors(const QByteArray& bytes, const QString& type);
    /// In UTF-8, without a byte order mark, and with plain line ends.
    static std::expected<QByteArray, QString> readText(const QString& path);
};
}
