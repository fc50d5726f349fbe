#include "topicscan.h"

#include "models/kafka/admin/topicrequests.h"

namespace groupscope {
std::expected<int, QString> TopicScan::open(const ClientSettings& settings)
{
    // A commit that is pending or was aborted is a sign of life too.
    auto client = OffsetsConsumer::open(settings, OffsetsConsumer::ReadUncommitted);
    if (!client)
        return std::unexpected(client.error());
    m_timeout = settings.timeout();
    m_fetcher = client->get();
    m_admin = std::make_unique<BlockingClient>(settings, std::move(*client));
    const QString name = QString::fromLatin1(m_topic);
    const auto metadata = m_admin->await<Admin::Result<Admin::Metadata>>(
        [&](const auto& done) { Admin::readMetadata(m_admin->client(), NoBroker, QStringList(name), done); });
    if (!metadata)
        return std::unexpected(OffsetsConsumer::notDelivered(m_topic));
    if (const auto count = int(metadata->topics.value(name).partitions.size()); count > 0)
        return count;
    return std::unexpected(OffsetsConsumer::tr("This service does not show its %1 topic to your login.").arg(name));
}

QString TopicScan::read(const QSet<int>& partitions, const std::function<void(const OffsetsConsumer::Message&)>& take)
{
    struct Span
    {
        qint64 next = 0;
        qint64 end = -1;
        bool isRead() const { return end >= 0 && next >= end; }
    };
    OffsetsConsumer consumer(m_fetcher, m_topic);
    std::map<int, Span> spans;
    for (const int partition : partitions) {
        spans[partition] = {};
        consumer.start(partition);
    }
    QString problem;
    double done = 0;
    SteadyTime lastProgress = SteadyClock::now();
    while (problem.isEmpty() && m_progress(done) && !spans.empty()) {
        consumer.poll(100ms, [&](const OffsetsConsumer::Message& message) {
            const bool isEnd = message.kind == OffsetsConsumer::Message::End;
            if (message.kind == OffsetsConsumer::Message::NotAuthorised)
                problem = OffsetsConsumer::noReadRight(m_topic);
            const auto span = spans.find(message.partition);
            if (span == spans.end() || message.kind > OffsetsConsumer::Message::End)
                return;
            lastProgress = SteadyClock::now();
            span->second.next = message.offset + !isEnd;
            if (span->second.end < 0)
                span->second.end = consumer.highWatermark(message.partition);
            if (!isEnd)
                take(message);
        });
        m_admin->client().poll();
        double left = 0;
        std::erase_if(spans, [&](const auto& entry) {
            const auto& [partition, span] = entry;
            if (span.isRead())
                consumer.stop(partition);
            else
                left += span.end > 0 ? 1 - double(span.next) / double(span.end) : 1;
            return span.isRead();
        });
        done = 1 - left / double(partitions.size());
        if (problem.isEmpty() && SteadyClock::now() - lastProgress > m_timeout)
            problem = OffsetsConsumer::notDelivered(m_topic);
    }
    return problem;
}
}
