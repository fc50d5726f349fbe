#pragma once

#include "models/kafka/polling/polloptions.h"
#include "models/workspace/workspace.h"
#include "program.h"

class QFile;

namespace groupscope {
/// The real Kafka that the tests of one program share, started as ./dev kafka starts one.
/// GROUPSCOPE_TEST_KAFKA chooses the version. If the lab fails, the program does.
namespace Lab {

/// Runs one command of tests/lab/Commands.java; `fields` is the inside of a JSON object.
QJsonValue run(const char* command, const QString& fields = {});
QJsonValue run(const char* command, QJsonObject fields);
/// The next command starts an empty cluster.
void stop();

QString address(const QString& listener = QStringLiteral("PLAINTEXT"));
/// How many partitions the lab's offsets topic starts with.
constexpr int OffsetsPartitions = 6;

QString version();
/// Writes the properties for the SECURE listener.
void writeLogin(QFile& file);
bool hasConsumerProtocol();

/// Creates a topic with one partition for each count, and writes that many records to it.
void fillTopic(const QString& topic, const QList<int>& counts, const QString& moreFields = {});
/// A commit of -1 is none.
void commit(const QStringList& groups, const QString& topic, const QList<qint64>& offsets);

ProgramRun describe(const QStringList& arguments = {}, const QString& listener = QStringLiteral("PLAINTEXT"));
ProgramRun rebalances(const QString& group, const QStringList& arguments = {},
                      const QString& listener = QStringLiteral("PLAINTEXT"));
/// Runs any subcommand; `words` has no argument with a space.
ProgramRun command(const QString& words);
/// Watches the group from now on, under the default rules without their waits, and returns the first alert's text.
QString firstAlert(const QString& group, Duration stallAfter);
/// A started workspace that keeps `openGroups` open.
std::unique_ptr<Workspace> watch(const QStringList& openGroups, const PollOptions& options = {},
                                 const QString& listener = QStringLiteral("PLAINTEXT"));
}
}
