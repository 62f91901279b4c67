#pragma once

#include "host/base/Json.h"

namespace qd::protocol {

Json descriptor(bool isDeveloperModeOn);

/// Adds `limits` and `timeouts` to an object's text. The SDK drops a response that lacks any one of them.
JsonText withLimitsAndTimeouts(JsonText object);

} // namespace qd::protocol
