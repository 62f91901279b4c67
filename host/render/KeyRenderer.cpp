#include "host/render/KeyRenderer.h"

#include "host/render/IconFont.h"

#include <QLinearGradient>
#include <QPainter>

namespace qd {
namespace {

constexpr QColor plainKeyColour(0x2c, 0x32, 0x3f);
constexpr QColor warningColour(0xf5, 0xb3, 0x41);
constexpr qsizetype maxDrawnCharacters = 200;

// Sizes are fractions of the key's shorter side, so a key looks alike at every size.
constexpr qreal marginFraction = 0.08;
constexpr qreal loneIconFraction = 0.52;
constexpr qreal labelledIconFraction = 0.40;
constexpr qreal loneLabelFraction = 0.17;
constexpr qreal captionFraction = 0.125;
constexpr qreal smallestLabelFraction = 0.09;

QColor inkFor(const QColor& background)
{
    constexpr int lightEnoughForDarkInk = 165;
    return background.alphaF() > 0.5 && qGray(background.rgb()) > lightEnoughForDarkInk
               ? QColor(0x14, 0x17, 0x1d)
               : QColor(0xf5, 0xf7, 0xfa);
}

void paintPlate(QPainter& painter, const QRectF& bounds, const QColor& colour)
{
    QLinearGradient sheen(bounds.topLeft(), bounds.bottomLeft());
    sheen.setColorAt(0, colour.lighter(110));
    sheen.setColorAt(1, colour.darker(106));
    painter.setBrush(sheen);
    painter.setPen(QColor(255, 255, 255, 22));
    const qreal radius = keyCornerRadius(bounds.size());
    painter.drawRoundedRect(bounds.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

void paintGlyph(QPainter& painter, const QRectF& area, const QString& glyph, qreal size)
{
    painter.setFont(iconFont(qRound(size)));
    painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, glyph);
}

/// Shrinks the label until it fits. At the smallest size it breaks words, and loses its end if it must.
void paintLabel(QPainter& painter, const QRectF& area, QString label, qreal largest, qreal smallest)
{
    const auto fits = [&](int flags) {
        const QRectF needed = painter.boundingRect(area, flags, label);
        return needed.width() <= area.width() && needed.height() <= area.height();
    };
    QFont font;
    font.setWeight(QFont::Medium);
    for (int size = std::max(qRound(largest), 1); size >= smallest; size -= std::max(size / 10, 1)) {
        font.setPixelSize(size);
        painter.setFont(font);
        if (fits(Qt::AlignCenter | Qt::TextWordWrap))
            return painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, label);
    }
    constexpr int anywhere = Qt::AlignCenter | Qt::TextWrapAnywhere;
    while (label.size() > 1 && !fits(anywhere))
        label = label.left(label.size() * 9 / 10 - 1) + "…";
    painter.drawText(area, anywhere, label);
}

void paintContent(QPainter& painter, const QRectF& bounds, qreal side, const Look& look)
{
    const qreal margin = side * marginFraction;
    const QRectF inner = bounds.adjusted(margin, margin, -margin, -margin);
    const QString glyph = iconGlyph(look.icon);
    const QString label = look.label.left(maxDrawnCharacters);
    const qreal smallest = std::max(side * smallestLabelFraction, 1.0);
    if (glyph.isEmpty())
        return paintLabel(painter, inner, label, side * loneLabelFraction, smallest);
    if (label.isEmpty())
        return paintGlyph(painter, inner, glyph, side * loneIconFraction);

    const qreal split = inner.center().y() + side * 0.1;
    const qreal iconSize = side * labelledIconFraction;
    paintGlyph(painter, {inner.left(), split - iconSize - margin / 3, inner.width(), iconSize}, glyph,
               iconSize);
    paintLabel(painter, {inner.left(), split, inner.width(), side * 0.32}, label, side * captionFraction,
               smallest);
}

} // namespace

qreal keyCornerRadius(QSizeF size)
{
    return std::min(size.width(), size.height()) * 0.13;
}

QImage renderKey(const KeyFace& face, QSize pixels)
{
    if (pixels.isEmpty())
        return {};
    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);

    const QRectF bounds = image.rect();
    const qreal side = std::min(bounds.width(), bounds.height());
    const QColor background = face.look.background.isValid() ? face.look.background : plainKeyColour;
    painter.setOpacity(face.isUnavailable ? 0.5 : 1);
    paintPlate(painter, bounds, background);
    painter.setPen(face.look.foreground.isValid() ? face.look.foreground : inkFor(background));
    paintContent(painter, bounds, side, face.look);

    if (face.isUnavailable) {
        const qreal badge = side * 0.17;
        const qreal margin = side * marginFraction;
        painter.setOpacity(1);
        painter.setPen(warningColour);
        paintGlyph(painter, {bounds.right() - margin - badge, margin, badge, badge}, iconGlyph("alert"),
                   badge);
    }
    return image;
}

} // namespace qd
