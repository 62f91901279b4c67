#include "host/builtins/sources/Feed.h"

namespace qd {

Feed::Feed(const Services& services, Source source, TextMap arguments, std::function<void()> changed)
    : m_services(services)
    , m_query{std::move(source), std::move(arguments)}
    , m_changed(std::move(changed))
    , m_poll(
          std::make_shared<Poll>(services.clock, m_query.source.interval, std::bind_front(&Feed::read, this)))
{
}

void Feed::setWanted(bool isWanted)
{
    if (std::exchange(m_isWanted, isWanted) == isWanted)
        return;
    watchForSleep();
    m_poll->setWanted(isWanted);
}

void Feed::whenCurrent(const std::function<void()>& ready)
{
    if (m_failure.isEmpty() && m_updated.isValid() && !isFresh() && !m_answered)
        m_poll->outdate();
    m_poll->isCurrent() ? ready() : m_poll->whenAnswered(ready);
}

void Feed::refresh(const std::function<void()>& ready)
{
    const bool isRecent = m_answeredAt && m_services.clock.now() - *m_answeredAt < Source::shortestInterval;
    if (isRecent)
        return ready();
    if (m_isWanted)
        return m_poll->whenAnswered(ready);
    m_poll->outdate();
    ready();
}

void Feed::redefine(Source source)
{
    m_query.source = std::move(source);
    m_reading.reset();
    m_values.clear();
    m_updated = {};
    m_answeredAt.reset();
    m_failure = {};
    m_failuresInARow = 0;
    const auto givenUp = std::exchange(m_answered, {});
    m_poll->outdate();
    if (givenUp)
        givenUp();
}

MaybeValue Feed::valueOf(const QString& field) const
{
    if (field == "updated") {
        return m_updated.isValid() ? MaybeValue(static_cast<double>(m_updated.toSecsSinceEpoch()))
                                   : std::nullopt;
    }
    if (field == "ok" || field == "error") {
        return !m_answeredAt   ? MaybeValue()
               : field == "ok" ? Value(m_failure.isEmpty())
                               : Value(m_failure.translated());
    }
    const auto found = m_values.find(field);
    return found == m_values.end() ? std::nullopt : MaybeValue(found->second);
}

bool Feed::isFresh() const
{
    return m_updated.isValid() && m_failure.isEmpty() && m_services.clock.wallTime() < freshUntil();
}

/// With time for the next answer to come. By the date, since timers stand still while the computer sleeps.
QDateTime Feed::freshUntil() const
{
    return m_updated.addMSecs(Duration(source().interval + 2 * WebClient::timeLimit).count());
}

void Feed::watchForSleep()
{
    m_overdue.cancel();
    if (!m_isWanted || !isFresh())
        return;
    m_overdue.set(freshUntil(), [this] {
        if (!m_answered)
            m_poll->outdate();
        m_changed();
    });
}

void Feed::read(const std::function<void()>& answered)
{
    m_answered = answered;
    m_reading = m_services.reader.read(m_query, std::bind_front(&Feed::take, this));
}

void Feed::take(const Result<SourceReading>& reading)
{
    m_answeredAt = m_services.clock.now();
    m_failure = reading ? Text() : reading.error().message;
    m_failuresInARow = reading ? 0 : m_failuresInARow + 1;
    if (reading) {
        m_values = reading->fields;
        m_updated = m_services.clock.wallTime();
    }
    watchForSleep();
    m_poll->setInterval(reading ? source().interval : delayAfter(reading.error()));
    m_changed();
    std::exchange(m_answered, {})();
}

Duration Feed::delayAfter(const Error& failure) const
{
    constexpr int enoughDoublings = 20;
    if (failure.fault == Fault::Damaged)
        return retryForSecret;
    const Duration slowest = std::max<Duration>(slowestRetry, source().interval);
    // Nothing was sent, and nothing will be until the source or its secrets change.
    if (failure.fault == Fault::Invalid)
        return Source::longestInterval;
    const Duration backOff =
        std::min(firstRetry * (1 << std::min(m_failuresInARow - 1, enoughDoublings)), slowest);
    // A server that says no is not asked more often than one that answers.
    const Duration least = failure.fault == Fault::Unavailable ? 0s : source().interval;
    return std::max({backOff, least, m_services.web.pauseOf(QUrl(source().origin()))});
}

} // namespace qd
