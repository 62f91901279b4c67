#pragma once

#include "ui/settings/Autostart.h"
#include "ui/workspace/Workspace.h"

namespace qd {

class SettingsPage : public QWidget {
    Q_OBJECT

public:
    SettingsPage(Workspace& workspace, Autostart autostart);

private:
    void showEvent(QShowEvent*) override { showBackups(false); }

    QWidget* buildGeneral();
    void addAppearance(QVBoxLayout& layout);
    void addStarting(QVBoxLayout& layout);
    void addSafekeeping(QVBoxLayout& layout);
    QPushButton* buttonFor(Command command) const;
    void showBackups(bool takesOne);

    Workspace& m_workspace;
    Autostart m_autostart;
    QLabel* m_backups;
};

} // namespace qd
