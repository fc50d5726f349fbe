#include "messagesdialog.h"

#include "messageview.h"
#include "models/base/typedtimes.h"
#include "models/messages/messagetext.h"
#include "models/wording/figures.h"
#include "models/workspace/workspace.h"
#include "schemachoice.h"
#include "skipdialog.h"
#include "ui/theme/textsize.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/tableview.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QSplitter>
#include <QStackedWidget>

namespace groupscope {
namespace {
constexpr int MostSkipped = 10'000;
constexpr qint64 AfterAllOffsets = std::numeric_limits<qint64>::max();
}

MessagesDialog::MessagesDialog(const Workspace& workspace, QSettings& settings, const Place& place, QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_opening(place)
    , m_partition(place.partition)
    , m_jobs(workspace.source())
    , m_partitionBox(new QSpinBox)
    , m_goTo(new QLineEdit)
    , m_earlier(makeIconButton(u"back"_s, tr("Earlier messages")))
    , m_later(makeIconButton(u"forward"_s, tr("Later messages")))
    , m_searchText(makeFilterField(tr("Search keys, headers and values")))
    , m_searchRange(makeDropDown({{u"here"_s, tr("From this page on")},
                                  {u"hour"_s, tr("All partitions, last hour")},
                                  {u"day"_s, tr("All partitions, last day")},
                                  {u"all"_s, tr("The whole topic")}}))
    , m_banner(new Banner)
    , m_tables(new QStackedWidget)
    , m_pageView(new TableView(m_pageTable, tr("Messages")))
    , m_matchView(new TableView(m_matchTable, tr("Matches")))
    , m_message(new MessageView)
    , m_footer(new Label(Theme::Small, Tone::Muted))
    , m_inPlace(makeButton(tr("Show it among its neighbours")))
    , m_skip(makeButton(tr("Skip this message…")))
{
    auto* schema = new SchemaChoice(settings, workspace.clusterId(), place.partition.topic);
    QPushButton* close = makeButton(tr("Close"));
    QVBoxLayout* column = frameDialog(
        *this, tr("Messages"),
        {new Label(Theme::Title, Tone::Normal, tr("Messages of %1").arg(place.partition.topic)),
         new Label(Theme::Small, Tone::Muted, tr("Reading commits nothing, and nothing read is stored.")), schema},
        {m_footer, m_inPlace, m_skip, close});
    for (TableView* view : {m_pageView, m_matchView}) {
        view->setSelectionMode(QAbstractItemView::SingleSelection);
        m_tables->addWidget(view);
        connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &MessagesDialog::showSelected,
                Qt::QueuedConnection);
    }
    auto* card = new Card;
    card->body()->setContentsMargins(14, 4, 14, 8);
    card->body()->addWidget(m_tables);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setHandleWidth(8);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(card);
    splitter->addWidget(m_message);
    splitter->setSizes({5800, 4200});
    column->addLayout(makeControls());
    column->addWidget(m_banner);
    column->addWidget(splitter, 1);
    resize((parent->window()->size() * 0.94).boundedTo(px(1400, 900)).expandedTo(px(990, 600)));

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_skip, &QPushButton::clicked, this, &MessagesDialog::askToSkip);
    connect(m_inPlace, &QPushButton::clicked, this, [this] {
        if (const std::optional<Message> match = selected())
            goTo({.partition = {m_partition.topic, match->record.partition}, .offset = match->record.offset});
    });
    connect(m_matchView, &TableView::doubleClicked, m_inPlace, &QPushButton::click);
    connect(m_banner, &Banner::acted, this, [this] { std::invoke(std::function<void()>(m_bannerAction)); });
    connect(&workspace, &Workspace::ticked, this, &MessagesDialog::refreshCommits);
    connect(&m_jobs, &MessageJobs::progressed, this, [this](int percent, qint64 found) {
        say(Tone::Info, tr("Searching… %1%, with %2 found.").arg(percent).arg(Figures::whole(found)), tr("Stop"),
            [this] { m_jobs.stop(); });
    });
    connect(schema, &SchemaChoice::chosen, this, [this](const SchemaPtr& chosen, const QString& problem) {
        m_jobs.setValueSchema(chosen);
        m_schemaProblem = problem;
        m_suspects.clear();
        const std::optional<Message> kept = selected();
        m_paging ? load(Paging(m_paging), kept ? Count(kept->record.offset) : Count()) : goTo(m_opening);
    });
    m_pageView->setEmptyNotice({EmptyState::Loading, tr("Reading…")});
    m_pageView->setFocus();
    showSelected();
    schema->restore();
}

QLayout* MessagesDialog::makeControls()
{
    const TopicSummaryPtr topic = m_workspace.topics().value(m_partition.topic);
    m_partitionBox->setAccessibleName(tr("Partition"));
    m_partitionBox->setRange(0, std::max(m_partition.partition, topic ? int(topic->reading->logs.size()) - 1 : 0));
    m_partitionBox->setValue(m_partition.partition);
    m_goTo->setAccessibleName(tr("Go to an offset or a time"));
    m_goTo->setPlaceholderText(tr("Offset or time"));
    m_searchText->setPlaceholderText(tr("Search"));
    m_searchRange->setAccessibleName(tr("Where to search"));
    m_searchRange->setMinimumWidth(px(210));
    m_searchText->setMaximumWidth(QWIDGETSIZE_MAX);
    QPushButton* oldest = makeIconButton(u"previous"_s, tr("The oldest messages"));
    QPushButton* newest = makeIconButton(u"next"_s, tr("The newest messages"));
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    addStepper(*row, *m_partitionBox);
    row->addSpacing(12);
    for (QPushButton* button : {oldest, m_earlier, m_later, newest})
        row->addWidget(button);
    row->addWidget(m_goTo, 3);
    row->addSpacing(12);
    row->addWidget(m_searchText, 4);
    row->addWidget(m_searchRange);

    connect(m_partitionBox, &QSpinBox::valueChanged, this, [this](int number) {
        if (number != m_partition.partition)
            goTo(number == m_opening.partition.partition
                     ? m_opening
                     : Place {.partition = {m_partition.topic, number}, .time = m_opening.time});
    });
    connect(oldest, &QPushButton::clicked, this, [this] { goTo({.partition = m_partition, .offset = 0}); });
    connect(newest, &QPushButton::clicked, this, [this] { goTo({m_partition}); });
    connect(m_earlier, &QPushButton::clicked, this, [this] { turnPage(false); });
    connect(m_later, &QPushButton::clicked, this, [this] { turnPage(true); });
    connect(m_goTo, &QLineEdit::returnPressed, this, &MessagesDialog::goToTyped);
    connect(m_searchText, &QLineEdit::returnPressed, this, &MessagesDialog::search);
    return row;
}

void MessagesDialog::say(Tone tone, const QString& text, const QString& action, const std::function<void()>& act)
{
    m_banner->say(tone, text, action);
    m_bannerAction = act;
}

void MessagesDialog::goTo(const Place& place)
{
    // Until its page is in, a search must not begin at an offset of another partition.
    if (std::exchange(m_partition, place.partition) != place.partition)
        m_page.range = {};
    m_partitionBox->setValue(m_partition.partition);
    const auto paging = [place](MessageReader& reader) -> PageResult {
        if (!place.offset && !place.time)
            return reader.before(place.partition, AfterAllOffsets, MessageReader::Batch);
        const auto offset = place.time ? reader.offsetAt(place.partition, *place.time) : place.offset.value_or(0);
        if (!offset)
            return std::unexpected(offset.error());
        return (reader.*(place.isStuck ? &MessageReader::aroundCommit : &MessageReader::around))(place.partition,
                                                                                                 *offset);
    };
    load(paging, {});
}

void MessagesDialog::goToTyped()
{
    const QString text = m_goTo->text().trimmed();
    bool isNumber = false;
    const qint64 offset = QLocale().toLongLong(text, &isNumber);
    if (isNumber && offset >= 0 && offset <= m_page.log.end)
        return goTo({.partition = m_partition, .offset = offset});
    const auto time = TypedTimes::recentTime(text, m_workspace.liveNow());
    if (time)
        goTo({.partition = m_partition, .time = *time});
    else
        say(Tone::Warning, isNumber ? tr("This partition has no offset %1.").arg(text) : time.error());
}

void MessagesDialog::turnPage(bool forwards)
{
    const auto paging = [forwards, partition = m_partition, range = m_page.range](MessageReader& reader) {
        return forwards ? reader.from(partition, range.until, MessageReader::Batch)
                        : reader.before(partition, range.from, MessageReader::Batch);
    };
    load(paging, {});
}

void MessagesDialog::load(const Paging& paging, Count selected)
{
    m_paging = paging;
    m_pageTable.show({});
    m_pageView->setEmptyNotice({EmptyState::Loading, tr("Reading…")});
    m_tables->setCurrentWidget(m_pageView);
    m_earlier->setEnabled(false);
    m_later->setEnabled(false);
    say(Tone::Warning, m_schemaProblem);
    showSelected();
    m_jobs.start<MessagePage>(paging, [this, selected](const PageResult& page) { showPage(page, selected); });
}

void MessagesDialog::showPage(const PageResult& page, Count selected)
{
    m_page = page.value_or(MessagePage {{.fault = Fault::Failed}});
    refreshCommits();
    if (!page)
        return m_pageView->setEmptyNotice({EmptyState::Denied, tr("The messages cannot be read"), page.error()});
    const QString hint = MessageText::hint(m_page.messages);
    Count suspect;
    for (Message& message : m_page.messages) {
        if (message.suspicion != Suspicion::None) {
            m_suspects.insert(MessageModel::keyOf(message.record), message.suspicion);
            suspect = suspect.value_or(message.record.offset);
        }
        message.suspicion = m_suspects.value(MessageModel::keyOf(message.record));
    }
    m_pageTable.show(m_page.messages);
    const QString nothingAhead = MessageText::whyNothingFollows(m_page);
    m_pageView->setEmptyNotice({EmptyState::Empty, tr("No message is here"), nothingAhead});
    m_earlier->setEnabled(m_page.range.from > m_page.log.start);
    m_later->setEnabled(!m_page.messages.isEmpty() && m_page.range.until < m_page.log.end);
    if (m_schemaProblem.isEmpty() && !m_page.messages.isEmpty()) {
        say(suspect ? Tone::Warning : Tone::Info,
            suspect ? hint
                : !nothingAhead.isEmpty() || !m_page.wasCompared
                ? nothingAhead
                : tr("No record in the batch after the commit differs from its neighbours."));
    }
    const qint64 wanted = selected.value_or(suspect.value_or(m_page.anchor));
    const auto found
        = std::ranges::find_if(m_page.messages, [wanted](const Message& one) { return one.record.offset >= wanted; });
    if (!m_page.messages.isEmpty()) {
        m_pageView->selectKey(
            MessageModel::keyOf((found == m_page.messages.end() ? m_page.messages.last() : *found).record));
        m_pageView->scrollTo(m_pageView->currentIndex(), QAbstractItemView::PositionAtCenter);
    }
    refreshCommits();
}

void MessagesDialog::search()
{
    const QString text = m_searchText->text();
    if (text.isEmpty())
        return;
    const QString where = chosenIn(*m_searchRange);
    const std::optional<Time> since
        = where == "all"_L1 ? std::nullopt : std::optional(m_workspace.liveNow() - (where == "day"_L1 ? 24h : 1h));
    const auto work = [=, partition = m_partition, from = m_page.range.from,
                       report = m_jobs.reporter()](MessageReader& reader) -> MessageJobs::Result<MessageSearch> {
        const auto ranges
            = where == "here"_L1 ? reader.rangeFrom(partition, from) : reader.rangesSince(partition.topic, since);
        if (!ranges)
            return std::unexpected(ranges.error());
        return MessageSearch::run(
            reader, partition.topic, *ranges, text, MessageSearch::MostMatches,
            [&report](const MessageSearch& search) { report(search.percent, search.matches.size()); });
    };
    m_matchTable.show({});
    m_matchView->setEmptyNotice({EmptyState::Loading, tr("Searching…")});
    m_tables->setCurrentWidget(m_matchView);
    emit m_jobs.progressed(0, 0);
    showSelected();
    m_jobs.start<MessageSearch>(work, [this](const auto& search) {
        showMatches(search ? *search : MessageSearch {.problem = search.error()});
    });
}

void MessagesDialog::showMatches(const MessageSearch& search)
{
    m_matchTable.show(search.matches);
    m_matchView->setEmptyNotice({EmptyState::Empty, tr("Nothing was found")});
    m_matchView->selectRow(0);
    say(search.problem.isEmpty() && search.undecoded == 0 ? Tone::Info : Tone::Warning, MessageText::outcome(search),
        tr("Back to the messages"), [this] { m_paging ? load(Paging(m_paging), {}) : goTo(m_opening); });
}

bool MessagesDialog::showsMatches() const
{
    return m_tables->currentWidget() == m_matchView;
}

std::optional<Message> MessagesDialog::selected() const
{
    const QList<int> rows = (showsMatches() ? m_matchView : m_pageView)->rows(false);
    return rows.isEmpty() ? std::nullopt
                          : std::optional((showsMatches() ? m_matchTable : m_pageTable).row(rows.first()));
}

Count MessagesDialog::commit() const
{
    const GroupSummaryPtr group = m_workspace.liveGroups().value(m_opening.group);
    const GroupTopic* topic = group ? group->lag.reading->topic(m_partition.topic) : nullptr;
    const Commit commit = topic ? topic->commits.value(m_partition.partition) : Commit();
    return commit.exists() ? Count(commit.offset()) : Count();
}

void MessagesDialog::showSelected()
{
    const std::optional<Message> message = selected();
    m_message->present(message);
    m_inPlace->setVisible(message && showsMatches());
    offerSkip();
}

void MessagesDialog::offerSkip()
{
    const std::optional<Message> message = selected();
    m_skip->setVisible(message && !showsMatches() && commit() && message->record.offset >= commit());
}

void MessagesDialog::refreshCommits()
{
    offerSkip();
    const MessageModel::Commits commits = MessageModel::commitsOn(m_workspace, m_partition);
    m_pageTable.markCommits(commits, m_page.range.from > m_page.log.start ? m_page.range.from : 0);
    m_footer->setText(m_page.log.isKnown() && !showsMatches() ? MessageText::extent(m_page, commits) : QString());
}

void MessagesDialog::askToSkip()
{
    const std::optional<Message> last = selected();
    const Count from = commit();
    if (!last || !from || *from > last->record.offset)
        return offerSkip();
    const auto work = [partition = m_partition, from = *from, until = last->record.offset + 1](MessageReader& reader) {
        return reader.from(partition, from, MostSkipped, until);
    };
    m_jobs.start<MessagePage>(work, [this, from = *from, target = last->record.offset + 1](const PageResult& page) {
        if (!page || page->messages.isEmpty())
            return say(Tone::Warning, page ? tr("That message is no longer in the log.") : page.error());
        if (page->range.until != target)
            return say(Tone::Warning,
                       tr("Too much lies between the commit and this message to list it. Reset the partition to offset "
                          "%1 instead.")
                           .arg(target));
        QList<Message> skipped = page->messages;
        for (Message& message : skipped)
            message.suspicion = m_suspects.value(MessageModel::keyOf(message.record));
        auto* dialog = new SkipDialog(m_opening.group, m_partition.topic, skipped, page->range, this);
        connect(dialog, &QDialog::accepted, this, [=, this] {
            accept();
            emit skipRequested(m_opening.group, m_partition, from, target);
        });
        dialog->open();
    });
}
}
