#pragma once

#include "logicaltype.h"

#include <avro.h>

#include <expected>
#include <mutex>

namespace groupscope {
/// One type of an Avro schema. avro-c drops logical types when it parses, so they are kept beside.
struct AvroType
{
    avro_schema_t schema = nullptr;
    LogicalType logical = {};
    QList<const AvroType*> parts = {}; ///< Its fields, its branches, or the type of its items.
    QByteArrayList names = {}; ///< Of its fields or symbols.
};

/// avro-c keeps its allocator and its last error in globals, so only the holder of this may call it.
std::unique_lock<std::mutex> lockAvro();

/// A union becomes the value of its branch, and bytes become base64. The error is a sentence.
std::expected<QByteArray, QString> avroToJson(const AvroType& type, QByteArrayView bytes);
}
