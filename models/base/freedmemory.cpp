#include "freedmemory.h"

#include "clock.h"
#include "threads.h"

#include <QTimer>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace groupscope {
/// Thinning frees readings all over the heap, and glibc gives back only the heap's top by itself.
void returnFreedMemory()
{
#ifdef __GLIBC__
    auto* timer = new QTimer(QCoreApplication::instance());
    timer->callOnTimeout([] { runInBackground([] { malloc_trim(0); }); });
    timer->start(20s);
#endif
}
}
