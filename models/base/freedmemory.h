#pragma once

namespace groupscope {
/// For a program that runs for long: from now on it gives back to the system what it has freed.
void returnFreedMemory();
}
