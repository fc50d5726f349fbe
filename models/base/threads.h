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

/// What it is given is freed on another thread when it ends, since that can take longer than a frame. Declare it
/// before the other owners.
class LateRelease
{
    Q_DISABLE_COPY_MOVE(LateRelease)

public:
    LateRelease() = default;
    ~LateRelease();

    void keep(auto value) { m_kept.push_back(std::make_shared<decltype(value)>(std::move(value))); }

private:
    std::vector<std::shared_ptr<void>> m_kept;
};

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
