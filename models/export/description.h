#pragma once

#include "models/wording/findingtext.h"

#include <QCoreApplication>

namespace groupscope {
/// What `groupscope describe` prints.
struct Description
{
    Q_DECLARE_TR_FUNCTIONS(Description)

public:
    /// In pieces, since the whole may be tens of megabytes.
    void writeJson(const std::function<void(const QByteArray&)>& write) const;
    QByteArray toCsv() const;
    QByteArray toTable() const;
    bool isComplete() const;

    Time takenAt;
    QString clusterId;
    bool listedAll = true;
    QList<GroupLag> groups;
    struct Diagnosis
    {
        GroupSummaryPtr summary;
        QList<FindingText> findings;
    };
    QHash<QString, Diagnosis> diagnoses; ///< By group; only for those that were watched for a while.

private:
    QString heading(const GroupLag& group) const;
};
}
