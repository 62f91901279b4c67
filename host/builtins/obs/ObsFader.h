#pragma once

#include <algorithm>
#include <cmath>

/// The faders of OBS's mixer. Their scale is logarithmic in decibels, from -96 dB to 0 dB.
namespace qd::obsFader {

constexpr double rangeDb = 96;
constexpr double offsetDb = 6;
constexpr double ratio = (rangeDb + offsetDb) / offsetDb;

/// The factor on the samples when a fader stands at this share of its way.
inline double gainAt(double percent)
{
    const double decibels = offsetDb - offsetDb * std::pow(ratio, 1 - percent / 100);
    return percent <= 0 ? 0 : std::pow(10, decibels / 20);
}

/// To a tenth, which hides that OBS keeps a gain in single precision.
inline double percentFor(double gain)
{
    const double decibels = gain > 0 ? std::clamp(20 * std::log10(gain), -rangeDb, 0.0) : -rangeDb;
    return std::abs(std::round(1000 * (1 - std::log(1 - decibels / offsetDb) / std::log(ratio)))) / 10;
}

} // namespace qd::obsFader
