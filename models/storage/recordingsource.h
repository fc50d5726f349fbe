#pragma once

#include "models/cluster/source.h"

#include <expected>

namespace groupscope {
/// A recording, read in the background. Its now is its last reading.
class RecordingSource : public Source
{
    Q_OBJECT

public:
    explicit RecordingSource(QString path);

    void start() override;
    void watch(const Hints&) override { }
    Time now() const override { return m_end; }
    bool isLive() const override { return false; }

private:
    void deliver(const std::expected<HistorySlice, QString>& past);

    QString m_path;
    Time m_end;
};
}
