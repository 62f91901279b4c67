#pragma once

#include <QImage>

namespace qd {

/// A key's rounded plate in this colour, with its sheen and outline, on nothing. Safe on any thread.
QImage renderPlate(QSize pixels, const QColor& colour);

} // namespace qd
