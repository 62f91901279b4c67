#pragma once

#include "host/base/RateLimit.h"
#include "host/plugins/protocol/Channel.h"

namespace qd {

/// Holds one plugin's `log.publish` batches to the protocol's limits. The events are not kept: they are
/// free text that may hold the plugin's secrets.
class LogIntake {
public:
    LogIntake(protocol::Channel& channel, const Clock& clock);

    void take(const protocol::Envelope& batch);

private:
    protocol::Channel& m_channel;
    RateLimit m_rate;
    bool m_isOverRate = false;
};

} // namespace qd
