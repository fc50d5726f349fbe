#pragma once

#include "models/items/link.h"
#include "models/items/workspace.h"
#include "models/profiles/profilestore.h"

#include <QMainWindow>

class WorkspaceView;

/// Holds one connection at a time, and remembers how it was left.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// No profile means the demo.
    using SourceFactory = std::function<std::unique_ptr<Source>(const std::optional<Profile>&)>;

    MainWindow(QSettings& settings, SourceFactory makeSource);
    ~MainWindow() override;

    /// Without a `place`, opens the page that was last shown.
    void connectTo(const std::optional<Profile>& profile, const Link& place = {});
    /// The profile in use when the window was last closed; empty for the demo.
    std::optional<Profile> lastProfile() const;
    void restoreLook();

    const Workspace& workspace() const { return *m_workspace; }
    WorkspaceView& view() const { return *m_view; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    Link lastPlace() const;
    void fillConnectionMenu();
    void editConnection(const Profile& shown);

    QSettings& m_settings;
    ProfileStore m_store;
    SourceFactory m_makeSource;
    QMenu* m_connections;
    std::optional<Profile> m_profile;
    std::unique_ptr<Workspace> m_workspace;
    WorkspaceView* m_view = nullptr;
};
