#include "ui/theme/Parts.h"

#include "ui/theme/Theme.h"

namespace qd {

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* mutedLabel(const QString& text)
{
    return withRole("muted", plainLabel(text));
}

QLabel* headingLabel(const QString& text, qreal scale)
{
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(true);
    label->setFont(font);
    return label;
}

QLabel* titleLabel(const QString& text)
{
    return headingLabel(text, 1.5);
}

void showIcon(QLabel& label, const QString& name, const QColor& colour, int size)
{
    label.setPixmap(theme::icon(name, colour).pixmap({size, size}, label.devicePixelRatioF()));
    label.setFixedSize(size, size);
}

QHBoxLayout* row(std::initializer_list<QWidget*> widgets)
{
    auto* layout = new QHBoxLayout;
    layout->setSpacing(10);
    for (QWidget* widget : widgets) {
        const auto* label = qobject_cast<QLabel*>(widget);
        if (!widget) {
            layout->addStretch();
        } else { // Text wraps, so it would otherwise be squeezed while there is room to spare.
            layout->addWidget(widget, label && label->wordWrap() ? 1 : 0);
        }
    }
    return layout;
}

QVBoxLayout* pageLayout(QWidget* page)
{
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(28, 24, 28, 24);
    layout->setSpacing(12);
    return layout;
}

QVBoxLayout* tabLayout(QWidget* tab)
{
    QVBoxLayout* layout = pageLayout(tab);
    layout->setContentsMargins(0, 14, 0, 0);
    return layout;
}

QString shortTime(const QDateTime& time, const QString& never)
{
    return time.isValid() ? QLocale().toString(time.toLocalTime(), QLocale::ShortFormat) : never;
}

} // namespace qd
