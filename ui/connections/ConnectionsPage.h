#pragma once

#include "ui/workspace/Workspace.h"

namespace qd {

/// Where a person tells the deck of OBS and of data sources.
class ConnectionsPage : public QWidget {
    Q_OBJECT

public:
    explicit ConnectionsPage(Workspace& workspace);
};

} // namespace qd
