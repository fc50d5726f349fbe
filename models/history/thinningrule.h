#pragma once

#include "ageclock.h"
#include "focus.h"
#include "timeline.h"

namespace groupscope {
/// Says how finely memory keeps each group and topic, from what is being looked at and how short memory is.
struct ThinningRule
{
    // Readings 15 minutes old are 4 s apart, and those a day old 9 minutes.
    static constexpr int FullDetail = 128;
    static constexpr int DetailSteps = 5;

    const AgeClock& ages;
    const Focus& focus;
    Time horizon; ///< What ended before this is dropped.
    Time sketchUntil; ///< For those that the focus does not keep for long.
    int coarseness; ///< How often the detail is halved.
    int othersCoarseness; ///< The same for what is not shown.
    qint64 mostSpared; ///< A timeline that needs its full detail keeps it up to this many bytes.

    /// With `keepsNoneOfRest`, a group at rest that is not shown also loses the reading before its newest.
    template<typename Reading>
    void thin(const QString& name, Timeline<Reading>& timeline, bool keepsNoneOfRest = false) const;
};

/// With `focus`, an uneventful time away from its playhead gets one reading.
template<typename Reading>
void thinToGrain(Timeline<Reading>& timeline, const std::function<Grain(TimeSpan)>& grainOf,
                 const std::optional<Focus>& focus);
}
