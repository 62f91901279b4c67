#pragma once

#include "ui/forms/FormArea.h"

namespace qd {

class TrialPanel;

/// One automation: its name, its trigger and its steps, with a dry run and a real one.
class AutomationInspector : public QWidget {
    Q_OBJECT

public:
    AutomationInspector(Workspace& workspace, const QString& automationId);
    ~AutomationInspector() override;
    Q_DISABLE_COPY_MOVE(AutomationInspector)

    const QString& automationId() const { return m_draft.owner().id; }
    void leave() { m_draft.leave(); }
    void focusName();

private:
    void buildForm(QVBoxLayout& layout);
    void showState();

    Draft m_draft;
    Banner* m_trouble;
    QPushButton* m_run;
    TrialPanel* m_trial;
    FormArea* m_form;
};

} // namespace qd
