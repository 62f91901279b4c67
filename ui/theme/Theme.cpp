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

/// Fusion, with the two controls that a style sheet could restyle only with image files.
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

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override
    {
        if (control != CC_ComboBox)
            return QProxyStyle::drawComplexControl(control, option, painter, widget);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(
            option->palette.color(option->state.testFlag(State_HasFocus) ? QPalette::Link : QPalette::Mid));
        painter->setBrush(option->palette.base());
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        painter->restore();
        QRect arrow(0, 0, 18, 18);
        arrow.moveCenter(subControlRect(control, option, SC_ComboBoxArrow, widget).center() - QPoint(3, 0));
        icon("chevron-down").paint(painter, arrow);
    }

    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override
    {
        const QRect usual = QProxyStyle::subControlRect(control, option, part, widget);
        return control == CC_ComboBox && part == SC_ComboBoxEditField ? usual.adjusted(6, 0, -4, 0) : usual;
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override
    {
        return QProxyStyle::sizeFromContents(type, option, size, widget) +
               (type == CT_ComboBox ? QSize(14, 7) : QSize(0, 0));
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
