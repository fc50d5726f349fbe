#pragma once

#include "models/workspace/openclusters.h"

#include <QDialog>

class QListWidget;

namespace groupscope {
class Banner;
class CheckView;
class ProfileForm;

/// Creates, imports, tests, exports and deletes profiles. Connecting saves the one on show.
class ConnectDialog : public QDialog
{
    Q_OBJECT

public:
    /// `shown` fills the form; it need not be saved.
    ConnectDialog(OpenClusters& clusters, const Profile& shown, QWidget* parent);

    /// Fills the form from a properties file.
    void import(const QString& path);

signals:
    void chosen(const Profile& profile);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeList();
    QLayout* makeButtons();
    void listProfiles(const QString& current = {});
    void edit(const Profile& profile, bool isSaved);
    /// Empty after it has said what is wrong.
    std::optional<Profile> validProfile();
    std::optional<Profile> save();
    QString freeName(const QString& wanted) const;
    void test();
    void duplicate();
    void exportProfile();
    void removeProfile();

    OpenClusters& m_clusters;
    ProfileStore& m_store;
    QString m_editedName; ///< Empty for a profile that is not saved yet.
    bool m_hasWarnedOfSaving = false;
    QListWidget* m_list;
    CheckView* m_check;
    ProfileForm* m_form;
    Banner* m_problem;
    QPushButton* m_remove;
    std::unique_ptr<Source> m_tested;
};
}
