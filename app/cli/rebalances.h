#pragma once

#include "options.h"

namespace groupscope {
/// `groupscope rebalances`. Returns the exit status.
int runRebalances(const Options& options);
}
