#pragma once

#include "options.h"

namespace groupscope {
/// `groupscope describe`. Returns the exit status.
int runDescribe(const Options& options);
}
