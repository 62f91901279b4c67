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
