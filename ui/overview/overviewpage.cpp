#include "overviewpage.h"

#include "flowview.h"
#include "models/analysis/figures.h"
#include "models/items/brokertable.h"
#include "models/items/cells.h"
#include "ui/parts/controls.h"
#include "ui/parts/tableview.h"
#include "ui/parts/tiles.h"

#include <QBoxLayout>

OverviewPage::OverviewPage(Workspace& workspace)
    : Page(workspace)
    , m_attention(workspace)
    , m_tiles(new Tiles({tr("Need attention"), tr("Groups"), tr("Topics"), tr("Brokers")}))
    , m_attentionView(makeTable(m_attention, tr("Groups that need attention")))
    , m_flow(new FlowView(workspace))
    , m_flowNote(new Label(Theme::Small, Tone::Muted))
{
    auto* attention = new Card;
    attention->body()->addWidget(m_attentionView);
    auto* flow = new Card(tr("Who reads what"));
    flow->header()->addStretch();
    flow->header()->addWidget(m_flowNote);
    flow->body()->addWidget(m_flow, 1);
    column()->addWidget(m_tiles);
    column()->addWidget(attention);
    column()->addWidget(flow, 1);
    connect(m_flow, &FlowView::linkActivated, this, &Page::linkActivated);
}

void OverviewPage::refresh()
{
    setNotice(m_workspace.groups().isEmpty() ? std::optional(noGroupsNotice()) : std::nullopt);
    m_attention.refresh();
    m_attentionView->setEmptyNotice(loadingOr({Notice::AllWell, tr("No group needs attention")}));
    fitAttention();
    m_flow->refresh();
    const FlowScene& scene = m_flow->scene();
    m_flowNote->setText(
        scene.groups.size() < scene.candidates
            ? tr("The %1 most urgent of %2 groups").arg(scene.groups.size()).arg(Figures::whole(scene.candidates))
            : tr("Each group gets every record of its topics. Dashed: not being read now."));
    refreshTiles();
}

void OverviewPage::refreshTiles()
{
    const Workspace::Groups& groups = m_workspace.groups();
    const auto count = [&groups](auto applies) { return qint64(std::ranges::count_if(groups, applies)); };
    Cell attention = Cells::number(m_attention.rowCount());
    const qint64 urgent = count([](const GroupSummaryPtr& group) { return group->tone() == Tone::Bad; });
    attention.tone = urgent > 0 ? Tone::Bad : m_attention.rowCount() > 0 ? Tone::Warning : Tone::Good;
    m_tiles->set(0, attention, urgent > 0 ? tr("%1 urgent").arg(Figures::whole(urgent)) : tr("none urgent"));
    m_tiles->set(1, Cells::number(groups.size()),
                 tr("%1 with members").arg(Figures::whole(count([](const GroupSummaryPtr& g) {
                     return !g->lag.reading->members.isEmpty();
                 }))));

    qint64 topics = 0;
    qint64 partitions = 0;
    for (const TopicSummaryPtr& topic : m_workspace.topics()) {
        topics += !topic->reading->internal;
        partitions += topic->reading->internal ? 0 : topic->reading->logs.size();
    }
    m_tiles->set(2, Cells::number(topics), Figures::partitions(partitions));

    const QList<Broker> brokers = m_workspace.brokers();
    const Cell health = BrokerTable::replicaHealth(m_workspace);
    Cell answering = Cells::number(std::ranges::count(brokers, QString(), &Broker::problem));
    answering.tone = answering.number < brokers.size() ? Tone::Bad
        : health.tone == Tone::Good                    ? Tone::Normal
                                                       : health.tone;
    m_tiles->set(3, m_workspace.status().state == SourceStatus::Disconnected ? Cells::number({}) : answering,
                 health.text);
}

void OverviewPage::fitAttention()
{
    const int most = std::max(3, height() / 130);
    m_attentionView->setFixedHeight(m_attentionView->heightForRows(std::clamp(m_attention.rowCount(), 1, most))
                                    + 8 * (m_attention.rowCount() == 0));
}

void OverviewPage::resizeEvent(QResizeEvent*)
{
    fitAttention();
}

Hints OverviewPage::hints() const
{
    Hints hints;
    hints.visibleGroups = visibleKeys(*m_attentionView, m_attention);
    for (const FlowScene::Group& group : m_flow->scene().groups)
        hints.visibleGroups.insert(group.summary->id());
    return hints;
}
