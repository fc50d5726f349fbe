#pragma once

#include "simulation.h"

namespace groupscope {
/// A shop's cluster whose past begins a day before `opening`, and whose troubles are ripe by then.
std::unique_ptr<Simulation> makeDemo(Time opening);

/// Runs the demo's past, more finely the nearer it is to `until`.
Update playDemoPast(Simulation& demo, Time until);
}
