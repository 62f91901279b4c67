#pragma once

#include "ui/workspace/Workspace.h"

#include <QMenu>
#include <QSystemTrayIcon>

namespace qd {

/// The tray icon. Its menu does all that a click does, since some trays pass no clicks on.
class Tray : public QSystemTrayIcon {
    Q_OBJECT

public:
    explicit Tray(const Commands& commands);

signals:
    void windowWanted();

private:
    QMenu m_menu;
};

} // namespace qd
