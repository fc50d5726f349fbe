#pragma once

#include "options.h"

namespace groupscope {
int runTestConnection(const Options& options);
}
