#include "groupspage.h"

#include "models/wording/figures.h"
#include "ui/dialogs/changes/changeactions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/formdialog.h"
#include "ui/widgets/tableview.h"

#include <QBoxLayout>

#include <QLineEdit>

namespace groupscope {
GroupsPage::GroupsPage(Workspace& workspace, ChangeService& changes)
    : Page(workspace)
    , m_table(workspace)
    , m_view(makeTable(m_table, tr("Groups")))
    , m_dormant(makeToggle({}))
{
    QPushButton* add = makeButton(tr("Add by name…"));
    m_dormant->setToolTip(
        plainTip(tr("Dormant groups have no members and show no sign of life. The filter finds them too.")));
    auto* card = new Card;
    card->header()->addWidget(m_view->makeFilter(tr("Filter groups")), 1);
    card->header()->addWidget(m_dormant);
    card->header()->addStretch();
    if (!workspace.isRecording()) {
        QPushButton* tidy = makeButton(tr("Find dead groups…"));
        connect(tidy, &QPushButton::clicked, this,
                [this, &changes] { ChangeActions(changes, m_workspace, this).findQuietGroups(); });
        card->header()->addWidget(tidy);
        QPushButton* create = makeButton(tr("Create…"));
        connect(create, &QPushButton::clicked, this,
                [this, &changes] { ChangeActions(changes, m_workspace, this).createGroup(); });
        card->header()->addWidget(create);
    }
    card->header()->addWidget(add);
    card->body()->addWidget(m_view);
    column()->addWidget(card);
    connect(m_dormant, &QPushButton::toggled, &m_table, &GroupModel::setShowsFolded);
    connect(add, &QPushButton::clicked, this, &GroupsPage::askForName);
}

void GroupsPage::refresh()
{
    m_table.refresh();
    m_dormant->setVisible(m_table.foldedCount() > 0);
    m_dormant->setText(tr("Show %1 dormant").arg(Figures::whole(m_table.foldedCount())));
    m_view->setEmptyNotice(m_table.foldedCount() == 0
                               ? noGroupsNotice()
                               : EmptyState::Content {EmptyState::Empty, tr("Every group is dormant"),
                                                      tr("Show them with the button above.")});
}

Page::Header GroupsPage::header() const
{
    Header header {tr("Groups")};
    if (const qsizetype count = m_workspace.groups().size(); count > 0)
        header.chips.append({.text = tr("%Ln groups", nullptr, int(count))});
    if (hasItsData() && !m_workspace.status().listedAll)
        header.chips.append(
            {.text = tr("list incomplete"), .tone = Tone::Warning, .tip = m_workspace.status().problem});
    return header;
}

Hints GroupsPage::hints() const
{
    Hints hints;
    hints.visibleGroups = visibleKeys(*m_view, m_table);
    return hints;
}

void GroupsPage::askForName()
{
    auto* dialog = new FormDialog(tr("Add a group by name"), tr("Add"), this);
    dialog->addText(tr("Some services list only running groups. A group added here is watched on this cluster even "
                       "when it is not listed."));
    QLineEdit* name = dialog->addField(tr("Group id"));
    connect(dialog, &FormDialog::submitted, this, [this, dialog, name] {
        if (name->text().isEmpty())
            return;
        dialog->accept();
        m_workspace.addGroupByName(name->text());
        emit linkActivated({Link::Group, name->text()});
    });
    dialog->open();
}
}
