#pragma once

#include "host/surfaces/PageView.h"

#include <QAbstractButton>

namespace qd {

/// One key in the window. It shows the renderer's picture, and draws that again only when it must.
class KeyButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit KeyButton(QWidget* parent);

    const KeyView& key() const { return m_key; }
    void setKey(const KeyView& key);

private:
    void paintEvent(QPaintEvent* event) override;
    /// Qt would press the key again each time a held pointer came back over it.
    void mouseMoveEvent(QMouseEvent*) override {}

    KeyView m_key;
    QImage m_picture;
};

} // namespace qd
