#pragma once

#include <QImage>

namespace qd {

/// How a device takes its pictures.
struct PictureFormat {
    /// `Packed` is what `packPicture` gives. `Rgba` is bare pixels, top row first.
    enum class Encoding { Packed, Rgba, Png, Jpeg, Bmp };

    Encoding encoding = Encoding::Packed;
    bool isOnBlack = false;
    bool isMirrored = false; ///< From left to right, before it is turned.
    int quarterTurns = 0;    ///< Clockwise.

    bool operator==(const PictureFormat&) const = default;
};

QByteArray encodePicture(QImage picture, const PictureFormat& format);

} // namespace qd
