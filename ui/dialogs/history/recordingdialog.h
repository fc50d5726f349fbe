#pragma once

#include "models/storage/recordingsaver.h"
#include "models/workspace/workspace.h"
#include "ui/widgets/formdialog.h"

namespace groupscope {
/// Saves a range of a workspace's history as a recording. The writing happens off the GUI thread, and
/// closing the dialog cancels it.
class RecordingDialog : public FormDialog
{
    Q_OBJECT

public:
    /// Without a range it offers the playback's.
    RecordingDialog(Workspace& workspace, QWidget* parent, std::optional<TimeSpan> offered = {});
    ~RecordingDialog() override;

private:
    static QString whatIsLeftOut(const HistoryCache& cache, const RecordingContent& content);
    void save(const RecordingContent& content, const QString& path);

    QString m_agreedPath; ///< The existing file that the user has agreed to replace.
    QString m_agreedDoubt; ///< What the user has been told would be left out.
    std::shared_ptr<std::atomic<bool>> m_isClosed = std::make_shared<std::atomic<bool>>();
    bool m_isSaving = false;
};
}
