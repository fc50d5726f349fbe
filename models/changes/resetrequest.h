#pragma once

#include "models/cluster/clustereditor.h"
#include "offsetsfile.h"

#include <QTimeZone>

namespace groupscope {
/// Which commits to move, and where to.
struct ResetRequest
{
    Q_DECLARE_TR_FUNCTIONS(ResetRequest)

public:
    enum Mode : quint8 { Earliest, Latest, AtTime, BackBy, ToOffset, Shift, FromFile, CopyGroup, Current, Given };
    enum Existence : quint8 { MustExist, MayBeNew, MustBeNew };
    /// By topic: its partitions, or none for all of them.
    using Scope = QMap<QString, QList<int>>;

    /// Each entry is a topic, or topic:0,1,4-6.
    static std::expected<Scope, QString> parseScope(const QStringList& entries);
    /// Reads what the mode takes: a time, a duration, a number, a file's path or a group. It does not open the file.
    std::expected<void, QString> setMode(Mode wanted, const QString& text, const QTimeZone& usualZone);

    QStringList groups;
    Scope scope = {}; ///< Empty for every partition that has a commit, or that the file or the other group has.
    Mode mode = Earliest;
    qint64 number = 0;
    Time time = {};
    QString source = {}; ///< The file or the group.
    QList<OffsetsFile::Row> given = {};
    QString description = {};
    StoredCommits copied = {}; ///< The other group's commits, whole.
    bool copiesShareGroup = false;
    Existence existence = MustExist;
};
}
