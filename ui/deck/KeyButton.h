#pragma once

#include "host/surfaces/PageView.h"

#include <QAbstractButton>

namespace qd {

/// One key or slider in the window. It shows the renderer's picture, and draws that again only when it must.
/// It reports raw downs and ups; the host makes gestures of them.
class KeyButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit KeyButton(QWidget* parent);

    const KeyView& key() const { return m_key; }
    void setKey(const KeyView& key);
    /// The name of whoever has just changed it; blank for none.
    const QString& mark() const { return m_mark; }
    void setMark(const QString& name);

signals:
    void slid(double value);

private:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

    void paintMark(QPainter& painter) const;
    void dragTo(QPointF point);
    void nudge(double steps);

    KeyView m_key;
    QString m_mark;
    QImage m_picture;
    QPointF m_touchedAt;
    /// While dragging, the thumb stays under the pointer whatever its variable says.
    std::optional<double> m_draggedValue;
    int m_wheelAngle = 0;
};

} // namespace qd
