#include "ui/window/NoticeBar.h"

#include "ui/theme/Parts.h"
#include "ui/theme/Theme.h"

namespace qd {

NoticeBar::NoticeBar()
    : m_icon(new QLabel)
    , m_text(plainLabel())
    , m_dismiss(new QPushButton(tr("Dismiss")))
    , m_dismissAll(new QPushButton)
{
    withRole("notice", this);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setSizePolicy(QSizePolicy::Ignored,
                          QSizePolicy::Preferred); // A long word must not widen the window.
    QHBoxLayout* layout = row({m_icon, m_text, m_dismissAll, m_dismiss});
    layout->setContentsMargins(28, 10, 28, 10);
    setLayout(layout);

    connect(m_dismiss, &QPushButton::clicked, this, [this] {
        m_notices.removeLast();
        showNewest();
    });
    connect(m_dismissAll, &QPushButton::clicked, this, [this] {
        m_notices.clear();
        showNewest();
    });
    // Its room is kept for it, so that a notice appearing does not move a key from under the pointer.
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    hide();
}

void NoticeBar::add(const Notice& notice)
{
    constexpr qsizetype maxNotices = 200;
    m_notices.removeIf([&](const Notice& earlier) {
        return earlier.text == notice.text ||
               (!notice.subject.isEmpty() && earlier.subject == notice.subject);
    });
    if (m_notices.size() == maxNotices)
        m_notices.removeFirst();
    m_notices << notice;
    showNewest();
}

void NoticeBar::withdraw(const QString& subject)
{
    if (m_notices.removeIf([&](const Notice& notice) { return notice.subject == subject; }) > 0)
        showNewest();
}

void NoticeBar::showNewest()
{
    setVisible(!m_notices.isEmpty());
    if (m_notices.isEmpty())
        return m_text->clear();
    const Notice& newest = m_notices.constLast();
    if (newest.level == Notice::Level::Information) {
        showIcon(*m_icon, "information", theme::information);
    } else {
        showIcon(*m_icon, "alert", newest.level == Notice::Level::Warning ? theme::warning : theme::error);
    }
    m_text->setText(newest.text.translated());

    m_dismissAll->setVisible(m_notices.size() > 1);
    m_dismissAll->setText(tr("Dismiss all (%1)").arg(m_notices.size()));
}

} // namespace qd
