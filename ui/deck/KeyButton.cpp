#include "ui/deck/KeyButton.h"

#include "host/render/PageRenderer.h"
#include "host/render/Plate.h"
#include "host/surfaces/KeyViews.h"
#include "ui/theme/Parts.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QTextDocument>

namespace qd {

KeyButton::KeyButton(QWidget* parent) : QAbstractButton(parent)
{
    setCursor(Qt::PointingHandCursor);
}

void KeyButton::setKey(const KeyView& key)
{
    if (key == m_key)
        return;
    m_key = key;
    m_picture = {};
    setAccessibleName(!key.face.look.label.isEmpty() ? key.face.look.label : nameForKeyAt(key.cells));
    QStringList state{key.name == key.face.look.label ? QString() : key.name, key.problem.translated()};
    if (key.face.isLit)
        state << tr("On");
    if (key.face.slider)
        state << tr("Slider at %1").arg(displayText(key.face.slider->value));
    setAccessibleDescription(state.join(' ').trimmed());
    setToolTip(plainToolTip((QStringList{key.problem.translated()} + key.powers).join('\n').trimmed()));
    update();
}

void KeyButton::setMark(const QString& name)
{
    if (std::exchange(m_mark, name) != name)
        update();
}

void KeyButton::paintMark(QPainter& painter) const
{
    const qreal radius = keyCornerRadius(size());
    painter.setPen(QPen(theme::colour(Tone::Accent), 3));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), radius, radius);
    const QString name = fontMetrics().elidedText(revealHidden(m_mark), Qt::ElideRight, width() - 24);
    QRect tag(0, 0, fontMetrics().horizontalAdvance(name) + 16, fontMetrics().height() + 4);
    tag.moveLeft((width() - tag.width()) / 2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::colour(Tone::Accent));
    painter.drawRoundedRect(tag.adjusted(0, -8, 0, 0), 8, 8);
    painter.setPen(theme::colour(Tone::OnAccent));
    painter.drawText(tag, Qt::AlignCenter, name);
    painter.setBrush(Qt::NoBrush);
}

void KeyButton::paintEvent(QPaintEvent*)
{
    if (const QSize pixels = size() * devicePixelRatioF(); m_picture.size() != pixels) {
        KeyFace face = m_key.face;
        if (face.slider && m_draggedValue)
            face.slider->value = m_draggedValue;
        m_picture = renderKey(face, pixels);
        if (face.look.background.alpha() < 255) { // Or a light theme would show through.
            QPainter under(&m_picture);
            under.setCompositionMode(QPainter::CompositionMode_DestinationOver);
            under.drawImage(0, 0, renderPlate(pixels, keyBackdrop));
        }
    }

    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const qreal sink = isDown() && !m_key.face.slider ? 3 : 0;
    painter.drawImage(QRectF(rect()).adjusted(sink, sink, -sink, -sink), m_picture);
    if (!m_key.powers.isEmpty()) {
        const int side = std::min(width(), height());
        painter.setOpacity(0.6);
        theme::icon("console", Tone::OnAccent).paint(&painter, side / 12, side / 12, side / 9, side / 9);
        painter.setOpacity(1);
    }
    if (!m_mark.isEmpty())
        paintMark(painter);
    if (hasFocus()) {
        const qreal radius = keyCornerRadius(size());
        painter.setPen(QPen(theme::colour(Tone::Information), 3));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), radius, radius);
    }
}

void KeyButton::mousePressEvent(QMouseEvent* event)
{
    QAbstractButton::mousePressEvent(event);
    m_touchedAt = event->position();
    if (isDown() && m_key.face.slider && !m_key.takesPresses)
        dragTo(m_touchedAt);
}

// Not passed on: Qt would let go of the key when the pointer left it, and press it again on its return.
void KeyButton::mouseMoveEvent(QMouseEvent* event)
{
    const bool hasMoved =
        (event->position() - m_touchedAt).manhattanLength() >= QApplication::startDragDistance();
    if (isDown() && m_key.face.slider && (m_draggedValue || hasMoved))
        dragTo(event->position());
}

void KeyButton::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !isDown())
        return;
    if (std::exchange(m_draggedValue, std::nullopt))
        m_picture = {};
    // Wherever the pointer is now. Qt says nothing of a release outside the button.
    setDown(false);
    QAbstractButton::mouseReleaseEvent(event);
    emit released();
}

void KeyButton::keyPressEvent(QKeyEvent* event)
{
    if (!m_key.face.slider)
        return QAbstractButton::keyPressEvent(event);
    // The other two arrows move between keys.
    const bool isVertical = m_key.face.slider->range.isVertical;
    const QHash<int, double> steps{{isVertical ? Qt::Key_Up : Qt::Key_Right, 1},
                                   {isVertical ? Qt::Key_Down : Qt::Key_Left, -1},
                                   {Qt::Key_PageUp, 10},
                                   {Qt::Key_PageDown, -10},
                                   {Qt::Key_End, 1e12},
                                   {Qt::Key_Home, -1e12}};
    if (!steps.contains(event->key()))
        return QAbstractButton::keyPressEvent(event);
    nudge(steps[event->key()]);
}

void KeyButton::wheelEvent(QWheelEvent* event)
{
    if (!m_key.face.slider)
        return event->ignore();
    m_wheelAngle += event->angleDelta().y();
    if (const int notches = m_wheelAngle / QWheelEvent::DefaultDeltasPerStep; notches != 0) {
        m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
        nudge(notches);
    }
}

void KeyButton::dragTo(QPointF point)
{
    const double value = sliderValueAt(m_key.face.slider->range, size(), point);
    if (std::exchange(m_draggedValue, value) == value)
        return;
    m_picture = {};
    update();
    emit slid(value);
}

void KeyButton::nudge(double steps)
{
    const auto& [range, value, isMuted] = *m_key.face.slider;
    const double step = range.step > 0 ? range.step : (range.max - range.min) / 100;
    emit slid(std::clamp(value.value_or(range.min) + steps * step, range.min, range.max));
}

} // namespace qd
