#pragma once

#include "models/base/clock.h"

#include <QStringList>

#include <expected>

namespace groupscope {
/// Runs one of the system's programs, without a shell, and waits for its output.
/// The error is a sentence with what the program said.
std::expected<QByteArray, QString> runHelper(const QString& program, const QStringList& arguments, Duration patience);

/// A new path in a folder that only this user can open, and that is removed when the program ends.
QString privatePath();
}
