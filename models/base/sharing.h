#pragma once

#include <QString>

namespace groupscope {
/// Has a list or a text use the memory of an earlier one that is equal.
template<typename Value>
void shareIfEqual(Value& value, const Value& earlier)
{
    if (value == earlier)
        value = earlier;
}

/// Whether they are one text in memory, and so equal without being read.
inline bool isShared(const QString& a, const QString& b)
{
    return a.constData() == b.constData() && a.size() == b.size();
}

/// Qt reads both texts even if they are shared.
inline bool sameText(const QString& a, const QString& b)
{
    return isShared(a, b) || a == b;
}
}
