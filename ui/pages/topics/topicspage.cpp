#include "topicspage.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/tableview.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace groupscope {
TopicsPage::TopicsPage(Workspace& workspace)
    : Page(workspace)
    , m_table(workspace)
    , m_view(makeTable(m_table, tr("Topics")))
{
    QPushButton* internal = makeToggle(tr("Show internal topics"));
    auto* card = new Card;
    card->header()->addWidget(m_view->makeFilter(tr("Filter topics")), 1);
    card->header()->addWidget(internal);
    card->header()->addStretch();
    card->body()->addWidget(m_view);
    column()->addWidget(card);
    connect(internal, &QPushButton::toggled, &m_table, &TopicModel::setShowsFolded);
}

void TopicsPage::refresh()
{
    m_table.refresh();
    if (m_workspace.playhead())
        return m_view->setEmptyNotice(
            unloadedOr({EmptyState::Empty, tr("Nothing is known of the topics at this time")}));
    m_view->setEmptyNotice(loadingOr({EmptyState::Empty, tr("No topics"),
                                      tr("If you expect some, your login may lack the right to describe them.")}));
}

Hints TopicsPage::hints() const
{
    Hints hints;
    hints.visibleTopics = visibleKeys(*m_view, m_table);
    return hints;
}
}
