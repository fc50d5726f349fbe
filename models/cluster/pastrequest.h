#pragma once

#include "models/base/clock.h"

#include <QStringList>

#include <optional>

namespace groupscope {
/// Asks a source for the past of all groups.
struct PastRequest
{
    static constexpr qint64 UsualBudget = 200'000'000;
    static constexpr Duration Reach = 168h;
    /// A verdict rests on what came before it, so this much more is read.
    static constexpr Duration LeadIn = 15min;

    Time since;
    Time until; ///< When polling took over.
    /// The most bytes to read of the offsets log. A larger one raises the pace in proportion.
    qint64 budget = UsualBudget;
    Duration shortestRest = 20s; ///< No rule minds a commit that rests for less.
    QStringList patterns = {}; ///< Only the groups that match.
    bool isAutomatic = true; ///< A window asks by itself, which a profile can forbid.
    int attempt = 0; ///< Raise it to have the same done again.

    bool operator==(const PastRequest&) const = default;
};

/// How far a PastRequest has come.
struct PastStatus
{
    enum State : quint8 {
        NotAsked,
        SwitchedOff, ///< By the profile.
        Reading,
        Estimating,
        Done,
        Failed,
    };

    /// A request that would give more of the past, and about how much that would read.
    struct More
    {
        Time since;
        qint64 bytes = 0;

        qint64 budget() const { return std::max(PastRequest::UsualBudget, bytes * 3 / 2); }
        bool operator==(const More&) const = default;
    };

    State state = NotAsked;
    int percent = 0; ///< Of this state's work.
    QString problem = {};
    std::optional<Time> completeSince = {};
    bool isCutShort = false; ///< By the budget.
    std::optional<More> more = {};

    bool isBusy() const { return state == Reading || state == Estimating; }
    bool operator==(const PastStatus&) const = default;
};
}
