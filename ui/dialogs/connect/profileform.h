#pragma once

#include "models/connection/profile.h"

#include <QWidget>

class QButtonGroup;
class QLineEdit;
class QStackedWidget;

namespace groupscope {
class Banner;
class Choice;
class PropertyEditor;
class SecurityForm;
class SettingFields;

/// Everything that a profile says, on tabs.
class ProfileForm : public QWidget
{
    Q_OBJECT

public:
    enum Tab : quint8 { ClusterTab, NetworkTab, RegistryTab, MoreTab, TestTab };

    /// `testView` fills the last tab.
    explicit ProfileForm(QWidget* testView);

    void show(Profile profile);
    void showTab(Tab tab);
    /// What was read from a file, or what a preset needs.
    void advise(const QString& text);
    /// The error says what to correct.
    std::expected<Profile, QString> profile() const;

private:
    void addTab(const QList<QLayout*>& rows);
    QWidget* makeColours();
    QWidget* makePresets();
    /// Whatever is filled in, right or wrong.
    Profile draft() const;

    Choice* m_tabs;
    QStackedWidget* m_pages;
    Banner* m_advice;
    QLineEdit* m_servers;
    QLineEdit* m_name;
    QButtonGroup* m_colours;
    SecurityForm* m_security;
    SettingFields* m_network;
    SettingFields* m_registry;
    QLineEdit* m_file;
    PropertyEditor* m_properties;
    QString m_writableCluster;
};
}
