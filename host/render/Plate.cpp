#include "host/render/Plate.h"

#include "host/render/KeyRenderer.h"

#include <QCache>
#include <QMutex>
#include <QPainter>

// QPainter takes longer over one smooth, shaded shape than over all the rest of a key, and hands the work
// to other threads and back. So it draws the shape once for each size, and we colour that row by row.

namespace qd {
namespace {

/// A black plate with its white outline. So of a pixel's alpha, its red is outline and the rest is plate.
QImage blackPlate(QSize pixels)
{
    constexpr qsizetype maxCachedBytes = 4 * 1024 * 1024;
    static QMutex mutex;
    static QCache<QSize, QImage> cache(maxCachedBytes);
    const QMutexLocker locked(&mutex);
    if (const QImage* known = cache.object(pixels))
        return *known;

    QImage plate(pixels, QImage::Format_ARGB32_Premultiplied);
    plate.fill(Qt::transparent);
    QPainter painter(&plate);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::black);
    painter.setPen(QColor(255, 255, 255, 22));
    const qreal radius = keyCornerRadius(pixels);
    painter.drawRoundedRect(QRectF(plate.rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.end();
    cache.insert(pixels, new QImage(plate), plate.sizeInBytes());
    return plate;
}

template <typename Mix>
QRgb mixChannels(QRgb one, QRgb other, const Mix& mix)
{
    return qRgba(mix(qRed(one), qRed(other)), mix(qGreen(one), qGreen(other)), mix(qBlue(one), qBlue(other)),
                 mix(qAlpha(one), qAlpha(other)));
}

QRgb recoloured(QRgb black, QRgb colour)
{
    const int outline = qRed(black);
    const int plate = qAlpha(black) - outline;
    return mixChannels(colour, 0, [&](int channel, int) { return outline + (channel * plate + 127) / 255; });
}

} // namespace

QImage renderPlate(QSize pixels, const QColor& colour)
{
    constexpr QRgb solid = qRgb(0, 0, 0);
    const QRgb top = qPremultiply(colour.lighter(110).rgba());
    const QRgb bottom = qPremultiply(colour.darker(106).rgba());
    const QImage black = blackPlate(pixels);
    QImage plate(pixels, black.format());
    for (int y = 0; y < plate.height(); ++y) {
        const double way = (y + 0.5) / plate.height();
        const QRgb shade =
            mixChannels(top, bottom, [&](int from, int to) { return qRound(from + (to - from) * way); });
        const auto* row = reinterpret_cast<const QRgb*>(black.scanLine(y));
        std::transform(row, row + plate.width(), reinterpret_cast<QRgb*>(plate.scanLine(y)),
                       [shade](QRgb pixel) { return pixel == solid ? shade : recoloured(pixel, shade); });
    }
    return plate;
}

} // namespace qd
