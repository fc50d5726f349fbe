#pragma once

#include <QByteArray>

#include <memory>

namespace groupscope {
/// Frees one of OpenSSL's objects.
template<auto destroy>
struct OpenSslDeleter
{
    void operator()(auto* handle) const { destroy(handle); }
};

template<typename Type, auto destroy>
using OpenSslHandle = std::unique_ptr<Type, OpenSslDeleter<destroy>>;

/// Null if `der` is not a whole value of that type.
template<auto destroy, typename Type>
OpenSslHandle<Type, destroy> fromDer(Type* (*decode)(Type**, const unsigned char**, long), const QByteArray& der)
{
    const auto* cursor = reinterpret_cast<const unsigned char*>(der.constData());
    return OpenSslHandle<Type, destroy>(decode(nullptr, &cursor, der.size()));
}

template<typename Type>
QByteArray toDer(int (*encode)(const Type*, unsigned char**), const Type* value)
{
    QByteArray der(value ? std::max(0, encode(value, nullptr)) : 0, '\0');
    auto* cursor = reinterpret_cast<unsigned char*>(der.data());
    if (!der.isEmpty())
        encode(value, &cursor);
    return der;
}
}
