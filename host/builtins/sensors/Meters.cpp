#include "host/builtins/sensors/Meters.h"

#include "host/base/Clock.h"

#include <QDir>

#include <filesystem>
#include <thread>

namespace qd {
namespace {

using hardware::Counts;
using hardware::CountsByName;

/// Rates go by real time, whatever the host's clock says, since that is what the system counts in.
Meter rateMeter(CountsByName (*count)(), Measurement (*measure)(const CountsByName& growth, double seconds))
{
    static constexpr Duration shortestSpan = 200ms;
    static constexpr Duration longestSpan = 3s;
    return [count, measure, counts = CountsByName(), countedAt = std::optional<Instant>()]() mutable {
        if (!countedAt || Instant::clock::now() - *countedAt > longestSpan) {
            counts = count();
            countedAt = Instant::clock::now();
        }
        const Instant start = *countedAt;
        std::this_thread::sleep_until(start + shortestSpan);
        const CountsByName earlier = std::exchange(counts, count());
        const Instant end = countedAt.emplace(Instant::clock::now());
        const double seconds = std::chrono::duration<double>(end - start).count();
        return counts.empty() ? Measurement() : measure(growthBetween(earlier, counts), seconds);
    };
}

Counts sumOf(const CountsByName& counts)
{
    Counts sum;
    for (const auto& [name, each] : counts)
        sum = {sum.first + each.first, sum.second + each.second};
    return sum;
}

double toTenths(double number)
{
    return std::round(number * 10) / 10;
}

double percentOf(quint64 part, quint64 whole)
{
    return whole == 0 ? 0 : toTenths(100.0 * static_cast<double>(part) / static_cast<double>(whole));
}

double loadIn(const Counts& ticks)
{
    return percentOf(ticks.first, ticks.first + ticks.second);
}

double gigabytesIn(quint64 bytes)
{
    return toTenths(static_cast<double>(bytes) / (1 << 30));
}

} // namespace

CountsByName growthBetween(const CountsByName& earlier, const CountsByName& later)
{
    CountsByName growth;
    for (const auto& [name, now] : later) {
        const auto before = earlier.find(name);
        if (before != earlier.end() && now.first >= before->second.first &&
            now.second >= before->second.second)
            growth[name] = {now.first - before->second.first, now.second - before->second.second};
    }
    return growth;
}

Meter makeCpuMeter()
{
    return rateMeter(hardware::coreTicks, [](const CountsByName& ticks, double) {
        return Measurement{{"usage", loadIn(sumOf(ticks))}};
    });
}

Meter makeCoresMeter()
{
    return rateMeter(hardware::coreTicks, [](const CountsByName& ticks, double) {
        Measurement loads;
        for (const auto& [core, itsTicks] : ticks)
            loads[core] = loadIn(itsTicks);
        return loads;
    });
}

Meter makeNetworkMeter()
{
    return rateMeter(hardware::networkBytes, [](const CountsByName& bytes, double seconds) {
        const auto [received, sent] = sumOf(bytes);
        return Measurement{{"down", std::round(static_cast<double>(received) / seconds)},
                           {"up", std::round(static_cast<double>(sent) / seconds)}};
    });
}

Meter makeMemoryMeter()
{
    return [] {
        const std::optional<hardware::Memory> memory = hardware::memory();
        return !memory ? Measurement()
                       : Measurement{{"used", percentOf(memory->used, memory->total)},
                                     {"used_gb", gigabytesIn(memory->used)},
                                     {"total_gb", gigabytesIn(memory->total)}};
    };
}

Meter makeDiskMeter()
{
    return [] {
        std::error_code error;
        const auto space = std::filesystem::space(QDir::home().filesystemAbsolutePath(), error);
        // As df has it: what is kept back for the administrator is neither used nor free.
        const quint64 used = space.capacity - space.free;
        return error ? Measurement()
                     : Measurement{{"used", percentOf(used, used + space.available)},
                                   {"free_gb", gigabytesIn(space.available)}};
    };
}

Meter makeGpuMeter()
{
    return [probe = hardware::openGpu()] {
        const std::optional<double> load = probe();
        return load ? Measurement{{"usage", toTenths(std::clamp(*load, 0.0, 100.0))}} : Measurement();
    };
}

Meter makeBatteryMeter()
{
    return [] {
        const std::optional<hardware::Battery> battery = hardware::battery();
        return !battery ? Measurement()
                        : Measurement{{"level", std::round(std::clamp(battery->percent, 0.0, 100.0))},
                                      {"charging", battery->isCharging}};
    };
}

Meter makeUptimeMeter()
{
    return [] {
        const std::optional<double> seconds = hardware::secondsSinceBoot();
        return seconds ? Measurement{{"", std::floor(*seconds)}} : Measurement();
    };
}

} // namespace qd
