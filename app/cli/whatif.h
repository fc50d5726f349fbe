#pragma once

#include "options.h"

namespace groupscope {
/// `groupscope what-if`. Returns the exit status.
int runWhatIf(const Options& options);
}
