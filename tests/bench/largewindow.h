#pragma once

#include <QString>

namespace groupscope {
/// Times the window on a cluster of 10,000 groups: how soon it fills, and how long its thread pauses while it is used.
void measureWindow(const QString& address, double kadmMilliseconds);
}
