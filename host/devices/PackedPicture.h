#pragma once

#include <QImage>

namespace qd {

/// A key's picture for the device page. Writing a PNG would take several times as long as all the rest of a
/// press, and most keys are rows of one colour. So this is a list of runs, and a PNG only for a photograph.
///
/// It starts with a zero byte. Each run then has a 16-bit little-endian count of pixels, with the top bit set
/// if one pixel stands for them all, and its pixels as red, green, blue and straight alpha.
QByteArray packPicture(const QImage& picture);

} // namespace qd
