#pragma once

#include "models/wording/findingtext.h"

#include <QCoreApplication>

namespace groupscope {
/// What `groupscope describe` prints.
struct Description
{
    Q_DECLARE_TR_FUNCTIONS(Description)

public:
    enum Format : quint8 { Table, Json, Csv };

    /// What is known of a group that was watched for a while.
    struct Diagnosis
    {
        GroupSummaryPtr summary;
        QList<FindingText> findings;
        GroupLag lag; ///< With time lags.
    };

    struct Group
    {
        GroupReadingPtr reading;
        std::shared_ptr<const Diagnosis> diagnosis = {};
    };

    /// Prints in pieces, since the whole may be hundreds of megabytes.
    /// Returns the number of groups that could not be read in full.
    qsizetype write(Format format, const std::function<void(const QByteArray&)>& print) const;

    /// One line or object for each group, the worst first. Returns the same.
    qsizetype writeSummary(Format format, const std::function<void(const QByteArray&)>& print) const;

    Time takenAt;
    QString clusterId;
    QString onlyTopic;
    bool listedAll = true;
    QList<Group> groups;

private:
    struct Piece
    {
        QByteArray text;
        qsizetype incomplete = 0;
    };

    static QString summaryTable(const QList<Diagnosis>& groups);
    qsizetype writeGroups(Format format, const std::function<void(const QByteArray&)>& print) const;
    Piece pieceOf(Format format, std::span<const Group> some) const;
    static QString heading(const GroupLag& group, const Diagnosis& diagnosis);
    static QString table(const GroupLag& group);
};
}
