#pragma once

#include "groupfacts.h"

namespace groupscope {
/// Whether a group runs, and when it last did. It goes by members and commits, never by records' timestamps.
struct RunState
{
    static RunState of(const GroupFacts& facts, const GroupReading& reading, Duration stallTime);

    bool isRunning = false;
    bool commitsWithoutMembers = false;
    bool hadMembers = false; ///< When it last ran.
    bool wasSeenRunning = false; ///< By a poll.
    bool wasShortLived = false;
    std::optional<Time> lastRan;
    /// When it last ran or had a commit changed, by a reset too. Empty if that was before all that is known.
    std::optional<Time> lastStirred;
};
}
