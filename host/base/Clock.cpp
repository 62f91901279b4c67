#include "host/base/Clock.h"

#include <QTimer>

#include <utility>

namespace qd {
namespace {

class SystemClock final : public Clock {
public:
    SystemClock()
    {
        m_alarm.setSingleShot(true);
        m_alarm.setTimerType(Qt::PreciseTimer);
        m_alarm.callOnTimeout([this] {
            runDueTimers();
            if (const auto due = nextDue())
                wakeBy(*due);
        });
    }

    Instant now() const override { return std::chrono::steady_clock::now(); }
    QDateTime wallTime() const override { return QDateTime::currentDateTimeUtc(); }

private:
    // Most timers are deadlines that get cancelled. An alarm left set costs one idle wake-up, where
    // moving it would cost every request.
    void wakeBy(Instant due) override
    {
        if (m_alarm.isActive() && m_alarmDue <= due)
            return;
        m_alarmDue = due;
        constexpr Duration longestAlarm = 24h;
        m_alarm.start(std::clamp(std::chrono::ceil<Duration>(due - now()), 0ms, longestAlarm));
    }

    QTimer m_alarm;
    Instant m_alarmDue;
};

} // namespace

Timer Clock::after(Duration delay, std::function<void()> action)
{
    const Slot slot{now() + delay, ++m_lastSerial};
    m_timers.emplace(slot, std::move(action));
    wakeBy(slot.first);
    return {*this, slot};
}

std::optional<Instant> Clock::nextDue() const
{
    if (m_timers.empty())
        return std::nullopt;
    return m_timers.begin()->first.first;
}

void Clock::runDueTimers()
{
    const Instant reached = now();
    while (!m_timers.empty() && m_timers.begin()->first.first <= reached)
        m_timers.extract(m_timers.begin()).mapped()();
}

Timer::Timer(Timer&& other) noexcept
    : m_clock(std::exchange(other.m_clock, nullptr))
    , m_slot(std::move(other.m_slot))
{
}

Timer& Timer::operator=(Timer&& other) noexcept
{
    cancel();
    m_clock = std::exchange(other.m_clock, nullptr);
    m_slot = other.m_slot;
    return *this;
}

bool Timer::isPending() const
{
    return m_clock && m_clock->m_timers.contains(m_slot);
}

void Timer::cancel()
{
    if (m_clock)
        std::exchange(m_clock, nullptr)->m_timers.erase(m_slot);
}

std::unique_ptr<Clock> makeSystemClock()
{
    return std::make_unique<SystemClock>();
}

} // namespace qd
