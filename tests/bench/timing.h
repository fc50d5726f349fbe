#pragma once

#include <QElapsedTimer>

#include <algorithm>
#include <functional>
#include <vector>

namespace groupscope {
/// Milliseconds that each of several runs took, fastest first.
inline std::vector<double> timeRuns(int runs, const std::function<void(int)>& run)
{
    std::vector<double> times;
    for (int i = 0; i < runs; ++i) {
        QElapsedTimer timer;
        timer.start();
        run(i);
        times.push_back(double(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return times;
}

inline double median(const std::vector<double>& sorted)
{
    return sorted[sorted.size() / 2];
}
}
