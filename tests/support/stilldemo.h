#pragma once

#include "models/simulator/demosource.h"

namespace groupscope {
/// The demo with its clock stopped until a test moves it, so that what it shows does not depend on how fast a test
/// runs.
class StillDemo : public DemoSource
{
public:
    Time now() const override { return m_now; }
    /// The readings of that time follow in a moment.
    void advance(Duration by) { m_now += by; }

private:
    Time m_now = wallClock();
};
}
