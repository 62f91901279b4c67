#pragma once

#include "ui/workspace/Workspace.h"

class QLineEdit;

namespace qd {

class Table;

/// Every variable with its value as it changes. The user's own can be set, made and deleted here.
class VariablesPage : public QWidget {
    Q_OBJECT

public:
    explicit VariablesPage(Workspace& workspace);

private:
    void showEvent(QShowEvent*) override { m_workspace.wantVariables(this, true); }
    void hideEvent(QHideEvent*) override { m_workspace.wantVariables(this, false); }

    void showLines();
    void fillFromSelection();
    void save(const std::optional<QString>& typed);

    Workspace& m_workspace;
    QLineEdit* m_search;
    Table* m_table;
    QLineEdit* m_name;
    QLineEdit* m_value;
    QPushButton* m_delete;
};

} // namespace qd
