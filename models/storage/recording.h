#pragma once

#include "historyreader.h"
#include "migration.h"

#include <QTemporaryDir>

namespace groupscope {
/// A recording that is ready to be read. One of an older format is read from a converted copy, which lasts as long as
/// this.
class Recording
{
public:
    static std::expected<Recording, QString>
    open(const QString& path, const Progress& progress = [](double) { return true; });
    /// Of the present format.
    const QString& path() const { return m_path; }
    std::expected<std::unique_ptr<Database>, QString> read() const { return Database::open(m_path, Database::Read); }

private:
    QString m_path;
    std::shared_ptr<QTemporaryDir> m_folder;
};

std::expected<std::shared_ptr<QTemporaryDir>, QString> makeDraftFolder();
/// All of a recording at once, so only for one that is known to be small.
std::expected<HistorySlice, QString> loadRecording(const QString& path);
}
