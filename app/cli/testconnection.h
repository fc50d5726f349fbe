#pragma once

#include "options.h"

int runTestConnection(const Options& options);
