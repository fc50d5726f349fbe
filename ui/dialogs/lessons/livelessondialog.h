#pragma once

#include "ui/widgets/tabledialog.h"

class OpenClusters;
class QLabel;
class LiveLessonModel;
class Workspace;
struct Lesson;

/// A lesson run on the cluster on show. It is not modal, so that the real groups can be looked at meanwhile.
class LiveLessonDialog : public TableDialog
{
    Q_OBJECT

public:
    /// Asks first, and says so if the profile is read-only.
    static void offer(const Lesson& lesson, OpenClusters& desk, Workspace& workspace, QWidget* parent);

private:
    LiveLessonDialog(LiveLessonModel* run, const Lesson& lesson, QWidget* parent);
    void refresh();

    LiveLessonModel& m_run;
    qsizetype m_steps;
    QLabel* m_caption;
};
