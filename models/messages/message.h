#pragma once

#include "models/cluster/records.h"

namespace groupscope {
/// What a key, a value or a header's value has turned out to be.
struct Decoded
{
    enum Format : quint8 { Null, Bytes, Text, Json, Avro, Protobuf };

    bool isJson() const { return format >= Json; }
    bool hasFailed() const { return !problem.isEmpty() && !isJson(); }
    /// As the command line spells it.
    QString formatName() const
    {
        return QStringLiteral("null bytes text json avro protobuf").section(u' ', format, format);
    }

    Format format = Null;
    QByteArray text = {}; ///< In UTF-8; empty for bytes.
    QString schemaId = {}; ///< The id or GUID by which it names a schema in a registry.
    QString typeName = {};
    QString problem = {}; ///< Why its schema did not decode it, or not all of it.
};

/// How a record differs from its neighbours. It is a hint that a consumer may have failed on it, and no more.
enum class Suspicion : quint8 { None, Undecodable, NullValue, OtherSchema, OtherFormat, Large };

/// A record with its key and value decoded.
struct Message
{
    Record record;
    Decoded key = {};
    Decoded value = {};
    Suspicion suspicion = Suspicion::None;
};
}
