#include "ui/automations/AutomationInspector.h"

#include "host/editing/FormParts.h"
#include "ui/automations/TriggerForm.h"
#include "ui/flows/EventForm.h"
#include "ui/flows/StepList.h"
#include "ui/flows/TrialPanel.h"

namespace qd {

AutomationInspector::AutomationInspector(Workspace& workspace, const QString& automationId)
    : m_draft(workspace, {Owner::Kind::Automation, automationId})
    , m_trouble(new Banner)
    , m_run(textButton(tr("Run now"), "play"))
    , m_trial(new TrialPanel(workspace))
    , m_form(new FormArea(m_draft, [this](QVBoxLayout& layout) { buildForm(layout); }))
{
    QPushButton* dryRun = textButton(tr("Dry run"), "eye");
    dryRun->setToolTip(tr("Shows what it would do now, without doing it."));
    QToolButton* remove = iconButton(tr("Delete the automation"), "delete");
    connect(dryRun, &QPushButton::clicked, this, [this, &workspace, automationId] {
        emit m_draft.settling();
        m_trial->dryRun(workspace.ask(&Workbench::dryRunAutomation, automationId));
    });
    connect(m_run, &QPushButton::clicked, this, [this] { m_trial->run(m_draft, 0); });
    connect(remove, &QToolButton::clicked, this, [&workspace, owner = m_draft.owner()] {
        const auto edit = [owner](const Deck& deck) {
            return deck.automations().find(owner.id) ? replacePart(deck, owner, partOf(deck, owner), {})
                                                     : deck;
        };
        workspace.write({.document = Document::Automations, .edit = edit}).send();
    });
    connect(&m_draft, &Draft::changed, this, &AutomationInspector::showState);

    QVBoxLayout* top = column(nullptr, 0, 8);
    top->setContentsMargins(16, 22, 16, 0);
    top->addLayout(row({m_run, dryRun, nullptr, remove}, 6));
    top->addWidget(m_trouble);
    QVBoxLayout* layout = column(this, 0, 0);
    layout->addLayout(top);
    layout->addWidget(m_form, 1);
    layout->addWidget(m_trial);
    orderTabStops(*this);
    showState();
}

/// The fields go before the draft that they write to.
AutomationInspector::~AutomationInspector()
{
    delete m_form;
}

void AutomationInspector::buildForm(QVBoxLayout& layout)
{
    const Fields fields(m_draft, inputsOfEvent(m_draft, Place("/trigger")));
    layout.addLayout(labelledRow({fields.text(tr("Name"), Place("/name"), {.isLive = true})}));
    layout.addWidget(fields.check(tr("Turned on"), Place("/enabled"), true));
    addTriggerFields(layout, fields);
    layout.addWidget(headingLabel(tr("Steps")));
    layout.addWidget(new StepList(fields, Place("/body"), tr("Add a step")));
}

void AutomationInspector::showState()
{
    m_draft.explainIn(*m_trouble);
    m_run->setEnabled(m_draft.at(Place("/enabled")) != false && !m_draft.isInTrouble());
}

void AutomationInspector::focusName()
{
    m_form->findChild<TextField*>("/name")->focusAndSelect();
}

} // namespace qd
