#include "ui/theme/Theme.h"

#include "host/render/IconFont.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QProxyStyle>
#include <QResource>
#include <QStyleOption>

namespace qd::theme {
namespace {

class GlyphEngine final : public QIconEngine {
public:
    GlyphEngine(const QString& name, const QColor& colour) : m_glyph(iconGlyph(name)), m_colour(colour) {}

    QIconEngine* clone() const override { return new GlyphEngine(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode, QIcon::State) override
    {
        painter->save();
        painter->setFont(iconFont(rect.height()));
        painter->setPen(m_colour);
        painter->drawText(rect, Qt::AlignCenter, m_glyph);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    QString m_glyph;
    QColor m_colour;
};

/// Fusion, but for its check box, which cannot be seen on a dark palette.
class Style final : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        if (element != PE_IndicatorCheckBox)
            return QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool isOn = option->state.testFlag(State_On);
        icon(isOn ? "checkbox-marked" : "checkbox-blank-outline", isOn ? information : muted)
            .paint(painter, option->rect);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        return metric == PM_IndicatorWidth || metric == PM_IndicatorHeight
                   ? 22
                   : QProxyStyle::pixelMetric(metric, option, widget);
    }
};

QPalette darkPalette()
{
    const QColor text(0xe8, 0xeb, 0xf2);
    const QColor faint(0x66, 0x6f, 0x82);
    QPalette palette(QColor(0x2a, 0x30, 0x3c), QColor(0x19, 0x1c, 0x24));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    palette.setColor(QPalette::Dark, QColor(0x12, 0x14, 0x1a));
    palette.setColor(QPalette::Base, QColor(0x14, 0x17, 0x1d));
    palette.setColor(QPalette::AlternateBase, QColor(0x20, 0x24, 0x2e));
    palette.setColor(QPalette::Mid, QColor(0x2f, 0x35, 0x43));
    palette.setColor(QPalette::Midlight, QColor(0x3a, 0x42, 0x53));
    palette.setColor(QPalette::Light, faint);
    palette.setColor(QPalette::PlaceholderText, muted);
    palette.setColor(QPalette::BrightText, muted);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, information);
    return palette;
}

} // namespace

void apply()
{
    QApplication::setStyle(new Style);
    QApplication::setPalette(darkPalette());
    qApp->setStyleSheet(QResource(":/theme.qss").uncompressedData());
    QApplication::setWindowIcon(icon("anchor", accent));
}

QIcon icon(const QString& name, const QColor& colour)
{
    return QIcon(new GlyphEngine(name, colour));
}

} // namespace qd::theme
