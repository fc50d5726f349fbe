#pragma once

#include "models/workspace/workspace.h"
#include "tablemodel.h"

namespace groupscope {
/// The topics of a cluster.
class TopicModel : public RowModel<TopicSummary>
{
    Q_OBJECT

public:
    enum Column : quint8 { Name, Health, Partitions, Replicas, Retained, Size, WriteRate, Skew, Groups };

    explicit TopicModel(const Workspace& workspace, QObject* parent = nullptr);
    void refresh();

    /// What the internal topics of Streams applications are, by name.
    static QHash<QString, QString> roles(const Workspace& workspace);
    static Cell health(const TopicSummary& topic);
    /// Unknown at a time when the cluster was not being watched.
    static Cell health(const Workspace& workspace, const TopicSummary& topic);
    static Cell written(const TopicSummary& topic);
    static Cell skew(const TopicSummary& topic);
    static Cell retained(const TopicSummary& topic);

private:
    const Workspace& m_workspace;
    QHash<QString, int> m_readers;
    QHash<QString, QString> m_roles;
};
}
