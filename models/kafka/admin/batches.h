#pragma once

#include "models/base/clock.h"

#include <functional>
#include <memory>

namespace groupscope::Admin {
/// Waits for several replies. Each holds a copy, and the job runs when the last has arrived.
class Countdown
{
public:
    /// It starts at one, for whoever sends the requests.
    explicit Countdown(std::function<void()> job)
        : m_state(std::make_shared<State>(1, std::move(job)))
    {
    }

    /// A copy for one more reply.
    Countdown added() const
    {
        ++m_state->left;
        return *this;
    }

    void arrive() const
    {
        if (--m_state->left == 0)
            m_state->job();
    }

private:
    struct State
    {
        int left;
        std::function<void()> job;
    };

    std::shared_ptr<State> m_state;
};

// A broker answers these sizes with the least CPU for each group or partition. Larger ones cost it half as much again.
constexpr qsizetype GroupsPerRequest = 500;
constexpr qsizetype TopicsPerRequest = 500;
constexpr qsizetype PartitionsPerRequest = 2500;

/// Before asking again for what a broker is still loading.
constexpr Duration RetryPause = 200ms;

template<typename List>
void inBatches(const List& all, qsizetype size, auto take)
{
    for (qsizetype from = 0; from < all.size(); from += size)
        take(all.mid(from, size));
}
}
