#pragma once

#include "fault.h"

namespace groupscope {
/// The offsets that a partition retains. They mean nothing if there is a fault.
struct LogSpan
{
    qint64 start = 0;
    qint64 end = 0;
    Fault fault = Fault::None;
    qint64 undecided = 0; ///< Offsets at the end that lie past the last stable offset, where that was read.

    qint64 stable() const { return end - undecided; }
    bool isKnown() const { return fault == Fault::None; }
    bool operator==(const LogSpan&) const = default;
};
}
