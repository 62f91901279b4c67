#pragma once

#include "host/base/Clock.h"

namespace qd {

/// A token bucket: a burst at once, and then a steady rate.
class RateLimit {
public:
    RateLimit(const Clock& clock, int burst, int perSecond)
        : m_clock(clock)
        , m_interval(1000ms / perSecond)
        , m_capacity(m_interval * burst)
    {
    }

    bool tryTake(qint64 count)
    {
        const Instant now = m_clock.now();
        const Instant refilled = std::max(m_refilled, now) + m_interval * count;
        if (refilled - now > m_capacity)
            return false;
        m_refilled = refilled;
        return true;
    }

private:
    const Clock& m_clock;
    Duration m_interval;
    Duration m_capacity;
    Instant m_refilled; ///< When the bucket will be full again.
};

} // namespace qd
