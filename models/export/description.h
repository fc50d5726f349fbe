#pragma once

#include "models/analysis/grouplag.h"

#include <QCoreApplication>

/// What `groupscope describe` prints.
struct Description
{
    Q_DECLARE_TR_FUNCTIONS(Description)

public:
    QByteArray toJson() const;
    QByteArray toCsv() const;
    QByteArray toTable() const;
    bool isComplete() const;

    Time takenAt;
    QString clusterId;
    bool listedAll = true;
    QList<GroupLag> groups;

private:
    static QString heading(const GroupLag& group);
};
