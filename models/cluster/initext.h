#pragma once

#include <QVariantMap>

/// Settings as text, in the dialect of QSettings::IniFormat. Values are text, lists of text and bytes; numbers and
/// flags are written as text.
namespace IniText {
/// Leaves out the lines that mean nothing, as QSettings does.
QVariantMap parse(const QByteArray& bytes);
QByteArray write(const QVariantMap& settings);
}
