#pragma once

#include "host/base/Clock.h"

#include <cmath>

namespace qd {

struct Slider {
    double min = 0;
    double max = 100;
    double step = 0; ///< 0 moves freely.
    QString variable;
    Duration throttle = 50ms;
    bool isVertical = false;

    /// As `settle`, but a free slider gets a round hundredth or so of its range: finer is the noise of
    /// pixels.
    double roundToGrain(double value) const
    {
        const double grain = std::pow(10, std::floor(std::log10(max - min)) - 2);
        return settle(step > 0 || !std::isfinite(value / grain) ? value : std::round(value / grain) * grain);
    }

    /// The nearest value that the slider can take.
    double settle(double value) const
    {
        if (step > 0 && std::isfinite((max - min) / step))
            value = min + std::round((std::clamp(value, min, max) - min) / step) * step;
        // Without rounding, three steps of 0.1 would reach actions as 0.30000000000000004.
        return std::clamp(QString::number(value, 'g', 14).toDouble(), min, max);
    }

    bool operator==(const Slider&) const = default;
};

} // namespace qd
