#pragma once

#include <QByteArray>
#include <QString>

#include <expected>

namespace groupscope {
constexpr qint64 LargestSettingsFile = qint64(1) << 20;

/// All of a file, unless it is larger than `limit`. The error is a sentence that names the file.
std::expected<QByteArray, QString> readSmallFile(const QString& path, qint64 limit = LargestSettingsFile);
}
