#pragma once

#include "options.h"

namespace groupscope {
// Each returns the exit status.
int runDescribe(const Options& options);
int runRebalances(const Options& options);
int runTimeline(const Options& options);
int runRecord(const Options& options);
int runWatch(const Options& options);
int runWait(const Options& options);
int runWhatIf(const Options& options);
int runMessages(const Options& options);
int runTestConnection(const Options& options);
int runResetOffsets(const Options& options);
int runUndo(const Options& options);
}
