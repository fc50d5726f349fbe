#include "livelessondialog.h"

#include "models/items/livelessonmodel.h"
#include "models/workspace/changeservice.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/formdialog.h"

#include <QBoxLayout>

namespace groupscope {
void LiveLessonDialog::offer(const Lesson& lesson, ChangeService& changes, Workspace& workspace, QWidget* parent,
                             const std::function<void(const Link&)>& open)
{
    auto* question = new FormDialog(tr("Run the lesson for real"), tr("Run"), parent);
    question->addText(tr("This creates topics and groups that begin with %1 on %2, runs real producers and consumers "
                         "on them, and removes them afterwards. The lesson's share groups are left out.")
                          .arg(LiveLesson::Prefix, changes.clusterTitle()));
    connect(question, &FormDialog::submitted, question, [question, parent, open, &lesson, &changes, &workspace] {
        if (!changes.isWritable())
            return question->complain(tr("This profile is read-only. Allow changes in the connection menu first."));
        question->accept();
        auto* dialog = new LiveLessonDialog(
            new LiveLessonModel(lesson, workspace.editor(), changes.journal(), changes.writableCluster()), lesson,
            parent);
        connect(dialog->view(), &TableView::linkActivated, dialog, open);
        dialog->show();
    });
    question->open();
}

LiveLessonDialog::LiveLessonDialog(LiveLessonModel* run, const Lesson& lesson, QWidget* parent)
    : TableDialog(run, tr("For real: %1").arg(lesson.title), {}, parent)
    , m_run(*run)
    , m_steps(lesson.steps.size())
    , m_caption(makeParagraph())
{
    header()->addWidget(m_caption, 1);
    connect(run, &LiveLessonModel::changed, this, &LiveLessonDialog::refresh);
    connect(this, &TableDialog::acted, run, &LiveLessonModel::next);
    refresh();
}

void LiveLessonDialog::refresh()
{
    const LiveLessonModel::State state = m_run.state();
    const std::array texts {tr("Starting consumers, and sending…"), m_run.remark(),
                            tr("Removing the lesson's topics and groups…"),
                            tr("The lesson's topics and groups have been removed."), m_run.remark()};
    m_caption->setText(tr("Step %1 of %2. %3").arg(m_run.step() + 1).arg(m_steps).arg(m_run.caption()));
    banner()->say(state == LiveLessonModel::Failed                                              ? Tone::Bad
                      : state == LiveLessonModel::Waiting || state == LiveLessonModel::Finished ? Tone::Good
                                                                                                : Tone::Info,
                  texts.at(state));
    view()->setEmptyNotice(state == LiveLessonModel::Failed
                               ? EmptyState::Content {EmptyState::Disconnected, tr("The lesson could not run")}
                               : EmptyState::Content {EmptyState::Loading, tr("Creating the topic…")});
    action()->setText(m_run.step() + 1 < m_steps ? tr("Next") : tr("Finish and clean up"));
    action()->setEnabled(state == LiveLessonModel::Waiting);
}
}
