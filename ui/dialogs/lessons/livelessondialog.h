#pragma once

#include "ui/widgets/tabledialog.h"

class QLabel;

namespace groupscope {
class ChangeService;
class LiveLessonModel;
class Workspace;
struct Lesson;

/// A lesson run on the cluster on show. It is not modal, so that the real groups can be looked at meanwhile.
class LiveLessonDialog : public TableDialog
{
    Q_OBJECT

public:
    /// Asks first, and says so if the profile is read-only.
    static void offer(const Lesson& lesson, ChangeService& changes, Workspace& workspace, QWidget* parent,
                      const std::function<void(const Link&)>& open);

private:
    LiveLessonDialog(LiveLessonModel* run, const Lesson& lesson, QWidget* parent);
    void refresh();

    LiveLessonModel& m_run;
    qsizetype m_steps;
    QLabel* m_caption;
};
}
