#pragma once

#include <expected>

#include "models/workspace/workspace.h"

/// Runs the event loop until `isDone`, which is asked whenever the workspace changes, and each second.
void waitUntil(const Workspace& workspace, const std::function<bool()>& isDone);

/// Whether the offsets log has given all that it will of the group, or has turned out to be unreadable.
bool hasLoadedPast(const Workspace& workspace, const QString& groupId);
/// Starts the workspace with this group open, and waits for the group, if it exists, and its past.
std::expected<void, QString> loadGroup(Workspace& workspace, const QString& groupId);
