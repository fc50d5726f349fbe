#pragma once

#include "models/analysis/lag/groupsamples.h"
#include "rebalance.h"

namespace groupscope {
/// How far the group's lag rose above its level before the rebalance, up to a little after its end.
/// Unknown unless readings cover that whole time.
Count lagAddedBy(const Rebalance& rebalance, Samples samples);
}
