#pragma once

#include "host/deck/Widget.h"

namespace qd {

/// Tells gestures apart from the raw downs and ups of one surface. It waits to see whether a press is long or
/// double only on a key that has a flow for that.
class GestureRecogniser {
public:
    static constexpr Duration longPress = 500ms;
    static constexpr Duration doubleTap = 280ms;

    using Handler = std::function<void(const WidgetPtr& widget, Gesture gesture)>;

    GestureRecogniser(Clock& clock, Handler recognised) : m_clock(clock), m_recognised(std::move(recognised))
    {
    }

    void down(const WidgetPtr& widget);
    void up(const QString& widgetId);
    /// The touch has turned into a drag, so it is no press. A hold goes on.
    void dragged(const QString& widgetId);
    /// The surface has gone. Holds end, and nothing else fires.
    void releaseAll();

private:
    struct Touch {
        WidgetPtr widget; ///< As it was on the way down, so that a hold ends as it began.
        Timer untilLong;
        bool isSpent = false;
    };

    void tapped(const WidgetPtr& widget);

    Clock& m_clock;
    Handler m_recognised;
    std::map<QString, Touch> m_touches;
    std::map<QString, Timer> m_firstTaps;
};

} // namespace qd
