#pragma once

#include "options.h"

int runResetOffsets(const Options& options);
int runUndo(const Options& options);
