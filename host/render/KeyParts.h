#pragma once

#include "host/render/KeyRenderer.h"

namespace qd {

// What the renderer makes a key of, for a device that puts its keys together itself. Safe on any thread.

/// With both colours decided, and a slider's value in its label.
Look lookAsDrawn(const KeyFace& face);
/// The icon alone, on nothing, and no larger than `pixels`.
QImage renderIcon(const KeyFace& face, QSize pixels);

/// All of a key that lies under its label and badge, which is most of the work of drawing it.
struct KeyBase {
    QImage image;
    QRectF labelArea;
    qreal labelSize = 0;
    QColor ink;
};

/// Of the label's text, it depends only on whether there is any.
KeyBase renderKeyBase(const KeyFace& face, QSize pixels);
QImage finishKey(const KeyFace& face, KeyBase base);

} // namespace qd
