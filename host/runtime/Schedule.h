#pragma once

#include "host/flows/Flow.h"

namespace qd {

/// The first moment after `from` at which the local clock shows that time on one of those days. A time that
/// daylight saving skips comes as much later as the clocks jump; one that it repeats comes the first time.
QDateTime nextOccurrence(const OnTimeOfDay& schedule, const QDateTime& from);

/// Fires for as long as it exists. What falls due while the computer sleeps or the program is closed is
/// dropped.
class Schedule {
public:
    Schedule(const OnInterval& interval, Clock& clock, std::function<void()> fire);
    Schedule(const OnTimeOfDay& timeOfDay, Clock& clock, std::function<void()> fire);
    Q_DISABLE_COPY_MOVE(Schedule)

    const QDateTime& next() const { return m_next; }

private:
    void awaitInterval(Duration period, Instant due);
    void awaitTimeOfDay(const OnTimeOfDay& timeOfDay, const QDateTime& lastLook);

    Clock& m_clock;
    std::function<void()> m_fire;
    Timer m_timer;
    QDateTime m_lastOccurrence;
    QDateTime m_next;
};

} // namespace qd
