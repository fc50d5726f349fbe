#include "grouptool.h"

#include "lab.h"

namespace groupscope {
namespace {
ToolRows tableIn(const QString& text, const QString& firstTitle)
{
    ToolRows rows;
    QStringList titles;
    for (const QString& line : text.split(u'\n')) {
        const QStringList words = line.simplified().split(u' ', Qt::SkipEmptyParts);
        if (words.isEmpty() || words.first() == firstTitle) {
            titles = words;
        } else if (!titles.isEmpty()) {
            QMap<QString, QString>& row = rows.emplaceBack();
            for (qsizetype i = 0; i < titles.size(); ++i)
                row.insert(titles[i], words.value(i));
        }
    }
    return rows;
}
}

ToolRows askTool(const QString& tool, const QStringList& arguments, const QString& firstTitle)
{
    const QJsonObject fields {{u"name"_s, tool}, {u"arguments"_s, QJsonArray::fromStringList(arguments)}};
    return tableIn(Lab::run("tool", fields).toString(), firstTitle);
}

ToolRows askGroupTool(const QStringList& groups, const QString& view)
{
    QStringList arguments {u"--describe"_s, view};
    for (const QString& group : groups)
        arguments += {u"--group"_s, group};
    const QJsonObject fields {{u"arguments"_s, QJsonArray::fromStringList(arguments)}};
    ToolRows rows = tableIn(Lab::run("groupTool", fields).toString(), u"GROUP"_s);
    rows.removeIf([&groups](const auto& row) { return !groups.contains(row.value(u"GROUP"_s)); });
    return rows;
}

QStringList cellsOf(const ToolRows& rows, const QStringList& titles)
{
    QStringList lines;
    for (const QMap<QString, QString>& row : rows) {
        QStringList cells;
        for (const QString& title : titles)
            cells.append(row.value(title, u"(no %1)"_s.arg(title)));
        lines.append(cells.join(u' '));
    }
    lines.sort();
    return lines;
}

QStringList cellsOf(const QJsonValue& objects, const QStringList& keys)
{
    ToolRows rows;
    for (const QJsonValue object : objects.toArray()) {
        QMap<QString, QString>& row = rows.emplaceBack();
        for (const QString& key : keys)
            row.insert(key, object[key].isNull() ? u"-"_s : object[key].toVariant().toString());
    }
    return cellsOf(rows, keys);
}
}
