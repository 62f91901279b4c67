#include "ui/connections/ConnectionsPage.h"

#include "ui/connections/ObsTab.h"
#include "ui/connections/SourcesTab.h"

#include <QTabBar>
#include <QTabWidget>

namespace qd {

ConnectionsPage::ConnectionsPage(Workspace& workspace)
{
    auto* tabs = new QTabWidget;
    tabs->tabBar()->setAccessibleName(tr("Kinds of connection"));
    tabs->addTab(new ObsTab(workspace), "OBS");
    tabs->addTab(new SourcesTab(workspace), tr("Data sources"));
    QVBoxLayout* layout = pageLayout(this);
    layout->addWidget(titleLabel(tr("Connections")));
    layout->addWidget(tabs, 1);
}

} // namespace qd
