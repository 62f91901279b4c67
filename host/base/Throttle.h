#pragma once

#include "host/base/Clock.h"

#include <utility>

namespace qd {

/// Runs an action at once, and then at most once a period, so that a flood cannot swamp the window.
class Throttle {
public:
    static constexpr Duration usualPeriod = 100ms;

    Throttle(Clock& clock, std::function<void()> action, Duration period = usualPeriod)
        : m_clock(clock)
        , m_action(std::move(action))
        , m_period(period)
    {
    }

    void trigger()
    {
        m_isOwed = m_isResting;
        if (m_isOwed)
            return;
        m_isResting = true;
        m_rest = m_clock.after(m_period, [this] {
            m_isResting = false;
            if (m_isOwed)
                trigger();
        });
        m_action();
    }

private:
    Clock& m_clock;
    std::function<void()> m_action;
    Duration m_period;
    Timer m_rest;
    bool m_isResting = false;
    bool m_isOwed = false;
};

} // namespace qd
