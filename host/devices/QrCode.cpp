#include "host/devices/QrCode.h"

#include <qrencode.h>

#include <memory>

namespace qd {

QImage qrCodeOf(const QString& text)
{
    constexpr int margin = 4;
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
        QRcode_encodeString8bit(text.toUtf8().constData(), 0, QR_ECLEVEL_M), QRcode_free);
    if (!code)
        return {};
    QImage image(QSize(1, 1) * (code->width + 2 * margin), QImage::Format_RGB32);
    image.fill(Qt::white);
    for (int module = 0; module < code->width * code->width; ++module) {
        if ((code->data[module] & 1U) != 0)
            image.setPixelColor(margin + module % code->width, margin + module / code->width, Qt::black);
    }
    return image;
}

} // namespace qd
