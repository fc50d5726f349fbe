#pragma once

#include <QMap>
#include <QStringList>

namespace groupscope {
/// What Kafka's own kafka-consumer-groups tool prints for these groups: a map for each row, by column title.
/// `view` is --offsets or --members; the ids must not hold spaces.
QList<QMap<QString, QString>> askGroupTool(const QStringList& groups,
                                           const QString& view = QStringLiteral("--offsets"));
}
