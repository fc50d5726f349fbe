#pragma once

#include "models/analysis/verdicts/groupsummary.h"

#include <QCoreApplication>

namespace groupscope {
/// Something that must hold of a group for a while before anybody is told.
struct AlertRule
{
    Q_DECLARE_TR_FUNCTIONS(AlertRule)

public:
    enum Kind : quint8 { OnVerdict, LagAbove, TimeLagAbove, MembersBelow, OnFinding };

    static QList<AlertRule> defaults();
    /// As the settings spell them, in the order of the enum.
    static const QStringList& kindNames();

    /// Why it cannot be used; empty if it can.
    QString problem() const;
    /// "Pinned groups: lag above 10,000 for 5 min"
    QString sentence() const;
    /// The same for rules that mean the same, in any language.
    QString key() const;
    /// Empty while that cannot be told. A rule that has fired holds until the figure is well back.
    std::optional<bool> holds(const GroupSummary& group, bool hasFired) const;
    /// Being behind is judged at commits, so it must hold for several of them.
    Duration holdTimeFor(const GroupSummary& group) const
    {
        return !verdicts.isEmpty() && group.isBehind() && holdFor > 0ms
            ? std::max(holdFor, 3 * group.commitInterval.gap)
            : holdFor;
    }
    /// What to tell of a group of which it holds, and how bad that is.
    QString evidence(const GroupSummary& group) const;
    Severity severityOf(const GroupSummary& group) const;

    bool operator==(const AlertRule&) const = default;

    QString pattern = {}; ///< Empty for the pinned groups.
    QString kind = kindNames().first(); ///< Kept as text, so that a mistyped setting can be named.
    QStringList verdicts = {};
    qint64 threshold = 0; ///< Offsets, seconds or members.
    Duration holdFor {};
    QStringList findings = {};

private:
    /// The first of the group's that it names and that counts; null if there is none.
    const Finding* findingIn(const GroupSummary& group, bool hasFired) const;
};
}
