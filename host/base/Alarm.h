#pragma once

#include "host/base/Clock.h"

namespace qd {

/// A timer for a moment on the wall clock. It rings once that moment has passed, even if the computer slept
/// through it. Timers stand still during sleep, so it looks at the date once a minute.
class Alarm {
public:
    static constexpr Duration longestNap = 1min;

    explicit Alarm(Clock& clock) : m_clock(clock) {}
    Q_DISABLE_COPY_MOVE(Alarm)

    void set(const QDateTime& moment, std::function<void()> action)
    {
        const Duration left(m_clock.wallTime().msecsTo(moment));
        m_timer =
            m_clock.after(std::clamp(left, 0ms, longestNap), [this, moment, action = std::move(action)] {
                if (m_clock.wallTime() < moment)
                    return set(moment, action);
                action();
            });
    }

    void cancel() { m_timer.cancel(); }

private:
    Clock& m_clock;
    Timer m_timer;
};

} // namespace qd
