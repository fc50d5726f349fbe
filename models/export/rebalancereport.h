#pragma once

#include "models/analysis/rebalances/chronicle.h"

#include <QCoreApplication>

/// A group's rebalances for other programs and for people.
class RebalanceReport
{
    Q_DECLARE_TR_FUNCTIONS(RebalanceReport)

public:
    /// These two list finished rebalances only. `status` says why the evidence is not the log.
    static QByteArray toJson(const QString& group, const Chronicle& chronicle, const LogStatus& status,
                             std::optional<Time> completeUntil = {});
    static QByteArray toTable(const Chronicle& chronicle, std::optional<Time> completeUntil = {});
    /// A short account for a ticket.
    static QString toMarkdown(const Rebalance& rebalance, const Chronicle& chronicle, Count lagAdded);
};
