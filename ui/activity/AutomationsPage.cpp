#include "ui/activity/AutomationsPage.h"

#include "host/flows/Descriptions.h"
#include "ui/theme/Parts.h"
#include "ui/theme/Table.h"

namespace qd {

AutomationsPage::AutomationsPage()
    : m_table(new Table(tr("Automations"), {tr("Name"), tr("Trigger"), tr("State")}, 1,
                        tr("There are none. Ask a coding agent for one, such as a reminder at 18:30.")))
    , m_run(new QPushButton(tr("Run now")))
{
    connect(m_table, &Table::selectionUpdated, this, &AutomationsPage::updateRunButton);
    connect(m_run, &QPushButton::clicked, this, [this] {
        const QString id = m_table->selectedKey();
        m_outcomes = {{id, tr("Running")}};
        showLines();
        emit runRequested(id);
    });

    QVBoxLayout* layout = pageLayout(this);
    layout->addWidget(titleLabel(tr("Automations")));
    layout->addLayout(
        row({mutedLabel(tr("These run by themselves. The run log shows what each did.")), m_run}));
    layout->addWidget(m_table, 1);
    updateRunButton();
}

void AutomationsPage::showAutomations(const QList<AutomationPtr>& automations)
{
    m_automations = automations;
    m_outcomes.clear();
    showLines();
}

void AutomationsPage::showOutcome(const QString& automationId, bool isCompleted)
{
    m_outcomes = {{automationId, isCompleted ? tr("Ran") : tr("Did not finish")}};
    showLines();
}

void AutomationsPage::showLines()
{
    QList<Table::Line> lines;
    for (const AutomationPtr& automation : std::as_const(m_automations)) {
        lines.append({automation->id,
                      {automation->owner().name, describe(automation->flow.trigger).translated(),
                       automation->isEnabled ? m_outcomes.value(automation->id, tr("On")) : tr("Off")}});
    }
    m_table->setLines(lines);
}

void AutomationsPage::updateRunButton()
{
    const auto selected =
        std::ranges::find(std::as_const(m_automations), m_table->selectedKey(), &Automation::id);
    m_run->setEnabled(selected != m_automations.cend() && (*selected)->isEnabled);
}

} // namespace qd
