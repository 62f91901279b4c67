#include "host/http/Lockout.h"

namespace qd {
namespace {

constexpr int failuresBeforeLock = 5;
constexpr Duration firstLock = 30s;
constexpr Duration longestLock = 15min;
constexpr Duration failureMemory = 1h;

QByteArray recordKey(QByteArrayView key)
{
    constexpr qsizetype longestRealKey = 128;
    return key.first(std::min(key.size(), longestRealKey + 1)).toByteArray().toLower();
}

} // namespace

std::optional<Duration> Lockout::remainingLock(QByteArrayView key) const
{
    const Record* record = m_records.object(recordKey(key));
    if (!record || record->failures < failuresBeforeLock)
        return std::nullopt;
    const int doublings = std::min(record->failures - failuresBeforeLock, 16);
    const Instant unlocks = record->lastFailure + std::min(firstLock * (1 << doublings), longestLock);
    if (unlocks <= m_clock.now())
        return std::nullopt;
    return std::chrono::ceil<Duration>(unlocks - m_clock.now());
}

void Lockout::recordFailure(QByteArrayView key)
{
    const QByteArray stored = recordKey(key);
    const Record* earlier = m_records.object(stored);
    const bool isRecent = earlier && m_clock.now() - earlier->lastFailure < failureMemory;
    m_records.insert(stored, new Record{isRecent ? earlier->failures + 1 : 1, m_clock.now()});
}

void Lockout::recordSuccess(QByteArrayView key)
{
    m_records.remove(recordKey(key));
}

} // namespace qd
