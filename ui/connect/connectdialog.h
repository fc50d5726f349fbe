#pragma once

#include "models/profiles/profilestore.h"

#include <QDialog>

class Banner;
class QButtonGroup;
class QLineEdit;
class QListWidget;
class QPushButton;

/// Creates, edits and deletes profiles. Connecting saves the one on show.
class ConnectDialog : public QDialog
{
    Q_OBJECT

public:
    /// `shown` fills the form; it need not be saved.
    ConnectDialog(ProfileStore& store, const Profile& shown, QWidget* parent);

signals:
    void chosen(const Profile& profile);

private:
    QLayout* makeForm();
    QLayout* makeColours();
    void listProfiles();
    void edit(const Profile& profile);
    void browse();
    void submit();
    void removeProfile();

    ProfileStore& m_store;
    QString m_editedName; ///< Empty for a profile that is not saved yet.
    QListWidget* m_list;
    QLineEdit* m_servers;
    QLineEdit* m_name;
    QLineEdit* m_file;
    QButtonGroup* m_colours;
    Banner* m_problem;
    QPushButton* m_remove;
};
