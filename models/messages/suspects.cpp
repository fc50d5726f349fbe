#include "suspects.h"

#include "models/base/literals.h"

#include <span>

#include <QCoreApplication>

namespace groupscope {
namespace {
constexpr qsizetype FewestHandled = 10;
constexpr qint64 LeastExcessBytes = 1024;

/// Values that a consumer would read with the same code have the same shape.
QString shapeOf(const Decoded& value)
{
    const bool hasUnknownFields = value.isJson() && !value.problem.isEmpty();
    return (value.schemaId.isEmpty() ? value.formatName() : value.schemaId + u' ' + value.typeName)
        + (hasUnknownFields ? "+"_L1 : ""_L1);
}

/// What is usual among some messages.
class Usual
{
public:
    Usual(std::span<const Message> messages, qsizetype often)
        : m_often(often)
    {
        QList<qint64> sizes;
        for (const Message& message : messages) {
            ++m_shapes[shapeOf(message.value)];
            m_failedValues += message.value.hasFailed();
            m_failedKeys += message.key.hasFailed();
            m_withSchema += !message.value.schemaId.isEmpty() || message.value.isJson();
            sizes.append(message.record.size());
        }
        std::ranges::sort(sizes, std::greater());
        const qint64 median = sizes.value(sizes.size() / 2);
        m_large = std::max({10 * median, median + LeastExcessBytes, 2 * sizes.value(often - 1)});
    }

    Suspicion judge(const Message& message) const
    {
        const Decoded& value = message.value;
        if ((value.hasFailed() && m_failedValues < m_often) || (message.key.hasFailed() && m_failedKeys < m_often))
            return Suspicion::Undecodable;
        if (m_shapes.value(shapeOf(value)) >= m_often)
            return message.record.size() > m_large ? Suspicion::Large : Suspicion::None;
        if (value.format == Decoded::Null)
            return Suspicion::NullValue;
        if (!value.schemaId.isEmpty() || value.format > Decoded::Json)
            return Suspicion::OtherSchema;
        return m_withSchema >= m_often && !value.isJson() ? Suspicion::Undecodable : Suspicion::OtherFormat;
    }

private:
    qsizetype m_often;
    QHash<QString, qsizetype> m_shapes;
    qsizetype m_failedValues = 0;
    qsizetype m_failedKeys = 0;
    qsizetype m_withSchema = 0; ///< Or JSON.
    qint64 m_large = 0;
};
}

bool markSuspects(QList<Message>& messages, qint64 commit)
{
    const qsizetype handled
        = std::ranges::count_if(messages, [commit](const Message& one) { return one.record.offset < commit; });
    if (messages.size() < 3)
        return false;
    const std::span<const Message> all(messages.constData(), size_t(messages.size()));
    // One of a kind before the commit may be a record that was skipped.
    const Usual usual = handled >= FewestHandled ? Usual(all.first(size_t(handled)), 2)
                                                 : Usual(all, std::max<qsizetype>(2, messages.size() / 20));
    for (Message& message : std::span(messages.data(), all.size()).subspan(size_t(handled))) {
        message.suspicion = usual.judge(message);
        if (message.suspicion == Suspicion::Undecodable && message.value.problem.isEmpty() && !message.value.isJson()
            && message.key.problem.isEmpty())
            message.value.problem = QCoreApplication::translate(
                "Suspects", "Unlike its neighbours, it is not valid JSON and names no schema.");
    }
    return true;
}
}
