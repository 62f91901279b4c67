#include "ui/editor/GridEditor.h"

#include <QPainter>

namespace qd {
namespace {

void outline(QPainter& painter, const QRect& area, const QPen& pen, int fillAlpha = 0)
{
    constexpr qreal standOff = 2.5;
    const qreal radius = keyCornerRadius(area.size()) + standOff;
    QColor fill = pen.color();
    fill.setAlpha(fillAlpha);
    painter.setPen(pen);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(area).adjusted(-standOff, -standOff, standOff, standOff), radius, radius);
}

} // namespace

void GridEditor::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPen accent(theme::colour(Tone::Information), 2.5);
    const auto areaAt = [this](QPoint cell) {
        const WidgetPtr key = m_selection.keyAt(cell);
        return m_view.areaOf(key ? key->cells : QRect(cell, QSize(1, 1)));
    };

    for (const WidgetPtr& key : m_workspace.page().widgets) {
        if (m_selection.ids().contains(key->id))
            outline(painter, m_view.areaOf(key->cells), accent);
    }
    const WidgetPtr underCursor = m_selection.keyAt(m_selection.cursor());
    if (const QRect area = areaAt(m_selection.cursor()); !underCursor) {
        outline(painter, area,
                QPen(hasFocus() ? accent.color() : palette().color(QPalette::Light), 1.5, Qt::DashLine));
        const int side = std::min(area.height() / 3, 28);
        theme::icon("plus").paint(&painter, QRect(area.center() - QPoint(side, side) / 2, QSize(side, side)));
    } else if (hasFocus() && m_selection.ids() != QStringList{underCursor->id}) {
        outline(painter, area, QPen(theme::colour(Tone::Text), 1.5, Qt::DashLine));
    }
    if (const WidgetPtr key = loneKey()) {
        painter.setPen(QPen(palette().color(QPalette::Window), 2));
        painter.setBrush(accent.color());
        const QRectF handle = handleOf(*key);
        painter.drawEllipse(handle.center(), handle.width() * 0.28, handle.width() * 0.28);
    }

    if (m_dropTarget)
        outline(painter, areaAt(*m_dropTarget), accent, 60);
    for (const KeyView& key : m_workspace.view().keys) {
        if (!m_plan || !m_plan->contains(key.id))
            continue;
        const QRect area = m_view.areaOf(m_plan->value(key.id));
        painter.setOpacity(0.9);
        painter.drawImage(area, renderKey(key.face, area.size() * devicePixelRatioF()));
        painter.setOpacity(1);
        if (m_selection.ids().contains(key.id))
            outline(painter, area, accent);
    }
    if (m_drag == Drag::Band && m_hasMoved) {
        QColor wash = accent.color();
        wash.setAlpha(40);
        painter.setPen(accent.color());
        painter.setBrush(wash);
        painter.drawRect(QRect::span(m_pressedAt, m_pointer));
    }
}

} // namespace qd
