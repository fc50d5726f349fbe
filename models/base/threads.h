#pragma once

#include <QCoreApplication>
#include <QPointer>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace groupscope {
// A job that ends by itself goes to runInBackground(). An object with a loop of its own has a std::jthread.

/// The pool is large, since these jobs wait rather than work.
void runInBackground(const std::function<void()>& job);

/// `done` then gets the result on the main thread, unless `context` is gone.
void runInBackground(QObject* context, const auto& work, const auto& done)
{
    runInBackground([work, done, guard = std::make_shared<QPointer<QObject>>(context)] {
        auto deliver = [guard, done, result = work()] {
            if (*guard)
                done(result);
        };
        QMetaObject::invokeMethod(QCoreApplication::instance(), std::move(deliver));
    });
}

/// Runs jobs one after another on one thread. Destroying it waits for them all.
class WorkQueue
{
public:
    void add(std::function<void()> job);

private:
    void run(const std::stop_token& stop);

    std::mutex m_mutex;
    std::condition_variable_any m_added;
    std::deque<std::function<void()>> m_jobs;
    std::jthread m_thread {std::bind_front(&WorkQueue::run, this)};
};
}
