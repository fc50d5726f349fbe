#pragma once

#include "options.h"

/// `groupscope what-if`. Returns the exit status.
int runWhatIf(const Options& options);
