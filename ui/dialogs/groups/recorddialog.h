#pragma once

#include "models/cluster/records.h"

#include <QDialog>

class QListWidget;
class QPlainTextEdit;

namespace groupscope {
class Choice;
class Label;
class EmptyState;
class Workspace;

/// The record at a commit, and the few after it.
class RecordDialog : public QDialog
{
    Q_OBJECT

public:
    RecordDialog(Workspace& workspace, const TopicPartition& partition, qint64 offset, QWidget* parent);

signals:
    /// The offset after the first record.
    void skipRequested(qint64 offset);

private:
    void take(const RecordAnswer& answer);
    void showRecord();

    const Workspace& m_workspace;
    RecordQuery m_query;
    QList<Record> m_records;
    EmptyState* m_notice;
    QWidget* m_content;
    QListWidget* m_list;
    QPlainTextEdit* m_facts;
    Label* m_note;
    Choice* m_forms;
    QPlainTextEdit* m_value;
    Label* m_footer;
    QPushButton* m_skip;
};
}
