#include "host/base/Poll.h"

namespace qd {

void Poll::setWanted(bool isWanted)
{
    if (m_isWanted == isWanted)
        return;
    m_isOutdated = !isCurrent();
    m_isWanted = isWanted;
    schedule();
}

void Poll::outdate()
{
    m_isOutdated = true;
    m_isOvertaken = m_isAsking;
    schedule();
}

void Poll::whenAnswered(std::function<void()> ready)
{
    (m_isAsking && !m_isOvertaken ? m_awaitingThis : m_awaitingNext).push_back(std::move(ready));
    if (!m_isAsking)
        ask();
}

void Poll::schedule()
{
    m_next.cancel();
    if (!m_isAsking && !m_awaitingNext.empty())
        return ask();
    if (!m_isWanted || m_isAsking || (!m_isOutdated && m_interval == never))
        return;
    const Instant due = m_isOutdated ? m_askedAt + shortestGap : m_answeredAt + m_interval;
    if (due <= m_clock.now())
        return ask();
    m_next = m_clock.after(std::chrono::ceil<Duration>(due - m_clock.now()), [this] { ask(); });
}

void Poll::ask()
{
    m_next.cancel();
    m_isAsking = true;
    m_askedAt = m_clock.now();
    m_awaitingThis = std::exchange(m_awaitingNext, {});
    m_ask([weak = weak_from_this()] {
        const PollPtr self = weak.lock();
        if (!self)
            return;
        self->m_isAsking = false;
        self->m_answeredAt = self->m_clock.now();
        self->m_isOutdated = std::exchange(self->m_isOvertaken, false);
        for (const auto& ready : std::exchange(self->m_awaitingThis, {}))
            ready();
        self->schedule();
    });
}

} // namespace qd
