#pragma once

class QProcess;

namespace groupscope {
/// Keeps helper programs and libraries from being looked for in the current folder, which may be that of a download.
void loadNothingFromCurrentFolder();
/// Has a running child ended when this program ends, even if it is killed.
void endWithThisProgram(QProcess& child);
/// Gives freed memory back to the system, where the allocator does not do so by itself.
void trimHeap();
/// Saves memory at some cost in time. The threads that start from now on reuse what the others have freed, for which
/// they may have to wait.
void keepHeapSmall();
}
