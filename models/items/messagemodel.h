#pragma once

#include "models/messages/message.h"
#include "tablemodel.h"

namespace groupscope {
class Workspace;

/// Messages, with the suspects and the commits of their topic's groups marked among them.
class MessageModel : public RowModel<Message>
{
    Q_OBJECT

public:
    /// The groups that have committed each offset.
    using Commits = QMap<qint64, QStringList>;
    enum Kind : quint8 { OnePartition, Matches };

    explicit MessageModel(Kind kind, QObject* parent = nullptr);

    static QString keyOf(const Record& record);
    /// As they are now, wherever the playhead is.
    static Commits commitsOn(const Workspace& workspace, const TopicPartition& partition);

    void show(const QList<Message>& messages);
    /// A commit is marked on the record that its group gets next, so the offset at which the messages begin is needed.
    void markCommits(const Commits& commits, qint64 from);

private:
    Cell marksOf(const Message& message) const;

    QList<qint64> m_offsets;
    Commits m_nextFor;
};
}
