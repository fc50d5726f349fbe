#pragma once

#include "options.h"

/// `groupscope describe`. Returns the exit status.
int runDescribe(const Options& options);
