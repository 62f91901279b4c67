#include "ui/prompts/Prompt.h"

#include "ui/prompts/FactSheet.h"
#include "ui/theme/Parts.h"
#include "ui/theme/Theme.h"

#include <QCheckBox>

namespace qd {
namespace {

QLayout* iconBeside(const QString& icon, Tone tone, int size, QLabel* text)
{
    return row({new IconLabel(theme::icon(icon, tone), size), text});
}

} // namespace

Prompt::Prompt(const PromptWording& wording, Duration timeLeft, Clock& clock)
    : m_clock(clock)
    , m_deadline(clock.now() + timeLeft)
    , m_countdown(mutedLabel())
    , m_allow(withRole("primary", new QPushButton(tr("&Allow"))))
{
    setWindowTitle(wording.title);
    setWindowFlag(Qt::WindowStaysOnTopHint);
    setAttribute(Qt::WA_ShowWithoutActivating);
    setAttribute(Qt::WA_QuitOnClose, false);

    auto* sheet = new FactSheet;
    for (const PromptWording::Section& section : wording.sections)
        sheet->addSection(section.heading, section.facts);
    QStringList warnings = wording.warnings;
    if (sheet->overflows())
        warnings << tr("There is more than fits here. Scroll to read the rest.");

    QVBoxLayout* layout = pageLayout(this);
    layout->addLayout(iconBeside(wording.icon, Tone::Information, 28, headingLabel(wording.headline, 1.3)));
    layout->addWidget(mutedLabel(wording.explanation));
    layout->addWidget(sheet, 1);
    for (const QString& warning : std::as_const(warnings))
        layout->addLayout(iconBeside("alert", Tone::Warning, 20, plainLabel(warning)));
    if (!wording.confirmation.isEmpty()) {
        m_confirmation = new QCheckBox(wording.confirmation);
        m_confirmation->setShortcut(Qt::ALT | Qt::Key_R);
        connect(m_confirmation, &QCheckBox::toggled, this, &Prompt::updateAllow);
        layout->addWidget(m_confirmation);
    }

    auto* deny = new QPushButton(tr("&Deny"));
    deny->setDefault(true);
    m_allow->setAutoDefault(false);
    m_allow->setShortcut(Qt::ALT | Qt::Key_A); // In every language.
    connect(deny, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_allow, &QPushButton::clicked, this, &QDialog::accept);
    layout->addLayout(row({m_countdown, deny, m_allow}));
    deny->setFocus();
    // Left to itself, Qt would shrink the dialog to two thirds of the screen and hide details that fit.
    sheet->setMinimumHeight(sheet->sizeHint().height());
    resize(minimumSizeHint().width(), heightForWidth(minimumSizeHint().width()));

    holdAllow();
    updateCountdown();
}

void Prompt::holdAllow()
{
    m_hold = m_clock.after(allowDelay, [this] { updateAllow(); });
    updateAllow();
}

void Prompt::updateAllow()
{
    m_allow->setEnabled(!m_hold.isPending() && (!m_confirmation || m_confirmation->isChecked()));
}

void Prompt::updateCountdown()
{
    const auto left = std::max(std::chrono::ceil<std::chrono::seconds>(m_deadline - m_clock.now()), 0s);
    m_countdown->setText(tr("No answer within %1 s means no.").arg(left.count()));
    if (left > 0s)
        m_tick = m_clock.after(1s, [this] { updateCountdown(); });
}

} // namespace qd
