#pragma once

#include "models/changes/livelesson.h"
#include "models/playground/lesson.h"
#include "tablemodel.h"

namespace groupscope {
/// A real consumer of a lesson, beside its simulated twin.
struct LiveLessonRow
{
    QString cluster;
    QString realGroup;
    LiveLesson::Consumer real;
    int simulatedHeld = 0;
    int delivered = 0; ///< To its whole group.
    int simulatedDelivered = 0;
};

/// Runs a lesson's steps on a real cluster, and tables each consumer beside its simulated twin.
/// Destroying it removes what it created, in the background.
class LiveLessonModel : public RowModel<LiveLessonRow>
{
    Q_OBJECT

public:
    enum State : quint8 { Playing, Waiting, Finishing, Finished, Failed };

    static bool canRun(const Lesson& lesson);
    /// It begins with the first step.
    LiveLessonModel(const Lesson& lesson, const EditorOpener& open, const Journal& journal,
                    const QString& writableCluster);
    ~LiveLessonModel() override;

    /// Plays the next step, or after the last one cleans up.
    void next();
    State state() const { return m_state; }
    int step() const { return m_step; }
    const QString& caption() const { return m_caption; }
    /// The pace of reading, or what went wrong.
    const QString& remark() const { return m_remark; }

signals:
    void changed();

private:
    struct Shared;
    static void run(const std::shared_ptr<Shared>& shared, const EditorOpener& open, const Journal& journal,
                    const QString& clusterId);
    void play();
    void take(const QList<LiveLesson::Setup>& real, const QStringList& groupPrefixes);
    void enter(State state, const QString& remark = {});

    const Lesson& m_lesson;
    std::shared_ptr<Shared> m_shared;
    int m_step = 0;
    int m_scenario = 0;
    State m_state = Playing;
    QString m_caption;
    QString m_remark;
    QList<LiveLesson::Setup> m_simulated;
};
}
