#pragma once

#include "options.h"

/// `groupscope record`. Returns the exit status.
int runRecord(const Options& options);
