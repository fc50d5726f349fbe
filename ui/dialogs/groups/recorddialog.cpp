#include "recorddialog.h"

#include "models/export/recordtext.h"
#include "models/export/texttable.h"
#include "models/wording/figures.h"
#include "models/workspace/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QListWidget>
#include <QPlainTextEdit>

namespace groupscope {
namespace {
constexpr int RecordsShown = 8;

QPlainTextEdit* makeReader(const QString& name)
{
    auto* reader = new QPlainTextEdit;
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(13);
    reader->setFont(font);
    reader->setReadOnly(true);
    reader->setAccessibleName(name);
    reader->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    reader->setTabChangesFocus(true);
    return reader;
}

/// A key or a header, on one line.
QString briefly(const Record::Bytes& bytes)
{
    constexpr qsizetype Longest = 300;
    const RecordText shown = RecordText::of(bytes);
    const QString text = shown.form == RecordText::Hex
        ? "0x"_L1 + QString::fromLatin1(bytes.start.left(Longest).toHex())
        : RecordText::of(bytes, RecordText::Text).text;
    const bool isPlain = !text.isEmpty() && text.size() <= Longest && !shown.note.contains(u',');
    return isPlain
        ? printable(text)
        : u"%1 (%2)"_s.arg(printable(text.left(Longest)) + (text.size() > Longest ? u"…"_s : QString()), shown.note)
              .trimmed();
}
}

RecordDialog::RecordDialog(Workspace& workspace, const TopicPartition& partition, qint64 offset, QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_query {partition, offset, RecordsShown}
    , m_notice(new EmptyState)
    , m_content(new QWidget)
    , m_list(new QListWidget)
    , m_facts(makeReader(tr("Time, key and headers")))
    , m_note(new Label(Theme::Small, Tone::Muted))
    , m_forms(new Choice({tr("Text"), tr("JSON"), tr("Hex")}, "pill"))
    , m_value(makeReader(tr("Value")))
    , m_footer(new Label(Theme::Small, Tone::Muted, tr("Reading here commits nothing, and nothing read is stored.")))
    , m_skip(makeButton(tr("Skip this message…")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Messages"));
    m_list->setAccessibleName(tr("Offsets"));
    m_list->setFixedWidth(190);
    m_facts->setFixedHeight(96);
    auto* facts = new Card;
    facts->body()->addWidget(m_facts);
    auto* value = new Card(tr("Value"));
    value->header()->addWidget(m_note, 1);
    value->header()->addWidget(m_forms);
    value->body()->addWidget(m_value);
    auto* right = new QVBoxLayout;
    right->addWidget(facts);
    right->addWidget(value, 1);
    auto* row = new QHBoxLayout(m_content);
    row->setContentsMargins({});
    row->addWidget(m_list);
    row->addLayout(right, 1);

    QPushButton* close = makeButton(tr("Close"));
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_footer, 1);
    bottom->addWidget(m_skip);
    bottom->addWidget(close);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(Theme::Margin, Theme::Gap, Theme::Margin, Theme::Gap);
    column->setSpacing(Theme::Gap);
    column->addWidget(new Label(Theme::Title, Tone::Normal,
                                tr("%1 from offset %2").arg(Figures::partition(partition), Figures::whole(offset))));
    column->addWidget(m_notice, 1);
    column->addWidget(m_content, 1);
    column->addLayout(bottom);
    resize(920, 560);

    m_content->hide();
    m_skip->hide();
    connect(m_skip, &QPushButton::clicked, this, [this] {
        accept();
        emit skipRequested(m_records.first().offset + 1);
    });
    m_notice->say({EmptyState::Loading, tr("Reading…")});
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_forms, &Choice::picked, this, &RecordDialog::showRecord);
    connect(m_list, &QListWidget::currentRowChanged, this, [this] {
        m_forms->choose(-1);
        showRecord();
    });
    connect(&workspace.source(), &Source::recordsRead, this, &RecordDialog::take);
    workspace.source().readRecords(m_query);
}

void RecordDialog::take(const RecordAnswer& answer)
{
    if (answer.query != m_query || !m_records.isEmpty())
        return;
    m_records = answer.records;
    if (m_records.isEmpty()) {
        if (answer.fault != Fault::None) {
            return m_notice->say({answer.fault == Fault::NotAuthorised ? EmptyState::Denied : EmptyState::Disconnected,
                                  tr("The message cannot be read"), answer.problem});
        }
        const TopicHistory topic = m_workspace.history().topic(m_query.partition.topic, Time::max());
        const LogSpan log = topic.empty() ? LogSpan() : topic.back().reading->log(m_query.partition.partition);
        if (log.undecided > 0 && answer.end < log.end) {
            return m_notice->say({EmptyState::Empty, tr("An open transaction holds the messages back"),
                                  tr("%1 offsets from %2 on cannot be delivered until their producer commits or "
                                     "aborts, or its transaction.timeout.ms runs out.")
                                      .arg(Figures::whole(log.undecided), Figures::whole(log.stable()))});
        }
        return m_notice->say({EmptyState::Empty, tr("No message can be delivered"),
                              tr("What lies past this offset, if anything, is transaction markers, aborted "
                                 "records or an open transaction.")});
    }
    for (const Record& record : std::as_const(m_records)) {
        const QString offset = Figures::whole(record.offset);
        (new QListWidgetItem(m_list->count() == 0 ? tr("%1 (next)").arg(offset) : offset, m_list))
            ->setSizeHint({0, 32});
    }
    if (!answer.problem.isEmpty())
        m_footer->setText(answer.problem);
    m_notice->hide();
    m_content->show();
    m_list->setCurrentRow(0);
    m_list->setFocus();
}

void RecordDialog::showRecord()
{
    const Record& record = m_records.at(m_list->currentRow());
    m_skip->setVisible(m_list->currentRow() == 0);
    QStringList facts {
        tr("Time\t%1")
            .arg(record.stamp ? toDateTime(*record.stamp).toString(u"yyyy-MM-dd HH:mm:ss.zzz t"_s) : tr("none")),
        tr("Key\t%1").arg(briefly(record.key))};
    for (const auto& [name, bytes] : record.headers)
        facts.append(tr("Header\t%1: %2").arg(printable(name.left(200)), briefly(bytes)));
    m_facts->setPlainText(facts.join(u'\n'));
    const RecordText value = RecordText::of(
        record.value, m_forms->chosen() < 0 ? std::nullopt : std::optional(RecordText::Form(m_forms->chosen())));
    m_forms->choose(value.form);
    m_note->setText(value.note);
    m_value->setPlainText(value.text);
}
}
