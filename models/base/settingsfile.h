#pragma once

#include <QSettings>

#include <expected>

namespace groupscope {
/// The text of QSettings::IniFormat, written as writeFile() writes. Qt's own writer can cut the file short on a full
/// disk, and report success.
QSettings::Format settingsFormat();

/// Writes what has changed. After a failure the file is as it was, and the changes are kept for the next try.
std::expected<void, QString> saveSettings(QSettings& settings);
}
