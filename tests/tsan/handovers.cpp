// Qt is not built for ThreadSanitizer, which therefore cannot see it pass work to another thread. The linker puts
// the "visibly" functions in front of those through which we do that.

#include <QCoreApplication>
#include <QThreadPool>

#include <sched.h>

void handOver(void*) asm("__tsan_release");
void takeOver(void*) asm("__tsan_acquire");
bool postUnseen(QObject*, void*, Qt::ConnectionType, void*) asm("__real_" POSTING_SYMBOL);
bool postVisibly(QObject*, void*, Qt::ConnectionType, void*) asm("__wrap_" POSTING_SYMBOL);
void startVisibly(QThreadPool*, std::function<void()>, int) asm("__wrap_" STARTING_SYMBOL);
const char* sanitizerOptions() asm("__tsan_default_options");
const char* sanitizerSuppressions() asm("__tsan_default_suppressions");
int cloneWatched(int (*)(void*), void*, int, void*, int*, void*, int*) asm("__interceptor_clone");
int cloneUnshared(int (*)(void*), void*, int, void*, int*, void*, int*) asm("clone");

bool postVisibly(QObject* receiver, void* slot, Qt::ConnectionType type, void* result)
{
    handOver(receiver);
    return postUnseen(receiver, slot, type, result);
}

const bool seesDeliveries = QInternal::registerCallback(QInternal::EventNotifyCallback, [](void** receiver) {
    takeOver(*receiver);
    return false;
});

void startVisibly(QThreadPool* pool, std::function<void()> job, int priority)
{
    struct Runnable : QRunnable
    {
        std::function<void()> job;

        void run() override
        {
            takeOver(this);
            job();
        }
    };
    auto* runnable = new Runnable;
    runnable->job = std::move(job);
    handOver(runnable);
    pool->start(runnable, priority);
}

/// QProcess lets its child share our memory, and the sanitizer would then take this process for the child.
int cloneUnshared(int (*run)(void*), void* stack, int flags, void* argument, int* parent, void* local, int* child)
{
    return cloneWatched(run, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, parent, local, child);
}

/// Qt's own allocations and copies, under locks that the sanitizer cannot see, would all look like races.
const char* sanitizerOptions()
{
    return "ignore_interceptors_accesses=1";
}

/// One thread of librdkafka takes two of its own locks in either order.
const char* sanitizerSuppressions()
{
    return "deadlock:^mtx_lock$";
}
