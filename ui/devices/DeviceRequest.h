#pragma once

#include "host/devices/DeviceHost.h"

namespace qd {

/// Runs on the host's thread. A failure that it passes to `report` becomes a notice.
using DeviceRequest = std::function<void(DeviceHost& host, const Callback<>& report)>;

} // namespace qd
