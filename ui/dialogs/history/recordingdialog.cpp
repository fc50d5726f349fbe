#include "recordingdialog.h"

#include "models/base/threads.h"
#include "models/base/typedtimes.h"
#include "models/storage/historystore.h"
#include "models/storage/historywriter.h"
#include "models/workspace/playback.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/picture.h"

#include <QFileDialog>
#include <QLineEdit>

namespace groupscope {
RecordingDialog::RecordingDialog(Workspace& workspace, QWidget* parent)
    : FormDialog(tr("Save a recording"), tr("Save"), parent)
{
    workspace.holdOldPast();
    const TimeSpan range = workspace.playback().range();
    const std::optional<QString> group = workspace.playback().group();
    const QString format = u"yyyy-MM-dd HH:mm:ss"_s;
    addText(tr("One file that opens without the cluster. It has names, hosts and offsets, but no secret and no "
               "record's content."));
    QLineEdit* from = addField(tr("From"));
    QLineEdit* to = addField(tr("To"));
    from->setText(toDateTime(range.from).toString(format));
    to->setText(toDateTime(range.to + 999ms).toString(format));
    auto* scope = new Choice(group ? QStringList {tr("All groups"), tr("Only %1").arg(plainCaption(*group, 280))}
                                   : QStringList {tr("All groups")},
                             "pill");
    addRow(tr("Groups"), {scope});
    auto* file
        = new QLineEdit(QDir::home().filePath(safeFileName(group.value_or(QString()))
                                              + toDateTime(range.to).toString(u"-yyyyMMdd-HHmm"_s) + ".groupscope"_L1));
    file->setAccessibleName(tr("File"));
    QPushButton* browse = makeButton(tr("Browse…"));
    addRow(tr("File"), {file, browse});

    connect(browse, &QPushButton::clicked, this, [this, file] {
        const QString path
            = QFileDialog::getSaveFileName(this, windowTitle(), file->text(), tr("Recordings (*.groupscope)"));
        if (!path.isEmpty())
            file->setText(m_agreedPath = path);
    });
    connect(this, &FormDialog::submitted, this, [=, this, &workspace] {
        const auto start = TypedTimes::recentTime(from->text(), workspace.liveNow());
        const auto end = TypedTimes::recentTime(to->text(), workspace.liveNow());
        if (!start || !end || *start >= *end)
            return complain(tr("Give two times, the earlier first, as in 2027-01-15 03:12:45."));
        workspace.holdOldPast();
        if (workspace.historyStore() && workspace.historyStore()->isLoading())
            return QTimer::singleShot(100ms, this, &FormDialog::submitted);
        const std::optional<QString> only = scope->chosen() == 1 ? group : std::nullopt;
        if (const Time loaded = workspace.loadedSince(only); *start < loaded && from->text() != m_agreedStart) {
            const QString first = toDateTime(loaded + 999ms).toString(format);
            if (loaded + 1s >= *end)
                return complain(
                    tr("None of that time can be saved, since history is loaded only from %1 on.").arg(first));
            complain(
                tr("The time from %1 to %2 would be left out, since it is not loaded. Save again to save the rest.")
                    .arg(from->text(), first));
            return from->setText(m_agreedStart = first);
        }
        HistorySlice past = workspace.history().slice(*start, std::min(*end, workspace.liveNow()), only);
        past.clusterId = workspace.clusterId();
        if (past.groups.isEmpty() && past.events.isEmpty())
            return complain(tr("Groupscope has no reading of a group from that time."));
        if (QFile::exists(file->text()) && std::exchange(m_agreedPath, file->text()) != file->text())
            return complain(tr("That file exists. Save again to replace it."));
        save(past, file->text());
    });
}

void RecordingDialog::save(const HistorySlice& past, const QString& path)
{
    if (std::exchange(m_isSaving, true))
        return;
    setCursor(Qt::BusyCursor);
    runInBackground(this, std::bind_front(saveRecording, path, past),
                    [this](const std::expected<void, QString>& result) {
                        m_isSaving = false;
                        unsetCursor();
                        if (result)
                            accept();
                        else
                            complain(result.error());
                    });
}
}
