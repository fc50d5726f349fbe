#pragma once

#include <QMap>
#include <QStringList>

#include <thread>

struct rd_kafka_s;

namespace groupscope {

/// A librdkafka consumer in the lab's cluster. It commits every record it takes, up to a limit on
/// each partition, and leaves its group when destroyed.
class NativeConsumer
{
public:
    NativeConsumer(const QString& group, const QStringList& topics, qint64 limit, QMap<QString, QString> settings = {});

    /// What librdkafka says that it holds, as "topic-0".
    QStringList held() const;

private:
    rd_kafka_s* m_client = nullptr; ///< The thread owns it.
    std::jthread m_thread;
};
}
