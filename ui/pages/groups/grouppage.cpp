#include "grouppage.h"

#include "findingsview.h"
#include "models/changes/offsetsfile.h"
#include "models/presentation/cells.h"
#include "models/presentation/grouptiles.h"
#include "models/presentation/incidentfacts.h"
#include "models/presentation/timelinecoverage.h"
#include "models/wording/figures.h"
#include "models/wording/lagtext.h"
#include "models/wording/timelinetext.h"
#include "models/wording/verdicttext.h"
#include "models/workspace/alertservice.h"
#include "models/workspace/changeservice.h"
#include "models/workspace/playback.h"
#include "topologyview.h"
#include "ui/charts/lagchart.h"
#include "ui/dialogs/alerts/watchforms.h"
#include "ui/dialogs/groups/comparisondialog.h"
#include "ui/dialogs/groups/inflightdialog.h"
#include "ui/dialogs/groups/whatifdialog.h"
#include "ui/dialogs/messages/topkeysdialog.h"
#include "ui/map/groupmap.h"
#include "ui/map/maplegend.h"
#include "ui/playback/ownershipview.h"
#include "ui/playback/rebalancepane.h"
#include "ui/theme/textsize.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/picture.h"
#include "ui/widgets/saving.h"
#include "ui/widgets/tableview.h"
#include "ui/widgets/tiles.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>

namespace groupscope {
GroupPage::GroupPage(TimelineCache& timeline, OpenClusters& clusters, AlertService& alerts, ChangeService& changes)
    : Page(timeline.workspace())
    , m_clusters(clusters)
    , m_alerts(alerts)
    , m_changes(changes)
    , m_group(m_workspace)
    , m_partitions(m_group)
    , m_members(m_group)
    , m_timeline(timeline)
    , m_tiles(new Tiles(GroupTiles::titles()))
    , m_callout(new Banner)
    , m_map(new GroupMap(m_group))
    , m_noMap(new EmptyState)
    , m_partitionView(makeTable(m_partitions, tr("Partitions")))
    , m_memberView(makeTable(m_members, tr("Members")))
    , m_partitionFilter(m_partitionView->makeFilter(tr("Filter partitions")))
    , m_memberFilter(m_memberView->makeFilter(tr("Filter members")))
    , m_byHost(makeToggle(tr("Group by host")))
    , m_rebalances(new RebalancePane(m_group, this))
    , m_whatIf(makeButton(tr("What if…"), "link"))
    , m_inFlight(makeButton(tr("In flight…"), "link"))
    , m_topology(new TopologyView(m_group))
    , m_findings(new FindingsView)
    , m_episodeView(makeTable(m_episodes, tr("Episodes")))
    , m_chart(new LagChart(m_group, alerts, changes))
    , m_buttons(new QWidget(this))
    , m_pin(makeIconButton(u"pin"_s, tr("Pin to the wallboard, with alerts")))
{
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setHandleWidth(Theme::Gap);
    splitter->addWidget(makeTabs());
    splitter->addWidget(m_chart);
    splitter->setCollapsible(0, false);
    splitter->setSizes({6600, 3400});
    column()->addWidget(m_tiles);
    column()->addWidget(m_callout);
    column()->addWidget(splitter, 1);

    connect(m_map, &MapView::linkActivated, this, &Page::linkActivated);
    connect(m_rebalances->view(), &TableView::linkActivated, this, &Page::linkActivated);
    connect(m_byHost, &QPushButton::toggled, &m_members, &MemberModel::setGroupsByHost);
    connect(&m_group, &GroupDetail::changed, this, &GroupPage::refreshTab);
    connect(m_callout, &Banner::acted, this,
            [this] { showMessagesAtCommit(m_group.summary()->culprit().value_or(TopicPartition())); });
    m_partitionView->addRowAction(tr("Show the messages at the commit"),
                                  [this](int row) { showMessagesAtCommit(m_partitions.row(row).key); });
    m_episodeView->addRowAction(tr("Show its messages"),
                                [this](int row) { showMessagesOf(m_episodes.row(row).episode); });
    if (!m_workspace.isRecording())
        offerRowChanges();
    makeButtons();
    connect(&m_workspace.playback(), &Playback::changed, this, [this, &timeline] {
        if (isVisible())
            timeline.cover(m_workspace.playback().range().from);
    });
    connect(m_whatIf, &QPushButton::clicked, this, [this] { (new WhatIfDialog(m_group, this))->open(); });
    connect(m_inFlight, &QPushButton::clicked, this, [this] { showRecordsInFlight(m_group, this); });
    connect(m_topology, &TopologyView::linkActivated, this, &Page::linkActivated, Qt::QueuedConnection);
    showTab(MapTab);
}

QWidget* GroupPage::makeTabs()
{
    m_tabs = new Choice({tr("Map"), tr("Partitions"), tr("Members"), tr("Rebalances"), tr("Ownership"), tr("Findings"),
                         tr("Episodes"), tr("Topology")},
                        "tab");
    auto* ownership = new OwnershipView(m_group);
    offerToSavePicture(*m_topology, tr("topology"));
    m_panes = new QStackedWidget;
    for (QWidget* pane : std::initializer_list<QWidget*> {
             withLegend(m_map, new MapLegend(*m_map)), m_partitionView, m_memberView, m_rebalances->view(),
             withLegend(ownership,
                        new Legend({{Legend::Bar, tr("one colour for each member"), Tone::Normal, 0},
                                    {Legend::NoMark, tr("A gap: no owner")},
                                    {Legend::Hatched, tr("not known")}})),
             m_findings, m_episodeView, m_topology, m_noMap})
        m_panes->addWidget(pane);
    m_panes->setMinimumHeight(90);
    offerToSavePicture(*m_panes->widget(MapTab), tr("map"));
    offerToSavePicture(*m_panes->widget(OwnershipTab), tr("ownership"));
    auto* card = new Card;
    card->body()->setContentsMargins(14, 6, 14, 10);
    card->header()->addStrut(32);
    auto* controls = new QHBoxLayout;
    controls->addStretch();
    m_tabRow = new QBoxLayout(QBoxLayout::LeftToRight);
    m_tabRow->addWidget(m_tabs);
    m_tabRow->addLayout(controls, 1);
    card->header()->addLayout(m_tabRow);
    for (QWidget* control : std::initializer_list<QWidget*> {m_byHost, m_partitionFilter, m_memberFilter,
                                                             m_rebalances->exportButton(), m_whatIf, m_inFlight})
        controls->addWidget(control);
    card->body()->addWidget(m_panes, 1);
    connect(m_tabs, &Choice::picked, this, &GroupPage::showTab);
    return card;
}

void GroupPage::makeButtons()
{
    QPushButton* more = makeIconButton(u"more"_s, tr("More for this group"));
    more->setMenu(new QMenu(more));
    more->menu()->addAction(tr("Thresholds, batch job or ignore…"), this, [this] {
        GroupPolicy policy = GroupPolicy::among(m_clusters.settings().policies, m_group.id());
        policy.pattern = m_group.id();
        WatchForms::edit(m_clusters, policy, this);
    });
    more->menu()->addAction(tr("Add an alert rule…"), this, [this] {
        WatchForms::edit(m_clusters, AlertRule {.pattern = m_group.id(), .holdFor = 5min}, this);
    });
    more->menu()->addAction(tr("Compare with another group…"), this,
                            [this] { compareGroups(m_workspace, m_group.id(), this); });
    more->menu()->addAction(tr("Save a report of the chart's range…"), this, &GroupPage::saveReport);
    m_pin->setCheckable(true);
    m_pin->setEnabled(!m_workspace.isRecording());
    connect(m_pin, &QPushButton::clicked, this,
            [this](bool isOn) { m_clusters.setPinned({m_clusters.connection(), m_group.id()}, isOn); });
    auto* row = new QHBoxLayout(m_buttons);
    row->setContentsMargins({});
    row->setSpacing(2);
    QPushButton* offsets = makeButton(tr("Offsets"), "tight");
    offsets->setIcon(Theme::icon(u"down"_s));
    offsets->setMenu(new QMenu(offsets));
    connect(offsets->menu(), &QMenu::aboutToShow, this, [this, offsets] { fillChangeMenu(*offsets->menu()); });
    row->addWidget(offsets);
    row->addWidget(m_pin);
    row->addWidget(more);
}

void GroupPage::offerRowChanges()
{
    m_partitionView->addRowAction(tr("Reset this partition…"), [this](int row) {
        const TopicPartition& partition = m_partitions.row(row).key;
        m_actions.reset(m_group.id(), partition.topic + u':' + QString::number(partition.partition));
    });
    m_partitionView->addRowAction(tr("Sample its top keys"), [this](int row) {
        showTopKeys(m_workspace.source(), m_partitions.row(row).key, this);
    });
    m_partitionView->setDragsCommits(true);
    connect(m_partitionView, &TableView::commitDropped, this, [this](int row, qint64 offset) {
        m_actions.moveTo(m_group.id(), {{m_partitions.row(row).key, offset}}, tr("Reset by hand"));
    });
}

void GroupPage::fillChangeMenu(QMenu& menu)
{
    const QString id = m_group.id();
    QMap<TopicPartition, qint64> commits;
    QList<OffsetsFile::Row> rows;
    QStringList topics;
    for (const PartitionRow& row : m_group.summary() ? m_group.summary()->lag.rows : QList<PartitionRow>()) {
        if (!row.committed)
            continue;
        commits.insert(row.key, *row.committed);
        rows.append({{}, row.key, *row.committed});
        topics.append(row.key.topic);
    }
    topics.removeDuplicates();
    const bool isLive = !m_workspace.isRecording();
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>());
    menu.addAction(tr("Reset…"), this, [this, id] { m_actions.reset(id); })->setEnabled(isLive);
    const QString moment = isoText(m_workspace.now());
    menu.addAction(tr("Reset to the playhead…"), this,
                   [=, this] { m_actions.moveTo(id, commits, tr("Back to the commits of %1").arg(moment)); })
        ->setEnabled(isLive && m_workspace.playhead() && !commits.isEmpty());
    menu.addAction(tr("Copy to a new group…"), this, [this, id] { m_actions.createGroup(id); })
        ->setEnabled(isLive && !commits.isEmpty());
    menu.addAction(tr("Export as CSV…"), this,
                   [this, id, rows] { askToSave(*this, csvFile(), id, [rows] { return OffsetsFile::write(rows); }); })
        ->setEnabled(!rows.isEmpty());
    menu.addSeparator();
    QMenu* deletion = menu.addMenu(tr("Delete the offsets on"));
    deletion->setEnabled(isLive && !topics.isEmpty());
    for (const QString& topic : std::as_const(topics))
        deletion->addAction(plainCaption(topic), this, [this, id, topic] { m_actions.deleteOffsets(id, topic); });
    menu.addAction(tr("Delete the group…"), this, [this, id] { m_actions.deleteGroups({id}); })->setEnabled(isLive);
    menu.addSeparator();
    menu.addAction(tr("Journal and undo…"), this, [this] { m_actions.showJournal(); });
}

void GroupPage::showMessagesAtCommit(const TopicPartition& partition)
{
    const GroupSummaryPtr& group = m_group.summary();
    if (const PartitionRow* row = group ? group->lag.row(partition) : nullptr) {
        const bool isStuck = group->stalled.contains(partition) || group->culprit() == partition
            || (group->lag.members.isEmpty() && row->isWaiting());
        showMessages(
            {partition, m_group.id(), std::max(row->committed.value_or(0), row->start.value_or(0)), {}, isStuck});
    }
}

void GroupPage::showMessagesOf(const Episode& episode)
{
    const QStringList topics = episode.fault.topics.values();
    const GroupSummaryPtr& group = m_group.summary();
    const QString topic = !episode.topic.isEmpty()
        ? episode.topic
        : topics.value(0, group ? group->lag.topics.value(0).name : QString());
    const Count rest = episode.fault.restsAt;
    if (!topic.isEmpty())
        showMessages({{topic, episode.partition.value_or(0)},
                      m_group.id(),
                      rest,
                      rest ? std::nullopt : std::optional(episode.span.from),
                      rest.has_value()});
}

void GroupPage::showMessages(const MessagesDialog::Place& place)
{
    auto* dialog = new MessagesDialog(m_workspace, m_clusters.settingsFile(), place, this);
    connect(dialog, &MessagesDialog::skipRequested, this,
            [this](const QString& group, const TopicPartition& partition, qint64 commit, qint64 target) {
                m_actions.skip(group, partition, commit, target);
            });
    dialog->open();
}

void GroupPage::saveReport()
{
    askToSave(*this, {tr("Save a report"), tr("Web pages (*.html)"), u"html"_s}, m_group.id(),
              [this, range = m_workspace.playback().range()] {
                  const QString cluster = m_workspace.isRecording() ? m_workspace.clusterId()
                                                                    : OpenClusters::titleOf(m_clusters.connection());
                  return gatherIncident(m_group, cluster, range, m_alerts.alertsOf(m_group.id())).toHtml();
              });
}

void GroupPage::open(const Link& link)
{
    if (link.name != m_group.id() || !m_group.summary()) {
        m_partitionFilter->clear();
        m_memberFilter->clear();
        m_group.open(link.name);
    }
    if (link.at)
        showTab(MapTab);
    if (!link.memberId.isEmpty()) {
        showTab(MembersTab);
        m_memberView->selectKey(link.memberId);
        m_map->pointAt(link.memberId);
    }
}

void GroupPage::describe(View& view) const
{
    if (m_tabs->chosen() != MapTab)
        view.tab = View::tabNames().at(m_tabs->chosen());
}

void GroupPage::restore(const View& view)
{
    if (!view.tab.isEmpty())
        showTab(int(View::tabNames().indexOf(view.tab)));
}

/// In a low window the map matters more than the tiles' small print.
void GroupPage::resizeEvent(QResizeEvent*)
{
    m_tiles->setCompact(window()->height() < px(760));
    refreshEpisodes();
    refreshTab();
}

void GroupPage::showTab(int tab)
{
    m_tabs->choose(tab);
    m_rebalances->exportButton()->setVisible(tab == RebalancesTab);
    m_partitionFilter->setVisible(tab == PartitionsTab);
    m_memberFilter->setVisible(tab == MembersTab);
    m_byHost->setVisible(tab == MembersTab);
    refreshTab();
}

void GroupPage::offerWhatSuitsTheType()
{
    const GroupReading* reading = m_group.summary() ? m_group.summary()->lag.reading.get() : nullptr;
    const GroupTraits traits = traitsOf(reading ? reading->type : GroupType::Other);
    const bool hasTopology = reading && !reading->topology->isEmpty();
    m_tabs->setOffered(TopologyTab, hasTopology);
    if (reading && !hasTopology && m_tabs->chosen() == TopologyTab)
        m_tabs->choose(MapTab);
    const bool isLive = !m_workspace.playhead() && !m_workspace.isRecording();
    m_whatIf->setVisible(m_tabs->chosen() == MapTab && traits.hasConsumers());
    m_inFlight->setVisible(m_tabs->chosen() <= PartitionsTab && traits.isQueue && isLive);
    m_byHost->setText(traits.hasTasks ? tr("Group by instance") : tr("Group by host"));
}

void GroupPage::refreshEpisodes()
{
    m_episodes.refresh(m_group.id());
    QList<TimePlot::Band> bands;
    for (int row = 0; row < m_episodes.rowCount(); ++row) {
        const Episode& episode = m_episodes.row(row).episode;
        bands.append({episode.span, TimelineText::tone(episode), TimelineText::label(episode)});
    }
    m_chart->setEpisodes(bands);
    nameTab(EpisodesTab, tr("Episodes"), bands.size());
    m_episodeView->setEmptyNotice(
        {EmptyState::Empty, tr("No episode is known"), TimelineCoverage::of(m_timeline).text});
}

void GroupPage::refreshTab()
{
    offerWhatSuitsTheType();
    const int tab = m_tabs->chosen();
    if (tab == TopologyTab)
        m_topology->refresh();
    if (tab == PartitionsTab)
        m_partitions.refresh();
    if (tab == MembersTab)
        m_members.refresh();
    if (tab == RebalancesTab)
        m_rebalances->refresh();
    nameTab(RebalancesTab, tr("Rebalances"), m_group.rebalanceHistory()->rebalances().size());
    const QList<FindingText> findings
        = m_group.summary() ? m_workspace.summariser().findings(*m_group.summary()) : QList<FindingText>();
    m_findings->present(findings);
    nameTab(FindingsTab, tr("Findings"), findings.size());
    if (!m_group.summary()) {
        m_noMap->say({EmptyState::Empty, tr("Nothing is known of the group at this time"),
                      tr("Move the playhead, or go live.")});
        m_panes->setCurrentWidget(tab < RebalancesTab || tab == FindingsTab ? m_noMap : m_panes->widget(tab));
        return;
    }
    const GroupLag& lag = m_group.summary()->lag;
    const GroupReading& reading = *lag.reading;
    EmptyState::Content noRows {EmptyState::Empty, tr("No partitions"), LagText::noRows()};
    if (reading.commitsFault != Fault::None)
        noRows = {reading.commitsFault == Fault::NotAuthorised ? EmptyState::Denied : EmptyState::Disconnected,
                  tr("Commits cannot be read"), reading.error};
    else if (!traitsOf(reading.type).showsPartitions)
        noRows.text = tr("This kind of group does not show which partitions it reads.");
    m_noMap->say(noRows);
    m_partitionView->setEmptyNotice(noRows);
    m_memberView->setEmptyNotice(
        reading.membersKnown ? EmptyState::Content {EmptyState::Empty, tr("No members"),
                                                    tr("No consumer is in the group at the moment.")}
                             : EmptyState::Content {EmptyState::Denied, tr("Members cannot be read"), reading.error});
    const bool hasNoMap = lag.rows.isEmpty() && lag.members.isEmpty();
    m_panes->setCurrentWidget(tab == MapTab && hasNoMap ? m_noMap : m_panes->widget(tab));

    nameTab(PartitionsTab, tr("Partitions"), lag.rows.size());
    nameTab(MembersTab, tr("Members"), reading.membersKnown ? Count(reading.members.size()) : Count());
}

/// A narrow page has room only for the count that warns.
void GroupPage::nameTab(Tab tab, const QString& title, Count count)
{
    const bool isCounted = count && (count > 0 || tab <= MembersTab) && (width() >= px(900) || tab == FindingsTab);
    m_tabs->setText(tab, isCounted ? tr("%1 (%2)").arg(title, Figures::whole(count.value_or(0))) : title);
    placeTabControls();
}

void GroupPage::placeTabControls()
{
    const int needed = m_tabs->sizeHint().width() + m_tabRow->itemAt(1)->minimumSize().width() + px(40);
    m_tabRow->setDirection(needed > width() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}
void GroupPage::refresh()
{
    m_group.refresh();
    refreshEpisodes();
    m_pin->setChecked(m_clusters.settings().pins.contains(Pin {m_clusters.connection(), m_group.id()}));
    // In the past the page stays, so that the chart can lead back to a time that is known.
    const bool isMerelyEarly = m_workspace.playhead() && !m_group.past().empty();
    setNotice(m_group.summary() || isMerelyEarly ? std::nullopt : std::optional(absence()));
    if (m_group.summary()) {
        for (int index = 0; const GroupTiles::Tile& tile : GroupTiles::of(*m_group.summary(), m_workspace.now()))
            m_tiles->set(index++, tile.value, tile.detail);
        refreshCallout(*m_group.summary());
        return;
    }
    for (int tile = 0; tile < 5; ++tile)
        m_tiles->set(tile, Cells::number({}));
    m_callout->say(Tone::Info, {});
}

EmptyState::Content GroupPage::absence() const
{
    if (!hasItsData())
        return {EmptyState::Loading, tr("Reading the group…")};
    return {EmptyState::Empty, tr("No such group"),
            tr("This cluster has no group named \"%1\". It may have been deleted, or its offsets may have expired.")
                .arg(m_group.id()),
            tr("Go to the overview")};
}

bool GroupPage::hasItsData() const
{
    return m_group.summary() || m_group.isGone()
        || ((m_workspace.playhead() || m_workspace.isRecording()) && Page::hasItsData());
}

void GroupPage::refreshCallout(const GroupSummary& group)
{
    const Time now = m_workspace.now();
    const QString idle = LagText::idleMembers(group.lag);
    if (group.isStale(now))
        m_callout->say(Tone::Warning,
                       (m_workspace.playhead()
                            ? tr("There is no reading of this time. These figures are from %1 earlier.")
                            : tr("These figures were read %1 ago; there has been no answer since."))
                           .arg(Figures::span(now - group.seenAt)));
    else if (!VerdictText::evidence(group).isEmpty())
        m_callout->say(toneOf(group.severity),
                       idle.isEmpty() ? VerdictText::evidence(group)
                                      : tr("%1 %2.").arg(VerdictText::evidence(group), idle),
                       group.culprit() && !m_workspace.isRecording() ? tr("Show that message") : QString());
    else
        m_callout->say(Tone::Info, idle.isEmpty() ? QString() : tr("%1.").arg(idle));
}

Page::Header GroupPage::header() const
{
    Header header {m_group.id()};
    if (!m_group.summary())
        return header;
    const GroupSummary& group = *m_group.summary();
    const GroupReading& reading = *group.lag.reading;
    const GroupTraits traits = traitsOf(reading.type);
    if (!reading.isRebalancing() || group.needsAttention)
        header.chips.append(
            {.text = VerdictText::headline(group), .tone = toneOf(group.severityAt(m_workspace.now()))});
    if (group.policy->kind != GroupPolicy::Usual)
        header.chips.append({.text = group.policy->kind == GroupPolicy::Batch ? tr("batch job") : tr("ignored")});
    // These come early, as a narrow window drops the last chips.
    if (traits.isQueue)
        header.chips.append({.text = tr("share group"),
                             .tip = tr("A queue: its workers share partitions, and acknowledge single records.")});
    if (traits.hasTasks)
        header.chips.append({.text = tr("Streams group"),
                             .tip = tr("The broker assigns the tasks of this Kafka Streams application.")});
    if (reading.state != GroupState::Unknown)
        header.chips.append({.text = LagText::state(reading),
                             .tone = reading.isRebalancing() ? Tone::Info : Tone::Muted,
                             .tip = tr("State: %1").arg(kafkaName(reading.state))});
    if (reading.epoch != NoEpoch)
        header.chips.append({.text = tr("epoch %1").arg(reading.epoch),
                             .tip = tr("The group epoch rises with each change of members or subscriptions. The "
                                       "members' targets are those of epoch %1.")
                                        .arg(reading.assignmentEpoch)});
    if (!traits.isQueue && !traits.hasTasks)
        header.chips.append(
            {.text = tr("%1 protocol").arg(LagText::protocol(reading)),
             .tip = traits.isAssignedByBroker ? tr("The broker assigns partitions (KIP-848).") : QString()});
    if (!reading.assignor->isEmpty())
        header.chips.append({.text = reading.assignor, .tip = tr("Assignor")});
    if (reading.coordinator != NoBroker)
        header.chips.append({.text = tr("coordinator %1").arg(reading.coordinator), .link = {Link::Brokers}});
    return header;
}

Hints GroupPage::hints() const
{
    Hints hints;
    hints.openGroups = {m_group.id()};
    return hints;
}
}
