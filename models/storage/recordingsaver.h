#pragma once

#include "historyreader.h"
#include "migration.h"

namespace groupscope {
/// What is to go into a recording.
struct RecordingContent
{
    /// It is taken for whatever time `file` has nothing of.
    HistorySlice memory = {};
    /// A history file or a recording of the present format; may be empty.
    QString file = {};
    bool isHistory = false;
    TimeSpan span = AllTime;
    std::optional<QSet<QString>> groups = {};
};

/// Writes a whole recording. A file already there is replaced only once the new one is complete.
std::expected<void, QString> saveRecording(
    const QString& path, const RecordingContent& content, const Progress& progress = [](double) { return true; });
}
