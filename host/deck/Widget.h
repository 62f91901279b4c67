#pragma once

#include "host/catalogue/Action.h"

#include <QColor>
#include <QRect>

#include <array>
#include <memory>

namespace qd {

enum class Gesture { ShortPress, LongPress, DoubleTap, HoldStart, HoldEnd };

/// As written in a deck, in the order of `Gesture`.
constexpr std::array<std::string_view, 5> gestureNames{"GESTURE_SHORT_PRESS", "GESTURE_LONG_PRESS",
                                                       "GESTURE_DOUBLE_TAP", "GESTURE_HOLD_START",
                                                       "GESTURE_HOLD_END"};

struct ActionStep {
    QString provider;
    QString action;
    Arguments arguments;

    bool operator==(const ActionStep&) const = default;
};

struct Flow {
    Gesture gesture = Gesture::ShortPress;
    std::vector<ActionStep> steps;
};

struct Look {
    QString label;
    QString icon;
    QColor background; ///< Both colours are invalid when left to the renderer.
    QColor foreground;

    bool operator==(const Look&) const = default;
};

struct Widget {
    QString id;
    QRect cells;
    Look look;
    std::vector<Flow> flows;

    /// The JSON that everything above was read from: what is saved, and what an agent reads back.
    JsonText stored;

    const Flow* flowFor(Gesture gesture) const
    {
        const auto found = std::ranges::find(flows, gesture, &Flow::gesture);
        return found == flows.end() ? nullptr : &*found;
    }

    /// What a person would call it.
    const QString& name() const { return look.label.isEmpty() ? id : look.label; }
};

using WidgetPtr = std::shared_ptr<const Widget>;

} // namespace qd
