// Qt is not built for ThreadSanitizer, which therefore cannot see it pass work to another thread. The linker puts
// the "visibly" functions in front of the two through which we do that.

#include <QCoreApplication>
#include <QThreadPool>

#include <sanitizer/tsan_interface.h>

bool postUnseen(QObject*, void*, Qt::ConnectionType, void*) asm("__real_" POSTING_SYMBOL);
bool postVisibly(QObject*, void*, Qt::ConnectionType, void*) asm("__wrap_" POSTING_SYMBOL);
void startVisibly(QThreadPool*, std::function<void()>, int) asm("__wrap_" STARTING_SYMBOL);
const char* sanitizerOptions() asm("__tsan_default_options");

bool postVisibly(QObject* receiver, void* slot, Qt::ConnectionType type, void* result)
{
    __tsan_release(receiver);
    return postUnseen(receiver, slot, type, result);
}

const bool seesDeliveries = QInternal::registerCallback(QInternal::EventNotifyCallback, [](void** receiver) {
    __tsan_acquire(*receiver);
    return false;
});

void startVisibly(QThreadPool* pool, std::function<void()> job, int priority)
{
    struct Runnable : QRunnable
    {
        std::function<void()> job;

        void run() override
        {
            __tsan_acquire(this);
            job();
        }
    };
    auto* runnable = new Runnable;
    runnable->job = std::move(job);
    __tsan_release(runnable);
    pool->start(runnable, priority);
}

/// Qt's own allocations and copies, under locks that the sanitizer cannot see, would all look like races.
const char* sanitizerOptions()
{
    return "ignore_interceptors_accesses=1";
}
