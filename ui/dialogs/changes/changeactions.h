#pragma once

#include "models/cluster/readings.h"

#include <QCoreApplication>

class QWidget;

namespace groupscope {
class ChangeService;
class ResetForm;
class Workspace;

/// Opens the dialogs that change the cluster on show. Each previews first.
class ChangeActions
{
    Q_DECLARE_TR_FUNCTIONS(ChangeActions)

public:
    ChangeActions(ChangeService& changes, Workspace& workspace, QWidget* parent);

    void reset(const QString& group, const QString& scope = {}) const;
    /// As a copy of `original`, unless that is empty.
    void createGroup(const QString& original = {}) const;
    void moveTo(const QString& group, const QMap<TopicPartition, qint64>& offsets, const QString& description) const;
    /// Only while the commit lies among the offsets from `commit` up to `target`, which the user has seen.
    void skip(const QString& group, const TopicPartition& partition, qint64 commit, qint64 target) const;
    void deleteOffsets(const QString& group, const QString& topic) const;
    void deleteGroups(const QStringList& groups) const;
    void showJournal() const;
    void findQuietGroups() const;

private:
    void previewAsTyped(const QString& title, ResetForm* form) const;

    ChangeService& m_changes;
    Workspace& m_workspace;
    QWidget* m_parent;
};
}
