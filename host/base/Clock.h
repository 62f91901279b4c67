#pragma once

#include <QDateTime>

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <optional>

namespace qd {

using namespace std::chrono_literals;
using Duration = std::chrono::milliseconds;
using Instant = std::chrono::steady_clock::time_point;

class Timer;

/// The one source of time for a thread, so that tests can replace it. It must outlive its timers.
class Clock {
public:
    virtual ~Clock() = default;

    /// For lifetimes: unmoved by changes to the date.
    virtual Instant now() const = 0;
    /// For what is stored or shown. In UTC.
    virtual QDateTime wallTime() const = 0;

    [[nodiscard]] Timer after(Duration delay, std::function<void()> action);

protected:
    std::optional<Instant> nextDue() const;
    void runDueTimers();
    virtual void wakeBy(Instant due) = 0;

private:
    friend class Timer;
    using Slot = std::pair<Instant, quint64>;

    std::map<Slot, std::function<void()>> m_timers;
    quint64 m_lastSerial = 0;
};

/// A scheduled action. Destroying or replacing the timer cancels it.
class Timer {
public:
    Timer() = default;
    Timer(Timer&& other) noexcept;
    Timer& operator=(Timer&& other) noexcept;
    ~Timer() { cancel(); }

    bool isPending() const;
    void cancel();

private:
    friend class Clock;
    Timer(Clock& clock, Clock::Slot slot) : m_clock(&clock), m_slot(std::move(slot)) {}

    Clock* m_clock = nullptr;
    Clock::Slot m_slot;
};

/// Real time, for the calling thread.
std::unique_ptr<Clock> makeSystemClock();

} // namespace qd
