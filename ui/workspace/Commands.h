#pragma once

#include "host/base/Result.h"
#include "ui/workspace/Preferences.h"

#include <QAction>

class QMenu;

namespace qd {

enum class Command {
    Edit,
    Float,
    Undo,
    Redo,
    NextPage,
    PreviousPage,
    FindAction,
    TestKey,
    Cut,
    Copy,
    Paste,
    Duplicate,
    Delete,
    SelectAll,
    AddPage,
    AddStreamingPage,
    AddMeetingPage,
    AddMusicPage,
    AddSystemMonitorPage,
    PageSettings,
    DuplicatePage,
    MovePageUp,
    MovePageDown,
    DeletePage,
    AddProfile,
    DuplicateProfile,
    DeleteProfile,
    Import,
    ExportPage,
    ExportProfile,
    ExportDeck,
    FindCommand,
    ResetLayout,
    Quit,
};

/// Every command, declared once: menus, buttons, the search and the shortcut settings all use these actions.
class Commands : public QObject {
    Q_OBJECT

public:
    explicit Commands(Preferences& preferences);

    QAction* operator[](Command command) const { return m_entries.at(command).action; }
    QList<Command> all() const;

    /// Gives a command its meaning, without which it is disabled. Its shortcut works while the keyboard is in
    /// `scope`.
    void bind(Command command, QWidget& scope, const std::function<void()>& run);
    /// With a line between groups.
    void fill(QMenu& menu, std::initializer_list<std::initializer_list<Command>> groups) const;

    QKeySequence usualShortcut(Command command) const { return m_entries.at(command).usualShortcut; }
    /// Refuses one that another command has.
    Result<> setShortcut(Command command, const QKeySequence& shortcut);

private:
    struct Entry {
        QAction* action;
        QByteArray preferenceKey;
        QKeySequence usualShortcut;
    };

    void declare(Command command, const char* id, const QString& name, const char* icon,
                 const char* shortcut = "");

    Preferences& m_preferences;
    std::map<Command, Entry> m_entries;
};

} // namespace qd
