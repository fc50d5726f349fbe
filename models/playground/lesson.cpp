#include "lesson.h"

#include "minipartition.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>

static void initLessonResources()
{
    Q_INIT_RESOURCE(lessons);
}

namespace groupscope {
namespace {
QString lessonText(const QJsonValue& text)
{
    return QCoreApplication::translate("Lessons", text.toString().toUtf8().constData());
}

QList<PlaygroundAction> lessonActions(const QJsonValue& array)
{
    const auto actions = PlaygroundAction::fromJson(array.toArray());
    if (!actions)
        qFatal("A lesson is broken: %s", qPrintable(actions.error()));
    return *actions;
}

/// A step with "stages" begins a scenario. Any other goes on from `step`, and keeps what it does not change.
LessonStep readStep(const QJsonObject& json, LessonStep step)
{
    if (json.contains("stages"_L1)) {
        step = {};
        step.script = lessonActions(json["setup"_L1]);
        for (const auto& title : json["stages"_L1].toArray())
            step.titles.append(lessonText(title));
        step.shown = QList {0, 1}.mid(0, step.titles.size());
    }
    if (json.contains("show"_L1))
        step.shown.clear();
    for (const auto& cluster : json["show"_L1].toArray())
        step.shown.append(cluster.toInt());
    step.look = {json["brokers"_L1].toBool(step.look.showsBrokers), json["commits"_L1].toBool(step.look.showsCommits),
                 json["bySending"_L1].toBool(step.look.numbersBySending)};
    step.showsTimeline = json["timeline"_L1].toBool();
    step.caption = lessonText(json["caption"_L1]);
    step.result = lessonText(json["result"_L1]);
    step.begin = step.end;
    step.end += fromSeconds(json["seconds"_L1].toDouble());
    for (PlaygroundAction action : lessonActions(json["actions"_L1])) {
        action.at = step.begin + std::max(action.at, MiniTimings::Tick);
        step.script.append(action);
    }
    return step;
}

Lesson readLesson(const QString& path)
{
    QFile file(path);
    file.open(QIODevice::ReadOnly);
    const QJsonObject json = QJsonDocument::fromJson(file.readAll()).object();
    Lesson lesson {json["id"_L1].toString(),
                   lessonText(json["title"_L1]),
                   lessonText(json["summary"_L1]),
                   lessonText(json["score"_L1]),
                   lessonText(json["scoreDetail"_L1]),
                   json["free"_L1].toBool(),
                   {}};
    for (const auto& step : json["steps"_L1].toArray())
        lesson.steps.append(readStep(step.toObject(), lesson.steps.value(lesson.steps.size() - 1)));
    return lesson;
}
}

const QList<Lesson>& Lesson::all()
{
    // The command line is checked before its language is known.
    static std::map<QString, QList<Lesson>> byLanguage;
    QList<Lesson>& lessons = byLanguage[QLocale().name()];
    if (lessons.isEmpty()) {
        initLessonResources();
        for (const QFileInfo& file : QDir(u":/lessons"_s).entryInfoList(QDir::Files, QDir::Name))
            lessons.append(readLesson(file.filePath()));
    }
    return lessons;
}

const Lesson* Lesson::find(const QString& id)
{
    const auto found = std::ranges::find(all(), id, &Lesson::id);
    return found == all().end() ? nullptr : &*found;
}

QStringList Lesson::ids()
{
    QStringList ids;
    for (const Lesson& lesson : all())
        ids.append(lesson.id);
    return ids;
}
}
