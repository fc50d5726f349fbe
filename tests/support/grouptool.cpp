#include "grouptool.h"

#include "lab.h"

namespace groupscope {
QList<QMap<QString, QString>> askGroupTool(const QStringList& groups, const QString& view)
{
    QStringList arguments {u"--describe"_s, view};
    for (const QString& group : groups)
        arguments += {u"--group"_s, group};
    const QString text
        = Lab::run("groupTool", QJsonObject {{u"arguments"_s, QJsonArray::fromStringList(arguments)}}).toString();

    QList<QMap<QString, QString>> rows;
    QStringList titles;
    for (const QString& line : text.split(u'\n')) {
        const QStringList words = line.split(u' ', Qt::SkipEmptyParts);
        if (words.value(0) == u"GROUP") {
            titles = words;
        } else if (groups.contains(words.value(0))) {
            QMap<QString, QString>& row = rows.emplaceBack();
            for (qsizetype i = 0; i < titles.size(); ++i)
                row.insert(titles[i], words.value(i));
        }
    }
    return rows;
}
}
