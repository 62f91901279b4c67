#pragma once

#include "host/base/Clock.h"

#include <QCache>

namespace qd {

/// Slows down guessing: from the fifth failure on, a key is locked for 30 s, doubling up to 15 minutes.
class Lockout {
public:
    /// Past this many keys the least recently used is forgotten, so made-up keys cannot fill memory.
    static constexpr qsizetype maxKeys = 4096;

    explicit Lockout(const Clock& clock) : m_clock(clock), m_records(maxKeys) {}

    /// Keys ignore case. Leave the key out for a bucket that all callers share.
    std::optional<Duration> remainingLock(QByteArrayView key = {}) const;
    void recordFailure(QByteArrayView key = {});
    void recordSuccess(QByteArrayView key = {});

private:
    struct Record {
        int failures = 0;
        Instant lastFailure;
    };

    const Clock& m_clock;
    QCache<QByteArray, Record> m_records;
};

} // namespace qd
