#include "ui/connections/ConnectionsPage.h"

#include <QTabBar>
#include <QTabWidget>

namespace qd {

ConnectionsPage::ConnectionsPage([[maybe_unused]] Workspace& workspace)
{
    auto* tabs = new QTabWidget;
    tabs->tabBar()->setAccessibleName(tr("Kinds of connection"));
    QVBoxLayout* layout = pageLayout(this);
    layout->addWidget(titleLabel(tr("Connections")));
    layout->addWidget(tabs, 1);
}

} // namespace qd
