#pragma once

#include <QMap>
#include <QStringList>

#include <thread>

/// A librdkafka consumer in the lab's cluster. It commits every record it takes, up to a limit on
/// each partition, and leaves its group when destroyed.
class NativeConsumer
{
public:
    NativeConsumer(const QString& group, const QStringList& topics, qint64 limit, QMap<QString, QString> settings = {});

private:
    std::jthread m_thread;
};
