#pragma once

#include "host/catalogue/Provider.h"
#include "host/flows/Block.h"

#include <array>
#include <bitset>

namespace qd {

enum class Gesture { ShortPress, LongPress, DoubleTap, HoldStart, HoldEnd };

/// As written in a deck, in the order of `Gesture`.
constexpr std::array<std::string_view, 5> gestureNames{"GESTURE_SHORT_PRESS", "GESTURE_LONG_PRESS",
                                                       "GESTURE_DOUBLE_TAP", "GESTURE_HOLD_START",
                                                       "GESTURE_HOLD_END"};

/// For this long after a press, someone is taken to be at the keyboard.
constexpr Duration attendedFor = 30s;

struct OnSlide {
    bool operator==(const OnSlide&) const = default;
};

struct OnEvent {
    QString provider;
    QString event;
    TextMap filter;

    bool matches(const Event& raised) const
    {
        return raised.provider == provider && raised.id == event &&
               std::ranges::includes(raised.payload, filter);
    }
    bool operator==(const OnEvent&) const = default;
};

/// After a key's short press.
struct OnWidget {
    QString widgetId;
    bool operator==(const OnWidget&) const = default;
};

struct OnVariables {
    QStringList names;
    bool operator==(const OnVariables&) const = default;
};

struct OnInterval {
    std::chrono::seconds period;
    bool operator==(const OnInterval&) const = default;
};

struct OnTimeOfDay {
    QTime time;
    std::bitset<7> days; ///< From Monday.
    bool operator==(const OnTimeOfDay&) const = default;
};

struct OnRequest {
    bool operator==(const OnRequest&) const = default;
};

/// A widget's flows use the first three, and automations the last six.
using Trigger =
    std::variant<Gesture, OnSlide, OnEvent, OnWidget, OnVariables, OnInterval, OnTimeOfDay, OnRequest>;

struct Flow {
    Trigger trigger;
    Blocks blocks;

    bool isPressed() const { return std::holds_alternative<Gesture>(trigger); }
    bool operator==(const Flow&) const = default;
};

/// The widget or automation that a flow belongs to. A secret can also be a plugin's, or that of something
/// under Setup > Connections.
struct Owner {
    enum class Kind { Widget, Automation, Plugin, Connection };

    Kind kind = Kind::Widget;
    QString id;
    QString name; ///< What a person would call it.

    bool is(const Owner& other) const { return kind == other.kind && id == other.id; }
};

} // namespace qd
