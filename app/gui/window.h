#pragma once

#include "app/cli/options.h"

namespace groupscope {
/// Exits with advice if there is no display. A screenshot needs none.
std::unique_ptr<QCoreApplication> makeWindowApplication(int& argc, char** argv, const Options& options);

/// Opens the window, or saves a picture of it. Returns the exit status.
int runWindow(const Options& options);
}
