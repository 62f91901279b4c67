#include "ui/theme/Banner.h"

#include <QAccessible>

namespace qd {

Banner::Banner() : m_icon(new IconLabel({}, 18)), m_text(plainLabel()), m_buttons(new QWidget)
{
    withRole("card", this);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_buttons->setLayout(row({nullptr}, 6));
    m_buttons->layout()->setContentsMargins({});
    QHBoxLayout* message = row({m_icon, m_text}, 8);
    message->setAlignment(m_icon, Qt::AlignTop);
    QVBoxLayout* layout = column(this, 10, 8);
    layout->addLayout(message);
    layout->addWidget(m_buttons);
    hide();
}

void Banner::say(Tone tone, const QString& text, const QList<Remedy>& remedies)
{
    setVisible(!text.isEmpty());
    if (text == m_text->text())
        return;
    m_icon->setIcon(iconForTone(tone));
    m_text->setText(text);
    for (QPushButton* earlier : m_buttons->findChildren<QPushButton*>()) {
        earlier->hide();
        earlier->deleteLater();
    }
    for (const Remedy& remedy : remedies) {
        QPushButton* button = textButton(remedy.label);
        connect(button, &QPushButton::clicked, this, remedy.apply);
        m_buttons->layout()->addWidget(button);
    }
    m_buttons->setVisible(!remedies.isEmpty());
    QAccessibleEvent alert(m_text, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

QIcon iconForTone(Tone tone)
{
    return theme::icon(tone == Tone::Error     ? "alert-circle"
                       : tone == Tone::Warning ? "alert"
                       : tone == Tone::Success ? "check-circle"
                                               : "information",
                       tone);
}

} // namespace qd
