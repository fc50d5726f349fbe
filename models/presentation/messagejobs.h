#pragma once

#include "models/base/threads.h"
#include "models/cluster/source.h"
#include "models/messages/messagereader.h"

namespace groupscope {
/// Reads messages off the main thread, one job after another, over a connection that it keeps until it ends.
class MessageJobs : public QObject
{
    Q_OBJECT

public:
    template<typename Value>
    using Result = MessageReader::Result<Value>;

    explicit MessageJobs(const Source& source);
    ~MessageJobs() override;

    void setValueSchema(SchemaPtr schema) { m_valueSchema = std::move(schema); }

    /// Stops the job before it, whose answer is dropped. `done` runs on the main thread.
    template<typename Value>
    void start(const std::function<Result<Value>(MessageReader&)>& work,
               const std::function<void(const Result<Value>&)>& done)
    {
        stop();
        m_stop = {};
        const auto run = [shared = m_shared, schema = m_valueSchema, token = m_stop.get_token(), work] {
            const std::scoped_lock lock(shared->mutex);
            const Result<MessageReader*> reader = shared->connect();
            if (!reader)
                return Result<Value>(std::unexpect, reader.error());
            (*reader)->begin(schema, token);
            return work(**reader);
        };
        runInBackground(this, run, [this, job = ++m_job, done](const Result<Value>& result) {
            if (job == m_job)
                done(result);
        });
    }

    /// The job answers with what it has.
    void stop() { m_stop.request_stop(); }
    /// For the next job to call on its thread, with news for progressed().
    std::function<void(int percent, qint64 found)> reporter();

signals:
    void progressed(int percent, qint64 found);

private:
    struct Shared
    {
        Result<MessageReader*> connect();

        RecordLogOpener openLog;
        EditorOpener openCluster;
        std::mutex mutex = {};
        std::unique_ptr<MessageReader> reader = {};
    };

    std::shared_ptr<Shared> m_shared;
    SchemaPtr m_valueSchema;
    std::stop_source m_stop;
    int m_job = 0;
};
}
