#include "ui/settings/ShortcutsTab.h"

#include "ui/forms/HotkeyRecorder.h"
#include "ui/theme/Table.h"

namespace qd {

ShortcutsTab::ShortcutsTab(Commands& commands)
    : m_commands(commands)
    , m_table(new Table(tr("Shortcuts"), {tr("Command"), tr("Shortcut")}, 0, {}))
    , m_clash(new Banner)
{
    auto* recorder = new HotkeyRecorder;
    QPushButton* clear = textButton(tr("No shortcut"));
    QPushButton* reset = textButton(tr("Reset"));
    connect(recorder, &HotkeyRecorder::recorded, this, [this](QKeyCombination keys) {
        if (keys != QKeyCombination(Qt::Key_Escape))
            assign(keys);
    });
    connect(clear, &QPushButton::clicked, this, [this] { assign({}); });
    connect(reset, &QPushButton::clicked, this, [this] { assign(m_commands.usualShortcut(selected())); });

    QVBoxLayout* layout = tabLayout(this);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_clash);
    layout->addLayout(row(
        {mutedLabel(tr(
             "On the grid, arrows select, with Ctrl they move keys, and with Ctrl+Shift they resize one.")),
         recorder, clear, reset}));
    showLines();
    m_table->select(m_table->firstKey());
}

Command ShortcutsTab::selected() const
{
    return static_cast<Command>(m_table->selectedKey().toInt());
}

void ShortcutsTab::assign(const QKeySequence& shortcut)
{
    const Result<> assigned = m_commands.setShortcut(selected(), shortcut);
    m_clash->say(Tone::Warning, assigned ? QString() : assigned.error().message.translated());
    showLines();
}

void ShortcutsTab::showLines()
{
    QList<Table::Line> lines;
    for (const Command command : m_commands.all()) {
        const QAction* action = m_commands[command];
        lines.append({QString::number(static_cast<int>(command)),
                      {action->text(), action->shortcut().toString(QKeySequence::NativeText)},
                      action->icon()});
    }
    m_table->setLines(lines);
}

} // namespace qd
