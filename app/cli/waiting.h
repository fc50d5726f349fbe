#pragma once

#include "models/workspace/workspace.h"
#include "options.h"

namespace groupscope {
/// Runs the event loop until `isDone`, which is asked whenever the workspace changes, and each second.
void waitUntil(const Workspace& workspace, const std::function<bool()>& isDone);

/// Whether the offsets log has given all that it will of the group, or has turned out to be unreadable.
bool hasLoadedPast(const Workspace& workspace, const QString& groupId);
/// Opens the source and the group that the options name, and waits for the group, if it exists, and its past.
std::expected<std::unique_ptr<Workspace>, QString> loadGroup(const Options& options);
}
