#include "host/surfaces/GestureRecogniser.h"

namespace qd {

void GestureRecogniser::down(const WidgetPtr& widget)
{
    const auto [entry, isNew] = m_touches.try_emplace(widget->id, Touch{widget});
    if (!isNew)
        return;
    Touch& touch = entry->second;
    if (widget->isHeld()) {
        m_recognised(widget, Gesture::HoldStart);
    } else if (widget->flowFor(Gesture::LongPress)) {
        touch.untilLong = m_clock.after(longPress, [this, &touch] {
            touch.isSpent = true;
            m_recognised(touch.widget, Gesture::LongPress);
        });
    } else if (!widget->flowFor(Gesture::DoubleTap) && !widget->slider) {
        touch.isSpent = true;
        m_recognised(widget, Gesture::ShortPress);
    }
}

void GestureRecogniser::up(const QString& widgetId)
{
    const auto entry = m_touches.extract(widgetId);
    if (!entry)
        return;
    const Touch& touch = entry.mapped();
    if (touch.widget->isHeld()) {
        m_recognised(touch.widget, Gesture::HoldEnd);
    } else if (!touch.isSpent) {
        tapped(touch.widget);
    }
}

void GestureRecogniser::tapped(const WidgetPtr& widget)
{
    if (!widget->flowFor(Gesture::DoubleTap))
        return m_recognised(widget, Gesture::ShortPress);
    if (m_firstTaps.erase(widget->id) > 0)
        return m_recognised(widget, Gesture::DoubleTap);
    m_firstTaps[widget->id] = m_clock.after(doubleTap, [this, widget] {
        m_firstTaps.erase(widget->id);
        m_recognised(widget, Gesture::ShortPress);
    });
}

void GestureRecogniser::dragged(const QString& widgetId)
{
    if (const auto entry = m_touches.find(widgetId); entry != m_touches.end()) {
        entry->second.untilLong.cancel();
        entry->second.isSpent = true;
    }
}

void GestureRecogniser::releaseAll()
{
    for (const auto& [id, touch] : std::exchange(m_touches, {})) {
        if (touch.widget->isHeld())
            m_recognised(touch.widget, Gesture::HoldEnd);
    }
}

} // namespace qd
