#pragma once

#include "clientsettings.h"
#include "models/cluster/records.h"

namespace groupscope {
/// Reads a few records at an offset. It has no group, so it joins and commits nothing.
class RecordReader
{
    Q_DECLARE_TR_FUNCTIONS(RecordReader)

public:
    /// A client that fetches one batch at a time, and nothing ahead.
    static std::expected<ClientHandle, QString> open(const ClientSettings& settings);
    /// Blocks for at most `patience`, and returns what came until then.
    static RecordAnswer read(rd_kafka_t* client, const RecordQuery& query, Duration patience);

private:
    static void explain(RecordAnswer& answer, rd_kafka_resp_err_t error);
};
}
