#pragma once

#include "playgroundaction.h"

namespace groupscope {
/// What is drawn of a mini cluster, beside its logs and groups.
struct MiniClusterLook
{
    bool showsBrokers = false;
    bool showsCommits = false;
    bool numbersBySending = false; ///< Rather than by offset.
    bool isNarrow = false; ///< Each producer stands above its topic.

    bool operator==(const MiniClusterLook&) const = default;
};

/// One step of a lesson: what it says, and what it does to the mini clusters.
struct LessonStep
{
    QString caption; ///< Both texts may hold figures; see fillFigures().
    QString result; ///< Shown once the step has played.
    QStringList titles; ///< One for each mini cluster.
    QList<int> shown; ///< Those that are side by side.
    MiniClusterLook look;
    bool showsTimeline = false;
    QList<PlaygroundAction> script; ///< From the beginning of its scenario, which earlier steps may share.
    Duration begin {};
    Duration end {};
};

/// One of the files in resources/lessons.
struct Lesson
{
    static const QList<Lesson>& all();
    /// Null if there is none.
    static const Lesson* find(const QString& id);
    static QStringList ids();

    QString id;
    QString title;
    QString summary;
    QString score; ///< With its detail, a tile for each mini cluster; empty for none.
    QString scoreDetail;
    bool isFree = false; ///< It has no script to wait for, and its set-up can be replaced.
    QList<LessonStep> steps;
};
}
