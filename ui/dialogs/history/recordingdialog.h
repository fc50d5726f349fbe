#pragma once

#include "models/workspace/workspace.h"
#include "ui/widgets/formdialog.h"

namespace groupscope {
/// Saves a range of a workspace's history as a recording. The writing happens off the GUI thread.
class RecordingDialog : public FormDialog
{
    Q_OBJECT

public:
    RecordingDialog(Workspace& workspace, QWidget* parent);

private:
    void save(const HistorySlice& past, const QString& path);

    QString m_agreedPath; ///< The existing file that the user has agreed to replace.
    QString m_agreedStart; ///< The later start that the user has been told of.
    bool m_isSaving = false;
};
}
