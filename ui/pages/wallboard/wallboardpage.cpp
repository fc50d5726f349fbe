#include "wallboardpage.h"

#include "models/wording/figures.h"
#include "ui/dialogs/alerts/alertsdialog.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "wallboardview.h"

#include <QBoxLayout>
#include <QSettings>
#include <QShortcut>

namespace {
constexpr std::array<Duration, 4> HeatSpans {1h, 6h, 24h, 168h};
constexpr const char* FullScreenKey = "wallboard/fullScreen";
constexpr const char* SpanKey = "wallboard/span";
}

WallboardPage::WallboardPage(Workspace& workspace, OpenClusters& desk)
    : Page(workspace)
    , m_desk(desk)
    , m_content(new QWidget)
    , m_board(new WallboardView(desk))
    , m_clock(new Label(Theme::Figure))
    , m_remark(new Label(Theme::Small, Tone::Muted))
    , m_problem(new Banner)
    , m_alerts(makeButton({}))
    , m_fullScreen(makeButton(tr("Full screen")))
{
    desk.watchPinned();
    auto* spans = new Choice({tr("1 h"), tr("6 h"), tr("24 h"), tr("7 d")}, "pill");
    QPushButton* pins = makeButton(tr("Pins…"));
    auto* row = new QHBoxLayout;
    row->addWidget(m_clock);
    row->addSpacing(6);
    row->addWidget(m_remark, 1);
    for (QWidget* widget : std::initializer_list<QWidget*> {spans, pins, m_alerts, m_fullScreen})
        row->addWidget(widget);
    auto* content = new QVBoxLayout(m_content);
    content->setContentsMargins({});
    content->addLayout(row);
    content->addWidget(m_problem);
    content->addWidget(m_board, 1);
    column()->addWidget(m_content);

    connect(m_board, &WallboardView::refreshed, this, &WallboardPage::refreshFrame);
    connect(m_board, &WallboardView::openRequested, this, [this](const QString& connection, const Link& link) {
        if (isOnFullScreen())
            m_fullScreen->click();
        emit m_desk.openRequested(connection, link);
    });
    connect(m_problem, &Banner::acted, &desk, &OpenClusters::dismissFailure);
    connect(spans, &Choice::picked, this, [this](int span) {
        m_desk.store().setValue(SpanKey, span);
        m_board->setSpan(HeatSpans.at(span));
    });
    connect(pins, &QPushButton::clicked, this,
            [this] { (new AlertsDialog(m_desk, AlertsDialog::PinsTab, m_content))->open(); });
    connect(m_alerts, &QPushButton::clicked, this,
            [this] { (new AlertsDialog(m_desk, AlertsDialog::LogTab, m_content))->open(); });
    connect(m_fullScreen, &QPushButton::clicked, this,
            [this] { toggleFullScreen(m_content, tr("Groupscope wallboard")); });
    (new QShortcut(Qt::Key_F5, m_content, m_fullScreen, &QPushButton::click))->setKeys({Qt::Key_F5, Qt::Key_F11});
    spans->choose(std::clamp(desk.store().value(SpanKey, 1).toInt(), 0, int(HeatSpans.size()) - 1));
    m_board->setSpan(HeatSpans.at(spans->chosen()));
}

bool WallboardPage::wasFullScreen(const OpenClusters& desk)
{
    return desk.isAlerting() && desk.store().value(FullScreenKey).toBool();
}

void WallboardPage::showEvent(QShowEvent*)
{
    if (wasFullScreen(m_desk) && !isOnFullScreen())
        QTimer::singleShot(0, m_fullScreen, &QPushButton::click);
}

void WallboardPage::fullScreenChanged(bool isFull)
{
    m_desk.store().setValue(FullScreenKey, isFull);
    m_fullScreen->setText(isFull ? tr("Leave") : tr("Full screen"));
}

bool WallboardPage::hasItsData() const
{
    m_board->refresh();
    return std::ranges::none_of(m_desk.clusters().keys(), [this](const QString& connection) {
        return m_desk.watchedCluster(connection).isPending;
    });
}

void WallboardPage::refreshFrame()
{
    // A clock that ticks shows that the picture is not a frozen one.
    m_clock->setText(Figures::clock(m_desk.now(), m_desk.now()));
    m_clock->setZoom(m_board->boardLayout().scale);
    m_clock->setMinimumWidth(int(92 * m_board->boardLayout().scale));
    m_remark->setText(m_board->board().hasPins ? QString() : tr("Nothing is pinned yet."));
    const qsizetype firing = m_desk.tracker().firing();
    m_alerts->setText(firing > 0 ? tr("Alerts (%1)…").arg(firing) : tr("Alerts…"));
    m_problem->say(Tone::Warning, m_desk.problem(), m_desk.unseenFailure().isEmpty() ? QString() : tr("Dismiss"));
}
