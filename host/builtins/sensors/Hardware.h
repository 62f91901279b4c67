#pragma once

#include <QString>

#include <functional>
#include <map>
#include <optional>

/// What the system says of the computer. Each of these may block, and gives nothing for what is lacking.
namespace qd::hardware {

/// Two counts that only grow, unless their source starts afresh.
using Counts = std::pair<quint64, quint64>;
using CountsByName = std::map<QString, Counts>;

/// Busy and idle ticks, by each core's number.
CountsByName coreTicks();
/// Bytes received and sent, by interface. Without those whose traffic stays inside or also crosses another.
CountsByName networkBytes();

struct Memory {
    quint64 used = 0; ///< Without caches that would give way.
    quint64 total = 0;
};
std::optional<Memory> memory();

struct Battery {
    double percent = 0;
    bool isCharging = false;
};
std::optional<Battery> battery();

/// Time asleep counts.
std::optional<double> secondsSinceBoot();

/// Gives the load of the busiest graphics processor, in percent.
using GpuProbe = std::function<std::optional<double>()>;
GpuProbe openGpu();

} // namespace qd::hardware
