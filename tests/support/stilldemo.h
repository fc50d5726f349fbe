#pragma once

#include "models/simulator/demosource.h"

namespace groupscope {
/// The demo with its clock stopped at the opening, so that what it shows does not depend on how fast a test runs.
class StillDemo : public DemoSource
{
public:
    Time now() const override { return m_opening; }

private:
    const Time m_opening = wallClock();
};
}
