#pragma once

#include "ui/forms/FormArea.h"

class QTabBar;

namespace qd {

class TrialPanel;

/// Everything about one key: its label and icon, and then its steps, its look and its states.
class KeyInspector : public QWidget {
    Q_OBJECT

public:
    KeyInspector(Workspace& workspace, const QString& widgetId, int tab);
    ~KeyInspector() override;
    Q_DISABLE_COPY_MOVE(KeyInspector)

    const QString& widgetId() const { return m_draft.owner().id; }
    int tab() const;
    void leave() { m_draft.leave(); }
    void test(std::size_t flowIndex);
    void focusLabel();
    /// Goes to what a step still needs, if anything.
    void focusGap();

private:
    void buildHeader();
    void buildTab(QVBoxLayout& layout);
    void showState();

    Draft m_draft;
    QWidget* m_header = nullptr;
    QLabel* m_covered;
    Banner* m_trouble;
    Banner* m_problem;
    QTabBar* m_tabs;
    FormArea* m_form = nullptr;
    TrialPanel* m_trial;
    NextTurn m_newHeader{[this] { buildHeader(); }};
};

} // namespace qd
