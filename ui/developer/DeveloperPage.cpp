#include "ui/developer/DeveloperPage.h"

#include "ui/theme/Parts.h"

#include <QCheckBox>
#include <QTabWidget>

namespace qd {

DeveloperPage::DeveloperPage()
    : m_developerMode(new QCheckBox(tr("Developer &Mode")))
    , m_credentials(new CredentialsTab)
    , m_sessions(new SessionsTab)
    , m_refusals(new RefusalsTab)
    , m_inspector(new InspectorTab)
{
    connect(m_developerMode, &QCheckBox::clicked, this, &DeveloperPage::developerModeRequested);
    auto* modeCard = withRole("card", new QFrame);
    modeCard->setLayout(row(
        {m_developerMode, mutedLabel(tr("Lets plugins that you start yourself pair, enrol and connect."))}));
    modeCard->layout()->setContentsMargins(16, 12, 16, 12);

    auto* tabs = new QTabWidget;
    tabs->tabBar()->setAccessibleName(tr("Plugin development"));
    tabs->addTab(m_credentials, tr("Credentials"));
    tabs->addTab(m_sessions, tr("Sessions"));
    tabs->addTab(m_refusals, tr("Why was it refused?"));
    tabs->addTab(m_inspector, tr("Message inspector"));

    QVBoxLayout* layout = pageLayout(this);
    layout->addWidget(titleLabel(tr("Plugin development")));
    layout->addWidget(modeCard);
    layout->addWidget(tabs, 1);
}

void DeveloperPage::showOverview(const PluginOverview& overview)
{
    m_developerMode->setChecked(overview.isDeveloperModeOn);
    m_credentials->showOverview(overview);
    m_sessions->showSessions(overview.sessions);
    m_inspector->showOverview(overview);
}

} // namespace qd
