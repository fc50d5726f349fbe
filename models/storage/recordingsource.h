#pragma once

#include "models/cluster/source.h"

#include <QThreadPool>

#include <expected>

/// A recording, read on a thread of its own. Its now is its last reading.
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
    std::expected<HistorySlice, QString> load() const;
    void deliver(const std::expected<HistorySlice, QString>& past);

    QString m_path;
    Time m_end;
    QThreadPool m_loader; ///< Last, so that it is waited for first.
};
