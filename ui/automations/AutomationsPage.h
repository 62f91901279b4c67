#pragma once

#include "ui/workspace/Workspace.h"

namespace qd {

class AutomationInspector;
class Table;

/// The automations, each with its next run and its last result, beside the form for the selected one.
class AutomationsPage : public QWidget {
    Q_OBJECT

public:
    explicit AutomationsPage(Workspace& workspace);

    void reveal(const QString& automationId);

private:
    void showEvent(QShowEvent*) override { setFollowed(true); }
    void hideEvent(QHideEvent*) override { setFollowed(false); }

    void setFollowed(bool isFollowed);
    void add();
    void showLines();
    void showSelected();

    Workspace& m_workspace;
    QHash<QString, AutomationStatus> m_statuses;
    Table* m_table;
    QFrame* m_panel;
    AutomationInspector* m_inspector = nullptr;
};

} // namespace qd
