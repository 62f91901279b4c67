#include "host/render/KeyRenderer.h"

#include "host/expressions/Value.h"
#include "host/render/IconFont.h"
#include "host/render/KeyParts.h"
#include "host/render/PictureCache.h"
#include "host/render/Plate.h"

#include <QLinearGradient>
#include <QPainter>

namespace qd {
namespace {

constexpr QColor plainKeyColour(0x2c, 0x32, 0x3f);
constexpr QColor warningColour(0xf5, 0xb3, 0x41);
constexpr QColor failureColour(0xff, 0x6b, 0x62);
constexpr QColor litColour(0x4a, 0xde, 0x80);
constexpr QColor litKeyColour(0x1d, 0x4a, 0x36);
constexpr QColor fillColour(0x4f, 0x86, 0xf7);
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

qreal opacityOf(const KeyFace& face)
{
    return face.isUnavailable ? 0.5 : 1;
}

void paintGlyph(QPainter& painter, const QRectF& area, const QString& glyph, qreal size)
{
    painter.setFont(iconFont(qRound(size)));
    painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, glyph);
}

/// Shrinks the label until it fits. At the smallest size it breaks words, and loses its end if it must.
/// On a tall key its area first grows downwards, as far as `lowest`.
void paintLabel(QPainter& painter, QRectF area, qreal lowest, QString label, qreal largest, qreal smallest)
{
    const qreal usualHeight = area.height();
    const auto fits = [&](int flags) {
        const QRectF needed = painter.boundingRect(area, flags, label);
        area.setHeight(std::max(usualHeight, std::min(needed.height(), lowest - area.top())));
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

/// A picture with nothing see-through fills the key, and the label lies on a shade at its foot.
void paintCover(QPainter& painter, const QRectF& bounds, qreal side, const QImage& picture, bool hasLabel)
{
    const qreal radius = keyCornerRadius(bounds.size());
    const QPointF overhang = bounds.center() - QRectF(picture.rect()).center();
    painter.setPen(Qt::NoPen);
    painter.setBrush(picture);
    painter.setBrushOrigin(overhang.toPoint());
    painter.drawRoundedRect(bounds, radius, radius);
    painter.setBrushOrigin(0, 0);
    if (!hasLabel)
        return;
    QLinearGradient shade(0, bounds.bottom() - side * 0.55, 0, bounds.bottom());
    shade.setColorAt(0, Qt::transparent);
    shade.setColorAt(0.7, QColor(0, 0, 0, 190));
    painter.setBrush(shade);
    painter.drawRoundedRect(bounds, radius, radius);
}

void paintIcon(QPainter& painter, const QRectF& area, qreal size, const QString& glyph,
               const QString& picturePath)
{
    if (picturePath.isEmpty())
        return paintGlyph(painter, area, glyph, size);
    const int span = qRound(size * 1.15); // A glyph has a margin of its own, which a picture seldom fills.
    const QImage picture = fittedPicture(picturePath, {span, span}, Qt::KeepAspectRatio);
    if (picture.isNull())
        return paintGlyph(painter, area, iconGlyph("image-broken-variant"), size);
    painter.drawImage((area.center() - QRectF(picture.rect()).center()).toPoint(), picture);
}

/// Paints the icon or picture, and notes in `base` what room that leaves for the label.
void paintContent(QPainter& painter, const KeyFace& face, const Look& look, KeyBase& base)
{
    const QRectF bounds = base.image.rect();
    const qreal side = std::min(bounds.width(), bounds.height());
    const qreal margin = side * marginFraction;
    const QRectF inner = bounds.adjusted(margin, margin, -margin, -margin);
    const QString glyph = iconGlyph(look.icon);
    base.ink = look.foreground;
    base.labelSize = side * captionFraction;
    painter.setPen(base.ink);
    if (!face.slider && !face.picturePath.isEmpty() && isOpaquePicture(face.picturePath)) {
        paintCover(painter, bounds, side,
                   fittedPicture(face.picturePath, base.image.size(), Qt::KeepAspectRatioByExpanding),
                   !look.label.isEmpty());
        base.labelArea = {margin, bounds.bottom() - side * 0.34, inner.width(), side * 0.32};
        base.ink = face.look.foreground.isValid() ? face.look.foreground : inkFor(Qt::black);
    } else if (glyph.isEmpty() && face.picturePath.isEmpty()) {
        base.labelArea = inner;
        base.labelSize = side * loneLabelFraction;
    } else if (look.label.isEmpty()) {
        paintIcon(painter, inner, side * loneIconFraction, glyph, face.picturePath);
    } else {
        const qreal split = inner.center().y() + side * 0.1;
        const qreal iconSize = side * labelledIconFraction;
        paintIcon(painter, {inner.left(), split - iconSize - margin / 3, inner.width(), iconSize}, iconSize,
                  glyph, face.picturePath);
        base.labelArea = {inner.left(), split, inner.width(), side * 0.32};
    }
}

void paintRim(QPainter& painter, const QRectF& bounds, qreal side, const QColor& colour)
{
    const qreal width = std::max(side * 0.022, 1.0);
    const qreal radius = keyCornerRadius(bounds.size()) - width / 2;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colour, width));
    painter.drawRoundedRect(bounds.adjusted(width / 2, width / 2, -width / 2, -width / 2), radius, radius);
}

void paintBadge(QPainter& painter, const QRectF& bounds, qreal side, const char* icon, const QColor& colour)
{
    const qreal size = side * 0.17;
    const qreal margin = side * marginFraction;
    painter.setPen(colour);
    paintGlyph(painter, {bounds.right() - margin - size, margin, size, size}, iconGlyph(icon), size);
}

/// So that both ends of a slider can be reached without leaving it.
constexpr qreal deadZoneFraction = 0.03;

/// The plate fills up to the value, like a level in a glass, and a grip marks the edge.
void paintLevel(QPainter& painter, const QRectF& bounds, qreal side, const SliderFace& slider, QColor level,
                QColor ink)
{
    const Slider& range = slider.range;
    const qreal radius = keyCornerRadius(bounds.size());
    const qreal length = range.isVertical ? bounds.height() : bounds.width();
    const qreal breadth = range.isVertical ? bounds.width() : bounds.height();
    const qreal reach = length * (slider.value.value_or(range.min) - range.min) / (range.max - range.min);
    const qreal gripWidth = std::max(side * 0.035, 2.0);
    const qreal grip = std::max(std::min(reach, length - radius * 0.6), radius * 0.6);

    painter.save();
    if (range.isVertical) {
        painter.translate(bounds.bottomLeft());
        painter.rotate(-90);
    }
    painter.setPen(Qt::NoPen);

    level.setAlphaF(slider.isMuted ? 0.35F : 0.6F);
    painter.setBrush(level);
    painter.setClipRect(QRectF(0, 0, reach, breadth));
    painter.drawRoundedRect(QRectF(0.5, 0.5, length - 1, breadth - 1), radius, radius);
    painter.setClipping(false);
    ink.setAlphaF(0.85F);
    painter.setBrush(ink);
    // Two stubs, so that the grip never crosses the label.
    for (const qreal from : {0.02, 0.92}) {
        painter.drawRoundedRect(QRectF(grip - gripWidth / 2, breadth * from, gripWidth, breadth * 0.06),
                                gripWidth / 2, gripWidth / 2);
    }
    painter.restore();
}

Look captioned(Look look, const SliderFace& slider)
{
    if (slider.isMuted && look.icon.isEmpty())
        look.icon = "volume-off";
    if (!slider.value)
        return look;

    const QString value = exactText(slider.range.roundToGrain(*slider.value));
    // A label that already shows the value needs no second copy of it.
    if (!look.label.contains(value) && !look.label.contains(displayText(slider.value)))
        look.label = look.label.isEmpty() ? value : look.label.left(maxDrawnCharacters / 2) + '\n' + value;
    return look;
}

} // namespace

double sliderValueAt(const Slider& slider, QSizeF size, QPointF point)
{
    const qreal along = slider.isVertical ? 1 - point.y() / size.height() : point.x() / size.width();
    const double fraction = (along - deadZoneFraction) / (1 - 2 * deadZoneFraction);
    if (fraction <= 0 || fraction >= 1)
        return slider.settle(fraction <= 0 ? slider.min : slider.max);
    return slider.roundToGrain(slider.min + fraction * (slider.max - slider.min));
}

qreal keyCornerRadius(QSizeF size)
{
    return std::min(size.width(), size.height()) * 0.13;
}

Look lookAsDrawn(const KeyFace& face)
{
    Look look = face.slider ? captioned(face.look, *face.slider) : face.look;
    // A slider's own colour is that of its level, so that the full part is always the brighter one.
    if (face.slider || !look.background.isValid())
        look.background = face.isLit ? litKeyColour : plainKeyColour;
    if (!look.foreground.isValid())
        look.foreground = inkFor(look.background);
    look.label.truncate(maxDrawnCharacters);
    return look;
}

QImage renderIcon(const KeyFace& face, QSize pixels)
{
    if (!face.picturePath.isEmpty()) {
        if (QImage picture = fittedPicture(face.picturePath, pixels, Qt::KeepAspectRatio); !picture.isNull())
            return picture;
    }
    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    const Look look = lookAsDrawn(face);
    painter.setPen(look.foreground);
    paintGlyph(painter, image.rect(),
               iconGlyph(face.picturePath.isEmpty() ? look.icon : "image-broken-variant"),
               std::min(pixels.width(), pixels.height()));
    return image;
}

KeyBase renderKeyBase(const KeyFace& face, QSize pixels)
{
    if (pixels.isEmpty())
        return {};
    const Look look = lookAsDrawn(face);
    // It fades towards a dark plate, and not into whatever lies behind it.
    KeyBase base{renderPlate(pixels, face.isUnavailable ? plainKeyColour : look.background)};
    QPainter painter(&base.image);
    painter.setRenderHint(QPainter::Antialiasing);

    const QRectF bounds = base.image.rect();
    const qreal side = std::min(bounds.width(), bounds.height());
    const bool hasOwnColour = face.look.background.isValid();
    painter.setOpacity(opacityOf(face));
    if (face.isUnavailable)
        painter.drawImage(0, 0, renderPlate(pixels, look.background));
    if (face.slider) {
        const QColor level = face.slider->isMuted ? Qt::gray
                             : hasOwnColour       ? face.look.background
                                                  : fillColour;
        paintLevel(painter, bounds, side, *face.slider, level, look.foreground);
    }
    paintContent(painter, face, look, base);
    if (face.isLit || face.hasFailed)
        paintRim(painter, bounds, side, face.hasFailed ? failureColour : litColour);
    painter.end();
    return base;
}

QImage finishKey(const KeyFace& face, KeyBase base)
{
    QImage image = std::move(base.image);
    if (image.isNull())
        return image;
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF bounds = image.rect();
    const qreal side = std::min(bounds.width(), bounds.height());
    if (const QString label = lookAsDrawn(face).label; !label.isEmpty()) {
        painter.setOpacity(opacityOf(face));
        painter.setPen(base.ink);
        paintLabel(painter, base.labelArea, bounds.bottom() - side * marginFraction, label, base.labelSize,
                   std::max(side * smallestLabelFraction, 1.0));
    }
    painter.setOpacity(1);
    if (face.isUnavailable) {
        paintBadge(painter, bounds, side, "alert", warningColour);
    } else if (face.hasFailed) {
        paintBadge(painter, bounds, side, "alert-circle", failureColour);
    } else if (face.hasDot) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(litColour);
        painter.drawEllipse(QPointF(bounds.right() - side * 0.14, side * 0.14), side * 0.04, side * 0.04);
    }
    return image;
}

QImage renderKey(const KeyFace& face, QSize pixels)
{
    return finishKey(face, renderKeyBase(face, pixels));
}

} // namespace qd
