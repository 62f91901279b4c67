#include "host/plugins/capabilities/LogIntake.h"

#include "host/base/Field.h"
#include "host/plugins/protocol/Limits.h"

namespace qd {

LogIntake::LogIntake(protocol::Channel& channel, const Clock& clock)
    : m_channel(channel)
    , m_rate(clock, protocol::maxLogEventBurst, protocol::maxLogEventsPerSecond)
{
}

void LogIntake::take(const protocol::Envelope& batch)
{
    const auto events = readJson<qint64>(
        batch.payload, [](const Field& payload) { return std::ssize(payload["events"].items()); });
    if (!events)
        return;
    if (*events > protocol::maxLogEventsPerBatch) {
        return m_channel.sendProtocolError("PAYLOAD_TOO_LARGE",
                                           "The batch has more than maxLogEventsPerBatch events.", batch.id);
    }
    // Said once for each stretch, since the SDK logs what we say.
    const bool wasOverRate = std::exchange(m_isOverRate, !m_rate.tryTake(*events));
    if (m_isOverRate && !wasOverRate) {
        m_channel.sendProtocolError("RATE_LIMITED",
                                    "The plugin is logging faster than maxLogEventsPerSecond.", batch.id);
    }
}

} // namespace qd
