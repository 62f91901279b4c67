#pragma once

#include "host/deck/Automations.h"

#include <QWidget>

class QPushButton;

namespace qd {

class Table;

/// Lists the automations, and runs one on request.
class AutomationsPage : public QWidget {
    Q_OBJECT

public:
    AutomationsPage();

    void showAutomations(const QList<AutomationPtr>& automations);
    void showOutcome(const QString& automationId, bool isCompleted);

signals:
    void runRequested(const QString& automationId);

private:
    void showLines();
    void updateRunButton();

    QList<AutomationPtr> m_automations;
    QHash<QString, QString> m_outcomes; ///< Of the last run that was asked for here.
    Table* m_table;
    QPushButton* m_run;
};

} // namespace qd
