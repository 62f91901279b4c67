#include "ui/deck/DeckView.h"

#include "host/base/Log.h"
#include "ui/deck/KeyButton.h"

#include <QMouseEvent>
#include <QPainter>

namespace qd {

DeckView::DeckView(int largestCell) : m_largestCell(largestCell)
{
    setAccessibleName(tr("Deck"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_arrowKeyGroup.setExclusive(false);
}

void DeckView::showPage(const PageView& view)
{
    m_grid = view.grid;
    QHash<QString, KeyButton*> leftOver = std::exchange(m_buttons, {});
    for (const KeyView& key : view.keys) {
        KeyButton* button = leftOver.contains(key.id) ? leftOver.take(key.id) : addButton();
        m_buttons.insert(key.id, button);
        button->setKey(key);
        button->setMark(m_marks.value(key.id));
        button->setGeometry(areaOf(key.cells));
        button->show();
    }
    for (KeyButton* button : std::as_const(leftOver)) {
        // A key that turned the page is still held. Out of sight, it keeps the pointer until it is let go.
        if (button->isDown()) {
            button->move(-button->width(), -button->height());
            connect(button, &KeyButton::released, button, &QObject::deleteLater);
        } else {
            delete button;
        }
    }
    update();
}

void DeckView::showKeys(const QList<KeyView>& keys)
{
    for (const KeyView& key : keys)
        m_buttons.value(key.id)->setKey(key);
}

void DeckView::showMarks(const QHash<QString, QString>& marks)
{
    m_marks = marks;
    for (KeyButton* button : std::as_const(m_buttons))
        button->setMark(marks.value(button->key().id));
}

void DeckView::setPressable(bool isPressable)
{
    m_isPressable = isPressable;
    for (KeyButton* button : std::as_const(m_buttons))
        applyPressable(*button);
}

void DeckView::applyPressable(KeyButton& button) const
{
    button.setFocusPolicy(m_isPressable ? Qt::TabFocus : Qt::NoFocus);
    button.setAttribute(Qt::WA_TransparentForMouseEvents, !m_isPressable);
}

KeyButton* DeckView::addButton()
{
    auto* button = new KeyButton(this);
    button->lower(); // Under whatever lies over the grid.
    applyPressable(*button);
    m_arrowKeyGroup.addButton(button);
    connect(button, &KeyButton::pressed, this, [this, button] { emit keyDown(button->key().id); });
    connect(button, &KeyButton::released, this, [this, button] { emit keyUp(button->key().id); });
    connect(button, &KeyButton::slid, this,
            [this, button](double value) { emit slid(button->key().id, value); });
    return button;
}

QRect DeckView::areaOf(const QRect& cells) const
{
    // The margin leaves room for an outline. A wide gap gives way before the keys do.
    const QSize room = size().shrunkBy({5, 5, 5, 5});
    const int widestGap = std::min(room.width() / m_grid.cols, room.height() / m_grid.rows) / 5;
    const QSize gap = QSize(m_grid.gapX, m_grid.gapY).boundedTo({widestGap, widestGap});
    const int side = std::clamp(std::min((room.width() + gap.width()) / m_grid.cols - gap.width(),
                                         (room.height() + gap.height()) / m_grid.rows - gap.height()),
                                1, m_largestCell);
    const QSize pitch = QSize(side, side) + gap;
    const auto span = [&](int cols, int rows) {
        return QSize(cols * pitch.width(), rows * pitch.height()) - gap;
    };
    const QSize margin = (size() - span(m_grid.cols, m_grid.rows)) / 2;
    return {QPoint(margin.width() + cells.x() * pitch.width(), margin.height() + cells.y() * pitch.height()),
            span(cells.width(), cells.height())};
}

QPoint DeckView::cellAt(QPoint point) const
{
    const QRect first = areaOf({0, 0, 1, 1});
    const QPointF pitch = areaOf({1, 1, 1, 1}).topLeft() - first.topLeft();
    const QPointF offset = point - first.center();
    return {qRound(offset.x() / std::max(pitch.x(), 1.0)), qRound(offset.y() / std::max(pitch.y(), 1.0))};
}

void DeckView::mouseReleaseEvent(QMouseEvent* event)
{
    const QRect cell(cellAt(event->pos()), QSize(1, 1));
    const auto covers = [&](const KeyButton* button) { return button->key().cells.contains(cell); };
    if (m_isPressable && event->button() == Qt::LeftButton && m_grid.cells().contains(cell) &&
        areaOf(cell).contains(event->pos()) && std::ranges::none_of(std::as_const(m_buttons), covers))
        emit emptyCellClicked(cell.topLeft());
}

void DeckView::paintEvent(QPaintEvent*)
{
    QRegion taken;
    for (const KeyButton* button : std::as_const(m_buttons))
        taken += button->key().cells;

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().dark());
    for (int y = 0; y < m_grid.rows; ++y) {
        for (int x = 0; x < m_grid.cols; ++x) {
            const QRectF socket = QRectF(areaOf({x, y, 1, 1})).adjusted(0.5, 0.5, -0.5, -0.5);
            if (!taken.contains(QPoint(x, y))) {
                painter.drawRoundedRect(socket, keyCornerRadius(socket.size()),
                                        keyCornerRadius(socket.size()));
            }
        }
    }
    // For timing start-up. Queued, so that it follows the keys and the flush to the screen.
    if (logWindow().isDebugEnabled() && !m_buttons.isEmpty()) {
        QMetaObject::invokeMethod(
            this, [] { qCDebug(logWindow) << "Painted"; }, Qt::QueuedConnection);
    }
}

void DeckView::resizeEvent(QResizeEvent*)
{
    for (KeyButton* button : std::as_const(m_buttons))
        button->setGeometry(areaOf(button->key().cells));
}

} // namespace qd
