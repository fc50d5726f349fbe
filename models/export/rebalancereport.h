#pragma once

#include "models/analysis/rebalances/rebalancehistory.h"

#include <QCoreApplication>

namespace groupscope {
/// A group's rebalances for other programs and for people.
class RebalanceReport
{
    Q_DECLARE_TR_FUNCTIONS(RebalanceReport)

public:
    /// These two list finished rebalances only. `status` says why the evidence is not the log.
    static QByteArray toJson(const QString& group, const RebalanceHistory& rebalanceHistory, const LogStatus& status,
                             std::optional<Time> completeUntil = {});
    static QByteArray toTable(const RebalanceHistory& rebalanceHistory, std::optional<Time> completeUntil = {});
    /// A short account for a ticket.
    static QString toMarkdown(const Rebalance& rebalance, const RebalanceHistory& rebalanceHistory, Count lagAdded);
};
}
