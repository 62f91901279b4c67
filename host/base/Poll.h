#pragma once

#include "host/base/Clock.h"

namespace qd {

/// Asks the same question again and again, one at a time, but only while the answer is wanted.
class Poll : public std::enable_shared_from_this<Poll> {
public:
    /// Calls its argument once it has dealt with the answer, or with the failure.
    using Ask = std::function<void(const std::function<void()>& answered)>;

    /// For an answer that is kept up to date by itself, once it is wanted.
    static constexpr Duration never = 0ms;
    /// However often the answer is outdated, as by a slider.
    static constexpr Duration shortestGap = 100ms;

    Poll(Clock& clock, Duration interval, Ask ask)
        : m_clock(clock)
        , m_interval(interval)
        , m_ask(std::move(ask))
    {
    }

    void setWanted(bool isWanted);
    /// It counts from the next answer.
    void setInterval(Duration interval) { m_interval = interval; }
    bool isIdle() const { return !m_isWanted && !m_isAsking; }
    /// The last answer, and any that is on its way, may no longer be true.
    void outdate();

    bool isCurrent() const
    {
        return !m_isOutdated && (m_isWanted || m_clock.now() < m_answeredAt + m_interval);
    }
    /// Asks once, even if nobody wants to go on hearing.
    void whenAnswered(std::function<void()> ready);

private:
    void schedule();
    void ask();

    Clock& m_clock;
    Duration m_interval;
    Ask m_ask;
    bool m_isWanted = false;
    bool m_isAsking = false;
    bool m_isOutdated = true;
    bool m_isOvertaken = false; ///< Outdated since the question that is under way was asked.
    Instant m_askedAt;
    Instant m_answeredAt;
    Timer m_next;
    std::vector<std::function<void()>> m_awaitingThis;
    std::vector<std::function<void()>> m_awaitingNext;
};

using PollPtr = std::shared_ptr<Poll>;

} // namespace qd
