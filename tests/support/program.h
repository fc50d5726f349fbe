#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

namespace groupscope {
/// One run of the built program, with no display.
struct ProgramRun
{
    static ProgramRun of(const QStringList& arguments);
    static ProgramRun ofProgram(const QString& program, const QStringList& arguments);
    /// An allocation past the cap fails, which ends the program with status -1.
    static ProgramRun withinMemory(int megabytes, const QStringList& arguments);

    QJsonObject json() const;
    /// From describe's JSON; empty if the group is not there.
    QJsonObject group(const QString& id) const;

    int status = -1;
    QString out;
    QString err;
};

/// A group's rows as "topic-0 start commit end lag flags", with "-" for null.
QStringList rowsOf(const QJsonObject& group);
/// Sorted, as "topic-0 client": who holds what once this rebalance of a report is over.
QStringList holdersOf(const QJsonValue& rebalance);
/// Each rebalance's causes, as "joined a, left b".
QStringList causesOf(const QJsonObject& report);
}
