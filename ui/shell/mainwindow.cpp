#include "mainwindow.h"

#include "ui/connect/connectdialog.h"
#include "ui/parts/drawing.h"
#include "workspaceview.h"

#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QShortcut>

using namespace Qt::StringLiterals;

namespace {
const std::array PageNames {u""_s, u"overview"_s, u"groups"_s, u"topics"_s, u"brokers"_s, u"group"_s, u"topic"_s};

QString connectionKey(const std::optional<Profile>& profile)
{
    return profile ? profile->bootstrapServers : QString();
}
}

MainWindow::MainWindow(QSettings& settings, SourceFactory makeSource)
    : m_settings(settings)
    , m_store(settings)
    , m_makeSource(std::move(makeSource))
    , m_connections(new QMenu(this))
{
    setMinimumSize(1024, 640);
    resize(1440, 900);
    setWindowIcon(QIcon(u":/icons/groupscope.svg"_s));
    connect(m_connections, &QMenu::aboutToShow, this, &MainWindow::fillConnectionMenu);
    new QShortcut(Qt::CTRL | Qt::Key_N, this, [this] { editConnection({}); });
    new QShortcut(Qt::CTRL | Qt::Key_Q, this, [this] { close(); });
}

MainWindow::~MainWindow()
{
    delete m_view; // Before the workspace that it shows.
}

void MainWindow::restoreLook()
{
    if (!restoreGeometry(m_settings.value("window/geometry").toByteArray()))
        resize(size().boundedTo(screen()->availableSize()));
}

std::optional<Profile> MainWindow::lastProfile() const
{
    return m_store.find(m_settings.value("window/profile").toString());
}

Link MainWindow::lastPlace() const
{
    const auto* name = std::ranges::find(PageNames, m_settings.value("window/page").toString());
    const auto page = name == PageNames.end() ? Link::None : Link::Page(name - PageNames.begin());
    const bool isOfOtherCluster
        = page >= Link::Group && m_settings.value("window/servers").toString() != connectionKey(m_profile);
    if (page == Link::None || isOfOtherCluster)
        return {Link::Overview};
    return {page, m_settings.value("window/name").toString()};
}

void MainWindow::connectTo(const std::optional<Profile>& profile, const Link& place)
{
    delete m_view;
    m_profile = profile;
    m_workspace = std::make_unique<Workspace>(m_makeSource(profile), profile ? &m_store : nullptr);
    m_view = new WorkspaceView(*m_workspace, profile, m_connections);
    setCentralWidget(m_view);
    // Qt reads [*] in a title as a placeholder.
    setWindowTitle(
        tr("%1 – Groupscope").arg(profile ? profile->title().replace("[*]"_L1, "[*][*]"_L1) : tr("Demo (simulated)")));
    connect(m_view, &WorkspaceView::editRequested, this, [this] { editConnection(m_profile.value_or(Profile())); });
    connect(m_view, &WorkspaceView::themeToggled, this, [this] {
        Theme::apply(!Theme::current().isDark);
        m_settings.setValue("window/dark", Theme::current().isDark);
    });
    m_view->navigate(place ? place : lastPlace());
    m_workspace->start();
}

void MainWindow::fillConnectionMenu()
{
    m_connections->clear();
    const auto offer = [this](const QString& title, const QColor& colour, const std::optional<Profile>& profile) {
        // Queued, because connecting deletes the button that shows this menu.
        connect(
            m_connections->addAction(swatchIcon(colour), plainCaption(title)), &QAction::triggered, this,
            [this, profile] { connectTo(profile, {Link::Overview}); }, Qt::QueuedConnection);
    };
    for (const Profile& profile : m_store.profiles())
        offer(profile.name, Theme::current().profile(profile.colour), profile);
    offer(tr("Demo cluster (simulated)"), Theme::current().muted, {});
    m_connections->addSeparator();
    m_connections->addAction(tr("New connection…\tCtrl+N"), this, [this] { editConnection({}); });
    if (m_profile)
        m_connections->addAction(tr("Edit this connection…"), this,
                                 [this] { editConnection(m_profile.value_or(Profile())); });
}

void MainWindow::editConnection(const Profile& shown)
{
    auto* dialog = new ConnectDialog(m_store, shown, this);
    connect(dialog, &ConnectDialog::chosen, this,
            [this](const Profile& profile) { connectTo(profile, {Link::Overview}); });
    dialog->open();
}

void MainWindow::closeEvent(QCloseEvent*)
{
    m_settings.setValue("window/geometry", saveGeometry());
    m_settings.setValue("window/page", PageNames.at(m_view->place().page));
    m_settings.setValue("window/name", m_view->place().name);
    m_settings.setValue("window/servers", connectionKey(m_profile));
    // An address from the command line is for that run only.
    if (!m_profile || !m_profile->name.isEmpty())
        m_settings.setValue("window/profile", m_profile ? m_profile->name : QString());
    m_settings.sync();
}
