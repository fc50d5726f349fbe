#pragma once

#include "models/analysis/rebalances/rebalancestep.h"

#include <QCoreApplication>

namespace groupscope {
/// Rebalances in words. What is inferred always says "probably".
class RebalanceText
{
    Q_DECLARE_TR_FUNCTIONS(RebalanceText)

public:
    static QString caption(const Rebalance& rebalance, const RebalanceStep& step);
    /// Empty if there is none.
    static QString inference(const Inference& inference);
    /// "billing-d joined; billing-a left, probably timed out: silent for 45 s"
    static QString causes(const QList<Cause>& causes);
    static QString procedure(const Rebalance& rebalance);
    /// "2 of 9 partitions"
    static QString moved(const Rebalance& rebalance);
    static QString pause(const Rebalance& rebalance);
    /// What the steps' times can and cannot be trusted for; empty if they are the broker's own.
    static QString caveat(const Rebalance& rebalance);

private:
    static QStringList describeHandovers(const QList<Handover>& handovers, const QMap<QString, QString>& labels);
    static QString describeOwners(const Rebalance& rebalance, const MemberStates& memberStates, bool isSettled);
};
}
