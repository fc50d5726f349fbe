#pragma once

#include "options.h"

namespace groupscope {
/// `groupscope record`. Returns the exit status.
int runRecord(const Options& options);
}
