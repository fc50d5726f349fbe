#include "alertsdialog.h"

#include "models/export/texttable.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/tableview.h"
#include "watchforms.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPointer>
#include <QStackedWidget>

namespace groupscope {
namespace {
QLabel* makeRemark(const QString& text)
{
    QLabel* remark = makeParagraph(text);
    remark->setForegroundRole(QPalette::PlaceholderText);
    return remark;
}
}

AlertsDialog::AlertsDialog(OpenClusters& clusters, AlertService& alerts, Tab tab, QWidget* parent)
    : QDialog(parent)
    , m_clusters(clusters)
    , m_alerts(alerts)
    , m_log(alerts)
    , m_problem(new Banner)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Alerts"));
    auto* tabs = new Choice({tr("Log"), tr("Pins"), tr("Rules"), tr("Thresholds"), tr("Delivery")}, "tab");
    auto* panes = new QStackedWidget;
    panes->addWidget(makeLog());
    panes->addWidget(makeList(&WatchSettings::pins, Pin(), tr("Pins"),
                              tr("Pinned groups are on the wallboard, and are watched whichever cluster is open.")));
    panes->addWidget(
        makeList(&WatchSettings::rules, AlertRule {.holdFor = 5min}, tr("Rules"),
                 tr("A pinned group, or its cluster, that cannot be read is an alert whatever the rules say.")));
    panes->addWidget(
        makeList(&WatchSettings::policies, GroupPolicy(), tr("Thresholds"),
                 tr("Groups to ignore, batch jobs, and groups with thresholds of their own, on every cluster.")));
    panes->addWidget(makeDelivery());
    QPushButton* close = makeButton(tr("Close"));
    auto* top = new QHBoxLayout;
    top->addWidget(new Label(Theme::Title, Tone::Normal, tr("Alerts")));
    top->addSpacing(24);
    top->addWidget(tabs);
    top->addStretch();
    top->addWidget(close);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(Theme::Margin, Theme::Gap, Theme::Margin, Theme::Margin);
    column->setSpacing(Theme::Gap);
    column->addLayout(top);
    column->addWidget(m_problem);
    column->addWidget(panes, 1);
    resize(940, 540);

    const auto refresh = [this] {
        m_log.refresh();
        m_problem->say(Tone::Warning, m_alerts.problem(),
                       m_alerts.unseenFailure().isEmpty() ? QString() : tr("Dismiss"));
    };
    refresh();
    tabs->choose(tab);
    panes->setCurrentIndex(tab);
    setFocus();
    connect(&alerts, &AlertService::changed, this, refresh);
    connect(m_problem, &Banner::acted, &alerts, &AlertService::dismissFailure);
    connect(tabs, &Choice::picked, panes, &QStackedWidget::setCurrentIndex);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
}

QWidget* AlertsDialog::makeLog()
{
    auto* view = new TableView(m_log, tr("Past alerts"));
    view->setEmptyNotice(
        {EmptyState::AllWell, tr("No alert has fired"), tr("Pin a group, and the rules apply to it.")});
    for (const auto& [text, length] : {std::pair(tr("Snooze for an hour"), 1h),
                                       std::pair(tr("Snooze for 12 hours"), 12h), std::pair(tr("End the snooze"), 0h)})
        view->addRowAction(text, [this, length](int row) { m_alerts.snooze(m_log.row(row).subject, length); });
    connect(view, &TableView::linkActivated, this, [this, view](const Link& link) {
        emit openRequested(m_log.row(view->currentIndex().row()).subject.connection, link);
        accept();
    });
    QPushButton* snooze = makeToggle(tr("Snooze all for an hour"));
    snooze->setChecked(m_alerts.tracker().isSnoozed({}, m_clusters.now()));
    connect(snooze, &QPushButton::clicked, this, [this](bool isOn) { m_alerts.snooze({}, 1h * isOn); });
    auto* card = new Card;
    card->header()->addWidget(makeRemark(tr("A group's name opens it at that moment. A row's menu snoozes it.")), 1);
    card->header()->addWidget(snooze);
    card->body()->addWidget(view);
    return card;
}

template<typename Entry>
QWidget* AlertsDialog::makeList(QList<Entry> WatchSettings::* entries, const Entry& fresh, const QString& name,
                                const QString& explanation)
{
    auto* list = new QListWidget;
    list->setAccessibleName(name);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* none = new EmptyState;
    none->say({EmptyState::Empty, tr("None yet")});
    QPushButton* add = makeButton(tr("Add…"), "primary");
    QPushButton* edit = makeButton(tr("Edit…"));
    QPushButton* remove = makeButton(tr("Remove"));
    auto* card = new Card;
    card->header()->addWidget(makeRemark(explanation), 1);
    for (QPushButton* button : {remove, edit, add})
        card->header()->addWidget(button);
    card->body()->addWidget(list, 1);
    card->body()->addWidget(none, 1);

    const auto fill = [=, this] {
        const int row = list->currentRow();
        list->clear();
        for (const Entry& entry : m_clusters.settings().*entries)
            (new QListWidgetItem(printable(WatchForms::sentence(entry)), list))->setSizeHint({0, 34});
        list->setCurrentRow(std::min(std::max(row, 0), list->count() - 1));
        list->setHidden(list->count() == 0);
        none->setHidden(list->count() > 0);
        edit->setEnabled(list->count() > 0);
        remove->setEnabled(list->count() > 0);
    };
    const auto chosen = [=, this] { return (m_clusters.settings().*entries).value(list->currentRow()); };
    fill();
    connect(&m_alerts, &AlertService::changed, list, fill);
    connect(add, &QPushButton::clicked, this, [this, fresh] { WatchForms::edit(m_clusters, fresh, this); });
    connect(edit, &QPushButton::clicked, this, [this, chosen] { WatchForms::edit(m_clusters, chosen(), this); });
    connect(list, &QListWidget::activated, edit, &QPushButton::click);
    connect(remove, &QPushButton::clicked, this, [=, this] {
        m_clusters.change([entries, gone = chosen()](WatchSettings& settings) { (settings.*entries).removeOne(gone); });
    });
    return card;
}

QWidget* AlertsDialog::makeDelivery()
{
    auto* desktop = new Choice({tr("On"), tr("Off")}, "pill");
    desktop->choose(!m_clusters.settings().notifiesDesktop);
    connect(desktop, &Choice::picked, this, [this](int chosen) {
        m_clusters.change([chosen](WatchSettings& settings) { settings.notifiesDesktop = chosen == 0; });
    });

    auto* address = new QLineEdit;
    address->setAccessibleName(tr("Webhook address"));
    address->setEchoMode(QLineEdit::Password);
    QPushButton* save = makeButton(tr("Save"), "primary");
    QPushButton* test = makeButton(tr("Send a test"));
    QPushButton* remove = makeButton(tr("Remove"));
    auto* outcome = new Banner;
    const auto refresh = [=, this] {
        const bool isSet = m_alerts.webhook().hasAddress();
        address->setPlaceholderText(isSet ? tr("An address is set. Paste another to replace it.") : tr("https://…"));
        save->setEnabled(!address->text().trimmed().isEmpty());
        test->setEnabled(isSet);
        remove->setEnabled(m_clusters.settings().hasWebhook);
    };
    const auto store = [=, this](const QString& text) {
        const auto stored = m_alerts.setWebhook(text);
        outcome->say(Tone::Bad, stored ? QString() : stored.error());
        if (stored)
            address->clear();
    };
    refresh();
    connect(&m_alerts, &AlertService::changed, address, refresh);
    connect(address, &QLineEdit::textChanged, this, refresh);
    connect(address, &QLineEdit::returnPressed, save, &QPushButton::click);
    connect(save, &QPushButton::clicked, this, [=] { store(address->text()); });
    connect(remove, &QPushButton::clicked, this, [=] { store({}); });
    connect(test, &QPushButton::clicked, this, [=, this] {
        outcome->say(Tone::Info, tr("Sending…"));
        m_alerts.webhook().postTest([shown = QPointer(outcome)](const SendResult& result) {
            if (shown)
                shown->say(result.problem.isEmpty() ? Tone::Good : Tone::Bad,
                           result.problem.isEmpty() ? tr("Delivered.") : result.problem);
        });
    });

    auto* row = new QHBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*> {address, save, test, remove})
        row->addWidget(widget);
    auto* card = new Card(tr("Desktop notifications"));
    card->body()->addWidget(desktop);
    card->body()->addSpacing(Theme::Gap);
    card->body()->addWidget(new Label(Theme::Strong, Tone::Normal, tr("Webhook")));
    card->body()->addWidget(makeRemark(tr("Each notice is posted as JSON that Slack accepts. The address is kept in "
                                          "the system's keychain, and never shown again.")));
    card->body()->addLayout(row);
    card->body()->addWidget(outcome);
    card->body()->addStretch();
    return card;
}
}
