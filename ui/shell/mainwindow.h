#pragma once

#include "models/items/link.h"
#include "models/items/workspace.h"
#include "models/profiles/profilestore.h"

#include <QMainWindow>

class HistoryKeeper;
class WorkspaceView;

/// Holds one connection at a time, and remembers how it was left.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// No profile means the demo.
    using SourceFactory = std::function<std::unique_ptr<Source>(const std::optional<Profile>&)>;

    /// Without a `historyFolder`, no history is kept on disk.
    MainWindow(QSettings& settings, SourceFactory makeSource, const QString& historyFolder = {});
    ~MainWindow() override;

    /// Without a `place`, opens the page that was last shown.
    void connectTo(const std::optional<Profile>& profile, const Link& place = {});
    void openRecording(const QString& path, const Link& place = {Link::Overview});
    /// The profile in use when the window was last closed; empty for the demo.
    std::optional<Profile> lastProfile() const;
    void restoreLook();

    const Workspace& workspace() const { return *m_workspace; }
    WorkspaceView& view() const { return *m_view; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    Link lastPlace() const;
    void present(std::unique_ptr<Workspace> workspace, const QString& title, const Link& place);
    void addCommands();
    void askForRecording();
    void editSettings();
    void fillConnectionMenu();
    void editConnection(const Profile& shown);

    QSettings& m_settings;
    ProfileStore m_store;
    SourceFactory m_makeSource;
    QMenu* m_connections;
    QList<QAction*> m_commands;
    std::unique_ptr<HistoryKeeper> m_keeper;
    std::optional<Profile> m_profile;
    std::unique_ptr<Workspace> m_workspace;
    WorkspaceView* m_view = nullptr;
};
