#pragma once

#include "host/base/RateLimit.h"
#include "host/plugins/protocol/Envelope.h"

namespace qd {

/// Answers one plugin's `host.invoke` calls.
class HostApi {
public:
    explicit HostApi(const Clock& clock);

    /// A failure is a `host.result` too: the SDK only logs a `protocol.error`, and its caller would wait
    /// out the deadline.
    protocol::Envelope answer(const protocol::Envelope& call);

private:
    RateLimit m_rate;
};

} // namespace qd
