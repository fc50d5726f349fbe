#include "changes.h"

#include "changedialog.h"
#include "models/changes/planner.h"
#include "models/items/quietgroupmodel.h"
#include "models/wording/figures.h"
#include "models/workspace/desk.h"
#include "resetform.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/tabledialog.h"

#include <QBoxLayout>
#include <QLineEdit>

Changes::Changes(Desk& desk, Workspace& workspace, QWidget* parent)
    : m_desk(desk)
    , m_workspace(workspace)
    , m_parent(parent)
{
}

void Changes::reset(const QString& group, const QString& scope) const
{
    auto* form = new ResetForm(group);
    form->setScope(scope);
    auto* dialog = new ChangeDialog(m_desk, m_workspace, tr("Reset %1").arg(group), form, false, m_parent);
    const auto preview = [form, dialog] {
        if (const auto request = form->request())
            dialog->preview([wanted = *request](ClusterEditor& editor) { return Planner::reset(editor, wanted); });
        else
            dialog->withdraw(request.error().isEmpty() ? tr("Fill in the field above.") : request.error(),
                             !request.error().isEmpty());
    };
    QObject::connect(form, &ResetForm::changed, dialog, preview);
    preview();
    dialog->open();
}

void Changes::moveTo(const QString& group, const QMap<TopicPartition, qint64>& offsets,
                     const QString& description) const
{
    ResetRequest request {
        .groups = {group}, .mode = ResetRequest::Given, .source = description, .description = description};
    for (const auto& [partition, offset] : offsets.asKeyValueRange())
        request.given.append({{}, partition, offset});
    auto* dialog
        = new ChangeDialog(m_desk, m_workspace, tr("%1: %2").arg(group, description), nullptr, false, m_parent);
    dialog->preview([request](ClusterEditor& editor) { return Planner::reset(editor, request); });
    dialog->open();
}

void Changes::deleteOffsets(const QString& group, const QString& topic) const
{
    auto* dialog = new ChangeDialog(m_desk, m_workspace, tr("Delete the offsets of %1 on %2").arg(group, topic),
                                    nullptr, false, m_parent);
    dialog->preview([group, topic](ClusterEditor& editor) { return Planner::deleteOffsets(editor, group, topic); });
    dialog->open();
}

void Changes::deleteGroups(const QStringList& groups) const
{
    const QString title = groups.size() == 1 ? tr("Delete the group %1").arg(groups.first())
                                             : tr("Delete %L1 groups").arg(groups.size());
    auto* dialog = new ChangeDialog(m_desk, m_workspace, title, nullptr, groups.size() > 1, m_parent);
    dialog->preview([groups](ClusterEditor& editor) { return Planner::deleteGroups(editor, groups); });
    dialog->open();
}

void Changes::showJournal() const
{
    auto* table = new JournalModel;
    auto* dialog = new TableDialog(table, tr("Changes made from this machine"), tr("Undo…"), m_parent);
    dialog->header()->addWidget(dialog->view()->makeFilter(tr("Filter changes")));
    dialog->header()->addStretch();
    dialog->view()->setSelectionMode(QAbstractItemView::SingleSelection);
    dialog->view()->setEmptyNotice({Notice::Empty, tr("Nothing has been changed"),
                                    tr("Resets and deletions are listed here, and can be undone.")});
    const auto refresh = [*this, table, dialog] {
        table->show(m_desk.journal(), m_workspace.clusterId());
        dialog->banner()->say(Tone::Warning, m_desk.journal().problem());
    };
    m_desk.refreshJournal();
    refresh();
    dialog->view()->selectRow(0);
    QObject::connect(&m_desk, &Desk::changed, dialog, refresh);
    QObject::connect(dialog, &TableDialog::acted, dialog, [*this, table, dialog](const QList<int>& rows) {
        if (rows.isEmpty())
            return dialog->banner()->say(Tone::Info, tr("Choose a change first."));
        if (table->row(rows.first()).outcome == JournalEntry::Refused)
            return dialog->banner()->say(Tone::Info, tr("That change was refused, so there is nothing to undo."));
        auto* undo = new ChangeDialog(m_desk, m_workspace, {}, nullptr, false, dialog);
        undo->previewUndo({table->row(rows.first())});
        undo->open();
    });
    dialog->open();
}

void Changes::findQuietGroups() const
{
    static constexpr std::array<Duration, 4> Ages {0h, 24h, 168h, 720h};
    auto* table = new QuietGroupModel(m_workspace);
    auto* dialog = new TableDialog(table, tr("Groups that may be dead"), tr("Delete the selected…"), m_parent);
    auto* age = new Choice({tr("All without members"), tr("Quiet for a day"), tr("A week"), tr("A month")}, "pill");
    dialog->header()->addWidget(dialog->view()->makeFilter(tr("Filter groups")));
    dialog->header()->addStretch();
    dialog->header()->addWidget(age);
    const auto refresh = [*this, table, dialog, age] {
        Hints hints;
        hints.visibleGroups = table->show(Ages.at(size_t(age->chosen())));
        m_workspace.watch(dialog, hints);
        dialog->view()->setEmptyNotice(
            table->isLoading() ? Notice::Content {Notice::Loading, tr("Finding out when the groups last committed")}
                : age->chosen() == 0
                ? Notice::Content {Notice::Empty, tr("No group is known to be without members")}
                : Notice::Content {Notice::Empty, tr("No group is known to have been quiet for that long")});
    };
    QObject::connect(table, &QuietGroupModel::remarkChanged, dialog->banner(),
                     [dialog](Tone tone, const QString& text) { dialog->banner()->say(tone, text); });
    refresh();
    QObject::connect(age, &Choice::picked, dialog, refresh);
    QObject::connect(table, &QuietGroupModel::loaded, dialog, refresh);
    QObject::connect(&m_workspace, &Workspace::ticked, dialog, refresh);
    QObject::connect(dialog, &TableDialog::acted, dialog, [*this, table, dialog](const QList<int>& rows) {
        QStringList groups;
        for (const int row : rows)
            groups.append(table->key(row));
        dialog->banner()->say(Tone::Info,
                              groups.isEmpty() ? tr("Select some groups first; Ctrl+A selects all.") : QString());
        if (!groups.isEmpty())
            Changes(m_desk, m_workspace, dialog).deleteGroups(groups);
    });
    dialog->open();
}
