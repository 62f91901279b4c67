#pragma once

#include "host/builtins/sensors/Hardware.h"
#include "host/expressions/Value.h"

namespace qd {

/// By what follows the gauge's prefix in each variable's name.
using Measurement = std::map<QString, Value>;
/// May block. One of a rate remembers its last call, and takes a moment if it has none to go by.
using Meter = std::function<Measurement()>;

Meter makeCpuMeter();
Meter makeCoresMeter();
Meter makeMemoryMeter();
Meter makeDiskMeter();
Meter makeNetworkMeter();
Meter makeGpuMeter();
Meter makeBatteryMeter();
Meter makeUptimeMeter();

/// How much each count has grown. One that is new or has started afresh is left out.
hardware::CountsByName growthBetween(const hardware::CountsByName& earlier,
                                     const hardware::CountsByName& later);

} // namespace qd
