#include "changeactions.h"

#include "changedialog.h"
#include "models/changes/changeplanner.h"
#include "models/items/quietgroupmodel.h"
#include "models/wording/figures.h"
#include "models/workspace/changeservice.h"
#include "resetform.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/tabledialog.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace groupscope {
ChangeActions::ChangeActions(ChangeService& changes, Workspace& workspace, QWidget* parent)
    : m_changes(changes)
    , m_workspace(workspace)
    , m_parent(parent)
{
}

void ChangeActions::reset(const QString& group, const QString& scope) const
{
    auto* form = new ResetForm(group);
    form->setScope(scope);
    previewAsTyped(tr("Reset %1").arg(group), form);
}

void ChangeActions::createGroup(const QString& original) const
{
    auto* form = new ResetForm({});
    form->askForName(original);
    previewAsTyped(tr("Create a group"), form);
    form->setFocus();
}

void ChangeActions::previewAsTyped(const QString& title, ResetForm* form) const
{
    auto* dialog = new ChangeDialog(m_changes, m_workspace, title, form, false, m_parent);
    const auto preview = [form, dialog] {
        if (const auto request = form->request())
            dialog->preview(
                [wanted = *request](ClusterEditor& editor) { return ChangePlanner::reset(editor, wanted); });
        else
            dialog->withdraw(request.error().isEmpty() ? tr("Fill in the field above.") : request.error(),
                             !request.error().isEmpty());
    };
    QObject::connect(form, &ResetForm::changed, dialog, preview);
    preview();
    dialog->open();
}

void ChangeActions::moveTo(const QString& group, const QMap<TopicPartition, qint64>& offsets,
                           const QString& description) const
{
    ResetRequest request {
        .groups = {group}, .mode = ResetRequest::Given, .source = description, .description = description};
    for (const auto& [partition, offset] : offsets.asKeyValueRange())
        request.given.append({{}, partition, offset});
    auto* dialog
        = new ChangeDialog(m_changes, m_workspace, tr("%1: %2").arg(group, description), nullptr, false, m_parent);
    dialog->preview([request](ClusterEditor& editor) { return ChangePlanner::reset(editor, request); });
    dialog->open();
}

void ChangeActions::skip(const QString& group, const TopicPartition& partition, qint64 commit, qint64 target) const
{
    const QString description
        = tr("Skip up to offset %1 of %2").arg(Figures::whole(target - 1), Figures::partition(partition));
    auto* dialog
        = new ChangeDialog(m_changes, m_workspace, tr("%1: %2").arg(group, description), nullptr, false, m_parent);
    dialog->preview([=](ClusterEditor& editor) {
        return ChangePlanner::skip(editor, group, {partition, commit, target}, description);
    });
    dialog->open();
}

void ChangeActions::deleteOffsets(const QString& group, const QString& topic) const
{
    auto* dialog = new ChangeDialog(m_changes, m_workspace, tr("Delete the offsets of %1 on %2").arg(group, topic),
                                    nullptr, false, m_parent);
    dialog->preview(
        [group, topic](ClusterEditor& editor) { return ChangePlanner::deleteOffsets(editor, group, topic); });
    dialog->open();
}

void ChangeActions::deleteGroups(const QStringList& groups) const
{
    const QString title = groups.size() == 1 ? tr("Delete the group %1").arg(groups.first())
                                             : tr("Delete %L1 groups").arg(groups.size());
    auto* dialog = new ChangeDialog(m_changes, m_workspace, title, nullptr, groups.size() > 1, m_parent);
    dialog->preview([groups](ClusterEditor& editor) { return ChangePlanner::deleteGroups(editor, groups); });
    dialog->open();
}

void ChangeActions::showJournal() const
{
    auto* table = new JournalModel;
    auto* dialog = new TableDialog(table, tr("Changes made from this machine"), tr("Undo…"), m_parent);
    dialog->header()->addWidget(dialog->view()->makeFilter(tr("Filter changes")));
    dialog->header()->addStretch();
    dialog->view()->setSelectionMode(QAbstractItemView::SingleSelection);
    dialog->view()->setEmptyNotice({EmptyState::Loading, tr("Reading the journal…")});
    const auto refresh = [*this, table, dialog, request = m_changes.refreshJournal(), isFirst = true]() mutable {
        // Or else an older change would be chosen, as if it were the newest.
        if (!m_changes.hasReadJournal(request))
            return;
        dialog->view()->setEmptyNotice({EmptyState::Empty, tr("Nothing has been changed"),
                                        tr("Resets and deletions are listed here, and can be undone.")});
        table->show(m_changes.journal(), m_workspace.clusterId());
        dialog->banner()->say(Tone::Warning, m_changes.problem());
        if (std::exchange(isFirst, false))
            dialog->view()->selectRow(0);
    };
    QObject::connect(&m_changes, &ChangeService::changed, dialog, refresh);
    QObject::connect(dialog, &TableDialog::acted, dialog, [*this, table, dialog](const QList<int>& rows) {
        if (rows.isEmpty())
            return dialog->banner()->say(Tone::Info, tr("Choose a change first."));
        if (table->row(rows.first()).outcome == JournalEntry::Refused)
            return dialog->banner()->say(Tone::Info, tr("That change was refused, so there is nothing to undo."));
        auto* undo = new ChangeDialog(m_changes, m_workspace, {}, nullptr, false, dialog);
        undo->previewUndo({table->row(rows.first())});
        undo->open();
    });
    dialog->open();
}

void ChangeActions::findQuietGroups() const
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
        m_workspace.watchList().watch(dialog, hints);
        dialog->view()->setEmptyNotice(
            table->isLoading()
                ? EmptyState::Content {EmptyState::Loading, tr("Finding out when the groups last committed")}
                : age->chosen() == 0
                ? EmptyState::Content {EmptyState::Empty, tr("No group is known to be without members")}
                : EmptyState::Content {EmptyState::Empty, tr("No group is known to have been quiet for that long")});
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
            ChangeActions(m_changes, m_workspace, dialog).deleteGroups(groups);
    });
    dialog->open();
}
}
