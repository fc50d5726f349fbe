#pragma once

#include "models/cluster/sizelimits.h"

#include <QByteArray>
#include <QString>

#include <expected>

namespace groupscope {
/// All of a file, unless it is larger than `limit`. The error is a sentence that names the file.
std::expected<QByteArray, QString> readSmallFile(const QString& path, qint64 limit = Limit::SettingsFileBytes);
}
