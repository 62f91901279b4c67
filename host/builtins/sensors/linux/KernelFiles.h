#pragma once

#include "host/builtins/sensors/Hardware.h"

namespace qd::hardware {

/// Reads /proc and /sys.
struct KernelFiles {
    QString root; ///< Empty for the real ones.

    CountsByName coreTicks() const;
    CountsByName networkBytes() const;
    std::optional<Memory> memory() const;
    std::optional<Battery> battery() const;
    std::optional<double> secondsSinceBoot() const;
    /// A card that is asleep counts as idle, since asking it would wake it. NVIDIA's driver has no file for
    /// this, so `askNvidia` is called if one of its cards is awake.
    std::optional<double> gpuLoad(const GpuProbe& askNvidia) const;
};

} // namespace qd::hardware
