#pragma once

#include "host/plugins/protocol/Envelope.h"

namespace qd {

/// The `host.result` for a plugin's `host.invoke`. A failure is a result too: the SDK only logs a
/// `protocol.error`, and its caller would wait out the deadline.
protocol::Envelope answerHostCall(const protocol::Envelope& call);

} // namespace qd
