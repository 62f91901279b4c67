#pragma once

#include "ui/workspace/Workspace.h"

namespace qd {

class Table;

/// What keeps keys and automations from working. Each line leads to its key or automation.
class ProblemsPage : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPage(Workspace& workspace);

private:
    void showEvent(QShowEvent*) override { setFollowed(true); }
    void hideEvent(QHideEvent*) override { setFollowed(false); }

    void setFollowed(bool isFollowed);
    void showProblems(const QList<Problem>& problems);
    QString placeOf(const Owner& owner) const;

    Workspace& m_workspace;
    QList<Problem> m_problems;
    Table* m_table;
    QLabel* m_detail;
};

} // namespace qd
