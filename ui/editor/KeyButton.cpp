#include "ui/editor/KeyButton.h"

#include "ui/theme/Theme.h"

#include <QPainter>
#include <QTextDocument>

namespace qd {

KeyButton::KeyButton(QWidget* parent) : QAbstractButton(parent)
{
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void KeyButton::setKey(const KeyView& key)
{
    if (key == m_key)
        return;
    m_key = key;
    m_picture = {};
    setAccessibleName(key.face.look.label.isEmpty() ? key.id : key.face.look.label);
    setAccessibleDescription(key.obstacle.translated());
    setToolTip(key.obstacle.isEmpty()
                   ? QString()
                   : Qt::convertFromPlainText(key.obstacle.translated(), Qt::WhiteSpaceNormal));
    update();
}

void KeyButton::paintEvent(QPaintEvent*)
{
    if (const QSize pixels = size() * devicePixelRatioF(); m_picture.size() != pixels)
        m_picture = renderKey(m_key.face, pixels);

    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const qreal sink = isDown() ? 3 : 0;
    painter.drawImage(QRectF(rect()).adjusted(sink, sink, -sink, -sink), m_picture);
    if (hasFocus()) {
        const qreal radius = keyCornerRadius(size());
        painter.setPen(QPen(theme::information, 2));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), radius, radius);
    }
}

} // namespace qd
