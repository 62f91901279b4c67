#pragma once

#include "host/deck/Widget.h"

#include <QImage>

namespace qd {

/// Everything that decides a key's picture, other than its size.
struct KeyFace {
    Look look;
    bool isUnavailable = false;

    bool operator==(const KeyFace&) const = default;
};

/// The one renderer: every surface shows this picture. Safe on any thread.
QImage renderKey(const KeyFace& face, QSize pixels);

/// The radius of a key's corners, for whatever outlines one.
qreal keyCornerRadius(QSizeF size);

} // namespace qd
