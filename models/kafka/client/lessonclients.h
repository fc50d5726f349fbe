#pragma once

#include "clientsettings.h"
#include "models/cluster/clustereditor.h"

namespace groupscope {
/// Returns once the brokers have every message.
std::expected<void, QString> produceForLesson(const ClientSettings& settings, const QString& topic,
                                              const QList<int>& partitions);
/// It takes `pace` for each message, and commits each. Until its first assignment it holds -1 partitions.
std::expected<std::unique_ptr<LessonConsumer>, QString> startLessonConsumer(const ClientSettings& settings,
                                                                            const QString& group, const QString& name,
                                                                            const QString& topic, Duration pace);
}
