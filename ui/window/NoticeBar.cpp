#include "ui/window/NoticeBar.h"

#include "ui/theme/Theme.h"
#include <QStyle>

namespace qd {

NoticeBar::NoticeBar(Clock& clock)
    : m_clock(clock)
    , m_icon(new IconLabel)
    , m_text(plainLabel())
    , m_remedy(withRole("primary", textButton({})))
    , m_dismiss(textButton(tr("Dismiss")))
    , m_dismissAll(textButton({}))
{
    withRole("notice", this);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setSizePolicy(QSizePolicy::Ignored,
                          QSizePolicy::Preferred); // A long word must not widen the window.
    QHBoxLayout* layout = row({m_icon, m_text, m_remedy, m_dismissAll, m_dismiss});
    layout->setContentsMargins(24, 5, 16, 5);
    setLayout(layout);
    connect(m_remedy, &QPushButton::clicked, this, [this] {
        const Remedy remedy = m_notices.takeLast().remedy;
        showNewest();
        remedy.apply();
    });

    connect(m_dismiss, &QPushButton::clicked, this, [this] {
        m_notices.removeLast();
        showNewest();
    });
    connect(m_dismissAll, &QPushButton::clicked, this, [this] {
        m_notices.clear();
        showNewest();
    });
    // It keeps its room, so that a notice appearing does not move a key from under the pointer.
    setMinimumHeight(m_dismiss->sizeHint().height() + 14);
    showNewest();
}

void NoticeBar::add(const Notice& notice, const Remedy& remedy)
{
    constexpr qsizetype maxNotices = 200;
    m_notices.removeIf([&](const Notice& earlier) {
        return earlier.text == notice.text ||
               (!notice.subject.isEmpty() && earlier.subject == notice.subject);
    });
    if (m_notices.size() == maxNotices)
        m_notices.removeFirst();
    m_notices.append({notice, remedy});
    if (notice.subject == Workspace::passingNews)
        m_passing = m_clock.after(passingFor, [this] { withdraw(Workspace::passingNews); });
    showNewest();
}

bool NoticeBar::hasError() const
{
    return std::ranges::find(m_notices, Notice::Level::Error, &Notice::level) != m_notices.end();
}

void NoticeBar::withdraw(const QString& subject)
{
    if (m_notices.removeIf([&](const Notice& notice) { return notice.subject == subject; }) > 0)
        showNewest();
}

void NoticeBar::showNewest()
{
    const bool isQuiet = m_notices.isEmpty();
    style()->polish(withRole(isQuiet ? "muted" : "", m_text));
    for (QPushButton* button : {m_remedy, m_dismissAll, m_dismiss})
        button->setVisible(!isQuiet);
    if (isQuiet) {
        m_icon->setIcon(theme::icon("check"));
        return m_text->setText(tr("Your deck is saved as you go. Enter confirms what you type."));
    }
    constexpr std::array tones{Tone::Information, Tone::Warning, Tone::Error};
    const Posted& newest = m_notices.constLast();
    m_icon->setIcon(iconForTone(tones.at(static_cast<std::size_t>(newest.level))));
    m_remedy->setText(newest.remedy.label);
    m_remedy->setVisible(!newest.remedy.label.isEmpty());
    m_text->setText(newest.text.translated());

    m_dismissAll->setVisible(m_notices.size() > 1);
    m_dismissAll->setText(tr("Dismiss all (%1)").arg(m_notices.size()));
}

} // namespace qd
