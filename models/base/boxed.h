#pragma once

#include <QSharedData>

namespace groupscope {
/// A value that takes the room of one pointer while it is empty, and that copies share. It is for fields that are
/// mostly empty or unchanged in what memory holds by the ten thousand.
template<typename Value>
class Boxed
{
public:
    Boxed() = default;
    Boxed(Value value)
        : m_box(needsNoBox(value) ? nullptr : new Box {{}, std::move(value)})
    {
    }

    const Value& operator*() const { return m_box ? m_box->value : Empty; }
    const Value* operator->() const { return &**this; }
    operator const Value&() const { return **this; }
    /// Its own value, which the copies no longer share.
    Value& edit()
    {
        if (!m_box)
            m_box.reset(new Box {});
        m_box.detach();
        return m_box->value;
    }

    bool operator==(const Boxed& other) const { return m_box == other.m_box || **this == *other; }
    bool operator==(const Value& other) const { return **this == other; }

private:
    struct Box : QSharedData
    {
        Value value;
    };

    static bool needsNoBox(const Value& value)
    {
        if constexpr (requires { value.isEmpty(); })
            return value.isEmpty();
        else
            return value == Empty;
    }

    static inline const Value Empty {};

    QExplicitlySharedDataPointer<Box> m_box;
};
}
