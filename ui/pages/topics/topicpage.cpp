#include "topicpage.h"

#include "models/items/topicmodel.h"
#include "models/presentation/cells.h"
#include "models/wording/figures.h"
#include "models/workspace/coverage.h"
#include "ui/dialogs/messages/messagesdialog.h"
#include "ui/dialogs/messages/topkeysdialog.h"
#include "ui/theme/textsize.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/tableview.h"
#include "ui/widgets/tiles.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace groupscope {
TopicPage::TopicPage(Workspace& workspace, QSettings& settingsFile)
    : Page(workspace)
    , m_readers(workspace)
    , m_logs(TopicPartitionModel::OneTopic)
    , m_tiles(new Tiles({tr("Written"), tr("Skew"), tr("Retained"), tr("Partitions")}))
    , m_settings(makeParagraph())
    , m_readerNote(new Label(Theme::Small, Tone::Muted))
    , m_readerView(makeTable(m_readers, tr("Groups that read the topic")))
    , m_logView(makeTable(m_logs, tr("Partitions of the topic")))
{
    auto* readers = new Card(tr("Groups on this log"));
    readers->header()->addStretch();
    readers->header()->addWidget(m_readerNote);
    readers->body()->addWidget(m_readerView);
    auto* logs = new Card(tr("Partitions"));
    logs->header()->addWidget(new Label(Theme::Small, Tone::Muted, tr("Select one to see the groups on it alone.")));
    logs->header()->addStretch();
    if (!workspace.isRecording()) {
        const auto showMessages = [this, &settingsFile](int row) {
            const TopicPartition partition {m_name, row < 0 ? 0 : m_logs.row(row).key.partition};
            (new MessagesDialog(m_workspace, settingsFile, {.partition = partition, .time = m_workspace.playhead()},
                                this))
                ->open();
        };
        QPushButton* messages = makeButton(tr("Messages…"), "link");
        logs->header()->addWidget(messages);
        connect(messages, &QPushButton::clicked, this,
                [this, showMessages] { showMessages(m_logView->rows(false).value(0, -1)); });
        m_logView->addRowAction(tr("Show its messages"), showMessages);
        m_logView->addRowAction(tr("Sample its top keys"),
                                [this](int row) { showTopKeys(m_workspace.source(), m_logs.row(row).key, this); });
    }
    logs->body()->addWidget(m_logView, 1);
    logs->body()->addWidget(m_settings);
    m_settings->setForegroundRole(QPalette::PlaceholderText);
    TextSize::follow(this, [this] { m_settings->setFont(TextSize::font(Theme::Small)); });
    m_logView->setSelectionMode(QAbstractItemView::ExtendedSelection);
    column()->addWidget(m_tiles);
    column()->addWidget(readers);
    column()->addWidget(logs, 1);
    connect(m_logView->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TopicPage::refreshReaders,
            Qt::QueuedConnection);
}

void TopicPage::open(const Link& link)
{
    m_name = link.name;
    m_logView->clearSelection();
}

bool TopicPage::hasItsData() const
{
    const bool isPast = m_workspace.playhead() || m_workspace.isRecording();
    return Page::hasItsData() && (isPast || !m_workspace.history().topic(m_name, m_workspace.now()).empty());
}

void TopicPage::refresh()
{
    m_topic = m_workspace.topics().value(m_name);
    if (!m_topic && !hasItsData())
        return setNotice(EmptyState::Content {EmptyState::Loading, tr("Reading the topic…")});
    const TopicHistory past = m_workspace.history().topic(m_name, m_workspace.now());
    if (!m_topic && (m_workspace.playhead() || past.empty() || !past.back().reading->isGone()))
        return setNotice(unloadedOr({EmptyState::Empty, tr("Nothing is known of the topic at this time")}));
    if (!m_topic) {
        return setNotice(EmptyState::Content {EmptyState::Empty, tr("No such topic"),
                                              tr("This cluster has no topic named \"%1\".").arg(m_name),
                                              tr("Go to the overview")});
    }
    const TopicReading& reading = *m_topic->reading;
    if (reading.fault == Fault::NotAuthorised)
        return setNotice(EmptyState::Content {EmptyState::Denied, tr("Not authorised"),
                                              tr("Your login needs the Describe right on this topic.")});
    setNotice({});

    m_logs.setTopics({m_topic});
    m_logView->setEmptyNotice({EmptyState::Disconnected, tr("The partitions cannot be read")});
    m_tiles->set(0, TopicModel::written(*m_topic), tr("offsets, over the last minute"));
    const auto busiest = std::ranges::max_element(m_topic->partitionRates);
    m_tiles->set(1, TopicModel::skew(*m_topic),
                 m_topic->skew ? tr("busiest: partition %1").arg(busiest - m_topic->partitionRates.begin())
                               : QString());
    m_tiles->set(2, TopicModel::retained(*m_topic),
                 m_topic->bytes ? tr("offsets, in %1").arg(Figures::bytes(*m_topic->bytes))
                                : tr("offsets from start to end"));
    m_tiles->set(3, Cells::number(reading.fault == Fault::None ? Count(reading.logs.size()) : Count()),
                 reading.partitions.isEmpty() || reading.partitions.first().replicas.isEmpty()
                     ? QString()
                     : tr("replication factor %1").arg(reading.partitions.first().replicas.size()));
    if (const QString settings = describeSettings(reading.settings); settings != m_settings->text())
        m_settings->setText(settings);
    refreshReaders();
}

void TopicPage::refreshReaders()
{
    const QModelIndexList selected = m_logView->selectionModel()->selectedRows();
    const std::optional<int> partition
        = selected.size() == 1 ? std::optional(m_logs.row(selected.first().row()).key.partition) : std::nullopt;
    m_readers.refresh(m_name, partition);
    m_readerView->setEmptyNotice(
        loadingOr({EmptyState::Empty,
                   knowsEveryGroup(m_workspace) ? tr("No group has a commit or an assignment here")
                                                : tr("No group is known to have a commit or an assignment here")}));
    const int rows = std::clamp(m_readers.rowCount(), 1, std::max(3, height() / 130));
    m_readerView->setFixedHeight(m_readerView->heightForRows(rows) + 8 * (m_readers.rowCount() == 0));
    const QString window = Figures::whole(m_readers.barWindow());
    m_readerNote->setText(m_readers.rowCount() == 0 ? QString()
                              : partition ? tr("The last %1 offsets of partition %2").arg(window).arg(*partition)
                                          : tr("The last %1 offsets of all partitions together").arg(window));
}

QString TopicPage::describeSettings(const TopicSettings& settings)
{
    if (settings.values.isEmpty())
        return tr("The topic's settings cannot be read: %1").arg(settings.problem);
    QStringList parts;
    for (const auto& [key, value] : settings.values.asKeyValueRange()) {
        const bool isDuration = key.endsWith(".ms"_L1);
        const bool isAmount = isDuration || key.endsWith(".bytes"_L1);
        const qint64 number = value.toLongLong();
        const QString shown = !isAmount ? value
            : number < 0                ? tr("no limit")
            : isDuration                ? Figures::span(Duration(number))
                                        : Figures::bytes(number);
        // Lines break between settings, never inside one.
        parts.append(tr("%1: %2").arg(key, shown).replace(u' ', QChar::Nbsp));
    }
    return parts.join(u"  ·  ");
}

Page::Header TopicPage::header() const
{
    Header header {m_name};
    if (!m_topic)
        return header;
    Cell health = TopicModel::health(m_workspace, *m_topic);
    health.tone = health.tone == Tone::Muted && isWatched(m_workspace) ? Tone::Good : health.tone;
    header.chips.append(health);
    if (m_topic->reading->settings->isCompacted())
        header.chips.append({.text = tr("compacted")});
    if (m_topic->reading->internal)
        header.chips.append({.text = tr("internal")});
    if (const QString role = TopicModel::roles(m_workspace).value(m_name); !role.isEmpty())
        header.chips.append({.text = role, .tip = tr("A Streams application has made this topic for itself.")});
    if (!m_topic->reading->id->isEmpty())
        header.chips.append({.text = tr("id %1").arg(m_topic->reading->id)});
    return header;
}

Hints TopicPage::hints() const
{
    Hints hints;
    hints.openTopics = {m_name};
    hints.visibleGroups = visibleKeys(*m_readerView, m_readers);
    return hints;
}
}
