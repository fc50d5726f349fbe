#pragma once

#include "schemaregistry.h"

namespace groupscope {
/// Decodes keys and values with the schemas that they name, or with one that the user has chosen.
class RecordDecoder
{
    Q_DECLARE_TR_FUNCTIONS(RecordDecoder)

public:
    enum Part : quint8 { Key, Value };

    explicit RecordDecoder(const Settings& settings = {});

    /// JSON, text or bytes, whichever fits.
    static Decoded plain(const QByteArray& bytes);

    /// Begins a job: what failed before is tried again, and `stop` ends a wait for the registry.
    void begin(SchemaPtr valueSchema, std::stop_token stop = {});
    bool needsSchema(const Record& record, Part part) const;
    Decoded decode(const Record& record, Part part);
    Message decode(const Record& record);

private:
    SchemaRegistry m_registry;
    SchemaPtr m_valueSchema;
    std::stop_token m_stop;
};
}
