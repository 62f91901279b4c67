#include "host/runtime/Schedule.h"

#include "host/base/Alarm.h"

#include <QTimeZone>

namespace qd {
namespace {

/// Works from offsets, because Qt's versions disagree on local times that are skipped or repeated.
QDateTime whenClockShows(QDate date, QTime time)
{
    const QDateTime face(date, time, QTimeZone::utc());
    const auto withOffsetOf = [&](int days) {
        return face.addSecs(-face.addDays(days).toLocalTime().offsetFromUtc());
    };
    const QDateTime early = withOffsetOf(-1);
    const QDateTime late = withOffsetOf(1);
    return early.toLocalTime().time() != time && late.toLocalTime().time() == time ? late : early;
}

} // namespace

QDateTime nextOccurrence(const OnTimeOfDay& schedule, const QDateTime& from)
{
    for (QDate date = from.toLocalTime().date().addDays(-1);; date = date.addDays(1)) {
        if (!schedule.days[date.dayOfWeek() - 1])
            continue;
        if (QDateTime moment = whenClockShows(date, schedule.time); moment > from)
            return moment;
    }
}

Schedule::Schedule(const OnInterval& interval, Clock& clock, std::function<void()> fire)
    : m_clock(clock)
    , m_fire(std::move(fire))
{
    awaitInterval(interval.period, clock.now() + interval.period);
}

Schedule::Schedule(const OnTimeOfDay& timeOfDay, Clock& clock, std::function<void()> fire)
    : m_clock(clock)
    , m_fire(std::move(fire))
{
    awaitTimeOfDay(timeOfDay, clock.wallTime());
}

void Schedule::awaitInterval(Duration period, Instant due)
{
    const auto left = std::chrono::ceil<Duration>(due - m_clock.now());
    m_next = m_clock.wallTime().addMSecs(left.count());
    m_timer = m_clock.after(left, [this, period, due] {
        const bool isFarBehind = m_clock.now() - due > period / 2;
        awaitInterval(period, (isFarBehind ? m_clock.now() : due) + period);
        m_fire();
    });
}

/// Works it out afresh at least once a minute, since sleep, a new zone or a corrected clock can move the
/// moment.
void Schedule::awaitTimeOfDay(const OnTimeOfDay& timeOfDay, const QDateTime& lastLook)
{
    const QDateTime now = m_clock.wallTime();
    const QDateTime tooLongAgo = now.addMSecs(-2 * Alarm::longestNap.count());
    const QDateTime passed = nextOccurrence(timeOfDay, std::clamp(lastLook, tooLongAgo, now));
    m_next = nextOccurrence(timeOfDay, now);
    const Duration left(now.msecsTo(m_next));
    m_timer = m_clock.after(std::min(left, Alarm::longestNap),
                            [this, timeOfDay, now] { awaitTimeOfDay(timeOfDay, now); });
    if (passed <= now && std::exchange(m_lastOccurrence, passed) != passed)
        m_fire();
}

} // namespace qd
