#pragma once

#include "models/changes/changeapplier.h"
#include "models/items/changemodel.h"

#include <QDialog>
#include <QTimer>

namespace groupscope {
class Banner;
class ChangeService;
class Label;
class TableView;
class Tiles;

/// Previews a change to the cluster on show, applies it, and offers to take it back.
class ChangeDialog : public QDialog
{
    Q_OBJECT

public:
    /// Runs off the main thread.
    using Planning = std::function<ChangePlans(ClusterEditor&)>;

    /// `form`, which may be null, goes above the preview.
    ChangeDialog(ChangeService& changes, Workspace& workspace, const QString& title, QWidget* form, bool namesGroups,
                 QWidget* parent);

    /// Previews a moment later, unless called again by then.
    void preview(const Planning& planning);
    /// Shows why there is nothing to preview.
    void withdraw(const QString& reason, bool isMistake);
    void previewUndo(const QList<JournalEntry>& entries);
    /// Stays open while it writes, so that the result is seen.
    void reject() override;

private:
    enum State : quint8 { Blank, Reading, Ready, Waiting, Writing, Done };

    void fetch();
    void take(const ChangePlans& plans);
    void drag(int row, qint64 offset);
    void act();
    void apply();
    void finish(const ClusterEditor::Result<ChangeReport>& report);
    void refresh();
    void showTotals();
    QString actionText() const;
    bool waitsForMembers() const { return std::ranges::any_of(m_plans, &ChangePlan::waitsForMembers); }

    ChangeService& m_changes;
    Workspace& m_workspace;
    ChangeModel m_table;
    Label* m_title;
    QWidget* m_form;
    Tiles* m_tiles;
    TableView* m_view;
    Banner* m_warning;
    Banner* m_status;
    Label* m_hint;
    QPushButton* m_close;
    QPushButton* m_action;
    QTimer m_timer;
    Planning m_planning;
    int m_request = 0;
    State m_state = Blank;
    QList<ChangePlan> m_plans;
    QMap<TopicPartition, qint64> m_dragged;
    ChangeReport m_report;
};
}
