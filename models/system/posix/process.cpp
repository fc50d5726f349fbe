#include "models/system/process.h"

#include <QProcess>

#include <cstdlib>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace groupscope {
void loadNothingFromCurrentFolder() { }

/// A shell waits for the end of a pipe that only this program holds open.
void endWithThisProgram(QProcess& child)
{
    auto* guard = new QProcess(&child);
    guard->start(QStringLiteral("/bin/sh"),
                 {QStringLiteral("-c"), QStringLiteral("read -r _; kill $0"), QString::number(child.processId())});
    QObject::connect(&child, &QProcess::finished, guard, [guard] {
        guard->kill();
        guard->waitForFinished();
    });
}

/// Thinning frees readings all over the heap, and glibc gives back only the heap's top by itself.
void trimHeap()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void keepHeapSmall()
{
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 1);
    // The lists of each round would leave holes, and freed readings would not join up with their neighbours.
    mallopt(M_MMAP_THRESHOLD, 64 << 10);
    mallopt(M_MXFAST, 0);
#endif
}
}
