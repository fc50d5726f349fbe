#pragma once

#include <QJsonValue>
#include <QMap>
#include <QStringList>

namespace groupscope {
/// A map for each row of a table, by column title.
using ToolRows = QList<QMap<QString, QString>>;

/// What one of Kafka's own tools prints; `tool` is its class within org.apache.kafka.tools. The table begins at the
/// line whose first word is `firstTitle`. No cell may hold a space.
ToolRows askTool(const QString& tool, const QStringList& arguments,
                 const QString& firstTitle = QStringLiteral("GROUP"));
/// What kafka-consumer-groups prints for these groups. `view` is --offsets or --members.
ToolRows askGroupTool(const QStringList& groups, const QString& view = QStringLiteral("--offsets"));
/// Sorted: each row as the cells of these columns, with spaces between them.
QStringList cellsOf(const ToolRows& rows, const QStringList& titles);
/// The same for the objects of a JSON array, with "-" for null.
QStringList cellsOf(const QJsonValue& objects, const QStringList& keys);
}
