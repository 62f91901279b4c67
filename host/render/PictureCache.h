#pragma once

#include <QImage>

namespace qd {

// The user's pictures never change, so each is decoded once for a size. Safe on any thread.

/// Null if the file is missing. What an expanding fit would make larger than `size` is cut off.
QImage fittedPicture(const QString& path, QSize size, Qt::AspectRatioMode fit);
bool isOpaquePicture(const QString& path);

} // namespace qd
