#pragma once

#include <QByteArray>

#include <optional>

namespace groupscope {
/// How deeply a record or a schema may be nested.
constexpr int DeepestNesting = 100;

// These keep the order of keys and every digit. They give nothing for what is not JSON, or is nested too deeply.

/// On one line, and with no letter escaped that need not be.
std::optional<QByteArray> compactJson(QByteArrayView json);
std::optional<QByteArray> indentedJson(QByteArrayView json);
}
