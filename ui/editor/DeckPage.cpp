#include "ui/editor/DeckPage.h"

#include "ui/theme/Parts.h"

namespace qd {

DeckPage::DeckPage() : m_title(titleLabel({})), m_view(new DeckView), m_nextStep(withRole("card", new QFrame))
{
    auto* setUp = withRole("primary", new QPushButton(tr("Connect an agent")));
    connect(setUp, &QPushButton::clicked, this, &DeckPage::agentSetupRequested);
    m_nextStep->setLayout(
        row({plainLabel(tr("Tell a coding agent which keys you want, and they appear here.")), setUp}));
    m_nextStep->layout()->setContentsMargins(16, 10, 10, 10);

    QVBoxLayout* layout = pageLayout(this);
    layout->addWidget(m_title);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_nextStep);
    m_nextStep->hide();
}

void DeckPage::showPage(const PageView& page)
{
    m_title->setText(revealHidden(page.pageName));
    m_view->showPage(page);
}

void DeckPage::setHasAgent(bool hasAgent)
{
    m_nextStep->setVisible(!hasAgent);
}

} // namespace qd
