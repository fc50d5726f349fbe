#pragma once

#include "clientsettings.h"
#include "models/cluster/records.h"

namespace groupscope {
/// Reads records at offsets. It has no group, so it joins and commits nothing.
class RecordReader : public RecordLog
{
    Q_DECLARE_TR_FUNCTIONS(RecordReader)

public:
    enum Fetching : quint8 { OneBatch, Ahead };

    struct Outcome
    {
        Count end = {}; ///< The last stable offset, if a range came to it.
        Fault fault = Fault::None;
        QString problem = {};
    };

    static std::expected<ClientHandle, QString> openClient(const ClientSettings& settings, Fetching fetching);
    static std::expected<std::unique_ptr<RecordLog>, QString> open(const ClientSettings& settings);
    /// Gives up once nothing has come for as long as `patience`.
    static Outcome read(rd_kafka_t* client, const RecordQuery& query, Duration patience);

    RecordReader(ClientSettings settings, ClientHandle client);
    std::expected<void, QString> read(const RecordQuery& query) override;
    Settings registrySettings() const override;

private:
    struct Reading;
    static void explain(Outcome& outcome, const QString& topic, rd_kafka_resp_err_t error);

    ClientSettings m_settings;
    ClientHandle m_client;
};
}
