#include "ui/inspector/InspectorPanel.h"

#include "host/editing/Arranging.h"
#include "ui/forms/ColourPicker.h"
#include "ui/forms/Form.h"
#include "ui/inspector/KeyInspector.h"
#include "ui/inspector/PageInspector.h"

namespace qd {

InspectorPanel::InspectorPanel(Workspace& workspace)
    : m_workspace(workspace)
    , m_page(new PageInspector(workspace))
{
    withRole("panel", this);
    setAccessibleName(tr("Inspector"));
    setMinimumWidth(360);
    column(this)->addWidget(m_page);
    layout()->setContentsMargins(1, 0, 0, 0);
}

void InspectorPanel::showSelection(const QStringList& widgetIds)
{
    if (std::exchange(m_widgetIds, widgetIds) == widgetIds)
        return;
    if (m_key) {
        m_tab = m_key->tab();
        m_key->leave();
    }
    delete std::exchange(m_key, nullptr);
    delete std::exchange(m_group, nullptr);
    m_page->setVisible(widgetIds.isEmpty());
    if (widgetIds.size() == 1)
        layout()->addWidget(m_key = new KeyInspector(m_workspace, widgetIds.first(), m_tab));
    if (widgetIds.size() > 1)
        layout()->addWidget(m_group = buildGroup(widgetIds));
}

QWidget* InspectorPanel::buildGroup(const QStringList& widgetIds)
{
    auto* group = new QWidget;
    QVBoxLayout* layout = column(group, 16, 12);
    layout->setContentsMargins(16, 26, 16, 16);
    layout->addWidget(headingLabel(tr("%1 keys").arg(widgetIds.size()), 1.15));
    for (const auto& colour : {std::pair(tr("Colour"), "bgColor"), std::pair(tr("Text colour"), "fgColor")}) {
        const char* member = colour.second;
        auto* picker = new ColourPicker(colour.first, {}, member == std::string_view("fgColor"));
        connect(picker, &ColourPicker::picked, this, [this, widgetIds, member](const QString& picked) {
            const auto paint = [member, picked](Json& key) {
                key["props"][member] = picked;
                key["props"] = withoutBlanks(key["props"]);
            };
            m_workspace
                .edit([widgetIds, paint](const Deck& deck) { return changeKeys(deck, widgetIds, paint); })
                .send();
        });
        layout->addLayout(labelled(colour.first, picker));
    }
    const Commands& commands = m_workspace.commands();
    layout->addLayout(
        row({iconButton(commands[Command::Cut]), iconButton(commands[Command::Copy]),
             iconButton(commands[Command::Duplicate]), iconButton(commands[Command::Delete]), nullptr},
            4));
    layout->addStretch();
    return group;
}

} // namespace qd
