#pragma once

#include "host/base/Clock.h"

#include <utility>

namespace qd {

/// Runs an action at once, then at most ten times a second, so a flood cannot swamp the window.
class Throttle {
public:
    static constexpr Duration period = 100ms;

    Throttle(Clock& clock, std::function<void()> action) : m_clock(clock), m_action(std::move(action)) {}

    void trigger()
    {
        m_isOwed = m_rest.isPending();
        if (m_isOwed)
            return;
        m_rest = m_clock.after(period, [this] {
            if (m_isOwed)
                trigger();
        });
        m_action();
    }

private:
    Clock& m_clock;
    std::function<void()> m_action;
    Timer m_rest;
    bool m_isOwed = false;
};

} // namespace qd
