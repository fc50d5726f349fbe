#pragma once

#include "models/analysis/rebalances/rebalance.h"

#include <QCoreApplication>

/// One moment of a rebalance, with what happened at it in plain words.
struct RebalanceStep
{
    Time at;
    MemberStates memberStates;
    QString caption;
    bool isSettled = false;
};

/// Rebalances in words. What is inferred always says "probably".
class RebalanceText
{
    Q_DECLARE_TR_FUNCTIONS(RebalanceText)

public:
    /// The log has only the end of a classic round. Its phases are put this close before that end,
    /// so that they show their order and claim no duration.
    static constexpr Duration PhaseLead = 2ms;

    static QList<RebalanceStep> steps(const Rebalance& rebalance);
    /// "billing-d joined; billing-a left, probably timed out: silent for 45 s"
    static QString causes(const QList<Cause>& causes);
    static QString procedure(const Rebalance& rebalance);
    /// "2 of 9 partitions"
    static QString moved(const Rebalance& rebalance);
    static QString pause(const Rebalance& rebalance);
    /// What the steps' times can and cannot be trusted for; empty if they are the broker's own.
    static QString caveat(const Rebalance& rebalance);

private:
    static QStringList describeChange(const MemberStates& before, const MemberStates& after,
                                      const QHash<QString, QString>& labels);
    static QString describeOwners(const Rebalance& rebalance, const MemberStates& memberStates, bool isSettled);
};
