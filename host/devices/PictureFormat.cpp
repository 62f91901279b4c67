#include "host/devices/PictureFormat.h"

#include "host/devices/PackedPicture.h"
#include "host/storage/Pictures.h"

#include <QBuffer>
#include <QPainter>

namespace qd {

QByteArray encodePicture(QImage picture, const PictureFormat& format)
{
    if (format.isOnBlack) {
        QImage opaque(picture.size(), QImage::Format_RGB32);
        opaque.fill(Qt::black);
        QPainter(&opaque).drawImage(0, 0, picture);
        picture = opaque;
    }
    if (format.isMirrored)
        picture = picture.mirrored(true, false);
    if (format.quarterTurns != 0)
        picture = picture.transformed(QTransform().rotate(90 * format.quarterTurns));

    using enum PictureFormat::Encoding;
    if (format.encoding == Packed)
        return packPicture(picture);
    if (format.encoding == Png)
        return toPng(picture, true);
    if (format.encoding == Rgba) {
        picture.convertTo(QImage::Format_RGBA8888);
        return {reinterpret_cast<const char*>(picture.constBits()), picture.sizeInBytes()};
    }
    constexpr int jpegQuality = 90;
    QBuffer buffer;
    picture.save(&buffer, format.encoding == Jpeg ? "JPEG" : "BMP", jpegQuality);
    return buffer.data();
}

} // namespace qd
