#pragma once

#include "models/cluster/clustereditor.h"
#include "requests.h"

namespace groupscope {
/// The admin calls that change a cluster, and the read that vouches for them.
namespace Request {
using Refusals = ClusterEditor::Refusals;

void readStoredCommits(AdminClient& client, int broker, const QString& group, Reply<StoredCommits> reply);
void writeCommits(AdminClient& client, int broker, const QString& group, const StoredCommits& commits,
                  Reply<Refusals> reply);
void deleteCommits(AdminClient& client, int broker, const QString& group, const QList<TopicPartition>& partitions,
                   Reply<Refusals> reply);
/// These answer with the broker's refusal, which is empty if there was none.
void deleteGroup(AdminClient& client, int broker, const QString& group, Reply<QString> reply);
void createTopic(AdminClient& client, int broker, const QString& name, int partitions, Reply<QString> reply);
void deleteTopic(AdminClient& client, int broker, const QString& name, Reply<QString> reply);
}
}
