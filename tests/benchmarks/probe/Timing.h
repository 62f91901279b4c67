#pragma once

#include "host/base/Json.h"

#include <QElapsedTimer>

#include <iostream>

namespace qd::test {

/// From nanoseconds to microseconds.
inline double percentileOf(std::vector<qint64>& samples, std::size_t percent)
{
    std::ranges::sort(samples);
    return static_cast<double>(samples[samples.size() * percent / 100]) / 1000;
}

/// Prints the median and the 99th percentile of `trial`, which returns its own nanoseconds.
inline void report(const std::function<qint64(int)>& trial, int count = 5000)
{
    const int warmUps = count / 10;
    std::vector<qint64> samples(count);
    for (int i = -warmUps; i < count; ++i)
        samples[std::max(i, 0)] = trial(i + warmUps);
    std::cout << Json{{"p50", percentileOf(samples, 50)}, {"p99", percentileOf(samples, 99)}} << std::endl;
}

inline qint64 nanosecondsFor(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return timer.nsecsElapsed();
}

} // namespace qd::test
