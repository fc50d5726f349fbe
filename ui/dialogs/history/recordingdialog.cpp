#include "recordingdialog.h"

#include "models/base/threads.h"
#include "models/base/typedtimes.h"
#include "models/storage/historystore.h"
#include "models/workspace/playback.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/picture.h"

#include <QFileDialog>
#include <QLineEdit>

namespace groupscope {
namespace {
constexpr QStringView TimeFormat = u"yyyy-MM-dd HH:mm:ss";
}

RecordingDialog::RecordingDialog(Workspace& workspace, QWidget* parent, std::optional<TimeSpan> offered)
    : FormDialog(tr("Save a recording"), tr("Save"), parent)
{
    const TimeSpan range = offered.value_or(workspace.playback().range());
    const std::optional<QString> group = workspace.playback().group();
    addText(tr("One file that opens without the cluster. It has names, hosts and offsets, but no secret and no "
               "record's content."));
    QLineEdit* from = addField(tr("From"));
    QLineEdit* to = addField(tr("To"));
    from->setText(toDateTime(range.from).toString(TimeFormat));
    to->setText(toDateTime(range.to + 999ms).toString(TimeFormat));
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
        const HistoryCache& cache = workspace.cache();
        // It has a file that is being opened or migrated.
        if (cache.isLoading() && cache.file().isEmpty() && cache.loadProblem().isEmpty()) {
            inform(tr("Waiting for the stored history…"));
            return QTimer::singleShot(100ms, this, &FormDialog::submitted);
        }
        const std::optional<QString> only = scope->chosen() == 1 ? group : std::nullopt;
        RecordingContent content {.file = cache.loadProblem().isEmpty() ? cache.file() : QString(),
                                  .isHistory = !workspace.isRecording(),
                                  .span = {*start, std::min(*end, workspace.liveNow())},
                                  .groups = only.transform([](const QString& id) { return QSet {id}; })};
        if (const QString doubt = whatIsLeftOut(cache, content);
            !doubt.isEmpty() && std::exchange(m_agreedDoubt, doubt) != doubt)
            return complain(doubt);
        if (QFile::exists(file->text()) && std::exchange(m_agreedPath, file->text()) != file->text())
            return complain(tr("That file exists. Save again to replace it."));
        content.memory = workspace.history().slice(content.span.from, content.span.to, only);
        content.memory.clusterId = workspace.clusterId();
        save(content, file->text());
    });
}

RecordingDialog::~RecordingDialog()
{
    *m_isClosed = true;
}

QString RecordingDialog::whatIsLeftOut(const HistoryCache& cache, const RecordingContent& content)
{
    if (!cache.loadProblem().isEmpty())
        return tr("%1 Save again to save only what is in memory.").arg(cache.loadProblem());
    const Time dropped = cache.history().droppedUntil();
    if (!content.file.isEmpty() || content.span.from >= dropped)
        return {};
    return tr("The time before %1 found no room in memory, and history is not kept on disk. Save again to save the "
              "rest.")
        .arg(toDateTime(dropped).toString(TimeFormat));
}

void RecordingDialog::save(const RecordingContent& content, const QString& path)
{
    if (std::exchange(m_isSaving, true))
        return;
    const auto percent = std::make_shared<std::atomic<int>>();
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this, percent] { inform(tr("Saving: %1%").arg(percent->load())); });
    timer->start(200ms);
    const auto work = [=, isClosed = m_isClosed] {
        return saveRecording(path, content, inPercent([percent](int done) { *percent = done; }, *isClosed));
    };
    runInBackground(this, work, [this, timer](const std::expected<void, QString>& result) {
        m_isSaving = false;
        delete timer;
        if (result)
            accept();
        else
            complain(result.error());
    });
}
}
