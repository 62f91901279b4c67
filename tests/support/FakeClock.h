#pragma once

#include "host/base/Clock.h"

#include <QTimeZone>

namespace qd::test {

/// Time that passes only when told to.
class FakeClock final : public Clock {
public:
    explicit FakeClock(Duration elapsed = {}) : m_now(start + elapsed) {}

    Instant now() const override { return m_now; }
    QDateTime wallTime() const override
    {
        return QDateTime(QDate(2030, 1, 1), QTime(12, 0), QTimeZone::utc())
            .addMSecs((elapsed() + m_wallShift).count());
    }

    Duration elapsed() const { return std::chrono::duration_cast<Duration>(m_now - start); }

    /// Runs each timer on the way at its own moment.
    void advance(Duration duration)
    {
        const Instant end = m_now + duration;
        for (auto due = nextDue(); due && *due <= end; due = nextDue()) {
            m_now = std::max(m_now, *due);
            runDueTimers();
        }
        m_now = end;
    }

    /// Moves the date alone, as sleeping or setting the clock does.
    void setWallTime(const QDateTime& time) { m_wallShift += Duration(wallTime().msecsTo(time)); }

private:
    static constexpr Instant start{24h};

    void wakeBy(Instant) override {}

    Instant m_now;
    Duration m_wallShift{};
};

} // namespace qd::test
