#pragma once

#include "host/base/Alarm.h"
#include "host/base/Poll.h"
#include "host/builtins/sources/SourceReader.h"

namespace qd {

/// The values of one source with one set of arguments. It is read again and again only while it is wanted.
class Feed {
public:
    static constexpr Duration firstRetry = 2s;
    /// Unless the source's own interval is longer.
    static constexpr Duration slowestRetry = 1min;
    /// Each try may put the keychain's question to the user again.
    static constexpr Duration retryForSecret = 5min;

    struct Services {
        SourceReader& reader;
        const WebClient& web;
        Clock& clock;
    };

    Feed(const Services& services, Source source, TextMap arguments, std::function<void()> changed);
    Q_DISABLE_COPY_MOVE(Feed)

    const Source& source() const { return m_query.source; }
    bool isWanted() const { return m_isWanted; }
    bool isIdle() const { return m_poll->isIdle(); }
    /// It would be read again for the next who asks.
    bool isDue() const { return isIdle() && !m_poll->isCurrent(); }
    void setWanted(bool isWanted);
    /// `ready` runs once the last answer or failure is a recent one.
    void whenCurrent(const std::function<void()>& ready);
    /// Reads it now, or if nobody wants it, when it is next asked for. Not if it has only just been read.
    void refresh(const std::function<void()>& ready);
    /// Starts afresh, also after a change of secrets. Whoever waits for it stops waiting.
    void redefine(Source source);

    /// The last that it had, however old.
    MaybeValue valueOf(const QString& field) const;
    bool isFresh() const;
    /// Empty after a success.
    const Text& failure() const { return m_failure; }

private:
    void read(const std::function<void()>& answered);
    void take(const Result<SourceReading>& reading);
    QDateTime freshUntil() const;
    void watchForSleep();
    Duration delayAfter(const Error& failure) const;

    Services m_services;
    SourceReader::Query m_query;
    std::function<void()> m_changed;
    PollPtr m_poll;
    Alarm m_overdue{m_services.clock};
    std::shared_ptr<void> m_reading;
    std::function<void()> m_answered; ///< While it is being read.
    bool m_isWanted = false;
    Arguments m_values;
    QDateTime m_updated;
    std::optional<Instant> m_answeredAt;
    Text m_failure;
    int m_failuresInARow = 0;
};

} // namespace qd
