#pragma once

#include "ui/workspace/Workspace.h"

namespace qd {

class Table;

/// Every command with its shortcut, which can be recorded anew, taken away or reset.
class ShortcutsTab : public QWidget {
    Q_OBJECT

public:
    explicit ShortcutsTab(Commands& commands);

private:
    Command selected() const;
    void assign(const QKeySequence& shortcut);
    void showLines();

    Commands& m_commands;
    Table* m_table;
    Banner* m_clash;
};

} // namespace qd
