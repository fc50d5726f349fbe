#pragma once

#include "models/base/threads.h"
#include "models/cluster/source.h"
#include "recording.h"

namespace groupscope {
/// A recording. Its now is its last reading. It reports its events and what is needed to show one moment, and leaves
/// the rest to be loaded from its file.
class RecordingSource : public Source
{
    Q_OBJECT

public:
    /// For a command, which shows no other moment or groups afterwards.
    struct Part
    {
        std::optional<Time> at;
        QStringList groups; ///< All if it is empty.
    };

    explicit RecordingSource(QString path, std::optional<Part> part = {});
    ~RecordingSource() override { m_isStopped = true; }

    void start() override;
    void watch(const Hints&) override { }
    Time now() const override { return m_end; }
    bool isLive() const override { return false; }
    QString storedFile() const override { return m_recording && !m_part ? m_recording->path() : QString(); }

private:
    // These run on the worker.
    std::expected<void, QString> read();
    bool deliver(const std::function<void()>& signal);

    QString m_path;
    std::optional<Part> m_part;
    std::optional<Recording> m_recording;
    Time m_end;
    std::atomic<bool> m_isStopped = false;
    WorkQueue m_worker; ///< Last, so that it is waited for first.
};
}
