#pragma once

#include "options.h"

namespace groupscope {
int runResetOffsets(const Options& options);
int runUndo(const Options& options);
}
