#pragma once

#include "options.h"

/// `groupscope rebalances`. Returns the exit status.
int runRebalances(const Options& options);
