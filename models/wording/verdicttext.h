#pragma once

#include "tone.h"

#include <QCoreApplication>

namespace groupscope {
/// A group's verdict in words, the same in the window, on the command line and in notices.
class VerdictText
{
    Q_DECLARE_TR_FUNCTIONS(VerdictText)

public:
    /// A few words, such as "Stalled on orders-2".
    static QString headline(const GroupSummary& group);
    /// Whole sentences; empty if there is nothing to explain.
    static QString evidence(const GroupSummary& group);
    /// What can be said for certain of a tentative verdict; empty unless the group has a warning.
    static QString warning(const GroupSummary& group);

private:
    /// Empty where the usual words fit a queue too.
    static QString ofShareGroup(const GroupLag& lag, const Reason& reason);
    static QString sentence(const GroupSummary& group, const Reason& reason);
};
}
