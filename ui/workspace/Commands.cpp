#include "ui/workspace/Commands.h"

#include <QMenu>

namespace qd {
namespace {

void giveShortcut(QAction& action, const QKeySequence& shortcut)
{
    action.setShortcut(shortcut);
    action.setToolTip(shortcut.isEmpty()
                          ? action.text()
                          : action.text() + " (" + shortcut.toString(QKeySequence::NativeText) + ')');
}

} // namespace

Commands::Commands(Preferences& preferences) : m_preferences(preferences)
{
    using enum Command;
    declare(Edit, "edit", tr("Edit or use the deck"), "pencil", "Ctrl+E");
    declare(Float, "float", tr("Show the floating deck"), "open-in-new", "Ctrl+Shift+F");
    declare(Undo, "undo", tr("Undo"), "undo", "Ctrl+Z");
    declare(Redo, "redo", tr("Redo"), "redo", "Ctrl+Shift+Z");
    declare(NextPage, "nextPage", tr("Next page"), "chevron-right", "Ctrl+PgDown");
    declare(PreviousPage, "previousPage", tr("Previous page"), "chevron-left", "Ctrl+PgUp");
    declare(FindAction, "findAction", tr("Find an action"), "magnify", "Ctrl+F");
    declare(TestKey, "testKey", tr("Test the key"), "play", "F5");
    declare(Cut, "cut", tr("Cut"), "content-cut", "Ctrl+X");
    declare(Copy, "copy", tr("Copy"), "content-copy", "Ctrl+C");
    declare(Paste, "paste", tr("Paste"), "content-paste", "Ctrl+V");
    declare(Duplicate, "duplicate", tr("Duplicate"), "content-duplicate", "Ctrl+D");
    declare(Delete, "delete", tr("Delete"), "delete", "Del");
    declare(SelectAll, "selectAll", tr("Select all keys"), "select-all", "Ctrl+A");
    declare(AddPage, "addPage", tr("Add a page"), "plus", "Ctrl+N");
    declare(AddStreamingPage, "addStreamingPage", tr("Add a page for streaming"), "radio-tower");
    declare(AddMeetingPage, "addMeetingPage", tr("Add a page for meetings"), "account-multiple");
    declare(AddMusicPage, "addMusicPage", tr("Add a page for music"), "music");
    declare(AddSystemMonitorPage, "addSystemMonitorPage", tr("Add a system monitor"), "chip");
    declare(PageSettings, "pageSettings", tr("Rename or set up the page"), "settings", "F2");
    declare(DuplicatePage, "duplicatePage", tr("Duplicate the page"), "content-duplicate");
    declare(MovePageUp, "movePageUp", tr("Move the page up"), "arrow-up", "Ctrl+Shift+PgUp");
    declare(MovePageDown, "movePageDown", tr("Move the page down"), "arrow-down", "Ctrl+Shift+PgDown");
    declare(DeletePage, "deletePage", tr("Delete the page"), "delete");
    declare(AddProfile, "addProfile", tr("Add a profile"), "plus");
    declare(DuplicateProfile, "duplicateProfile", tr("Duplicate the profile"), "content-duplicate");
    declare(DeleteProfile, "deleteProfile", tr("Delete the profile"), "delete");
    declare(Import, "import", tr("Import…"), "import", "Ctrl+O");
    declare(ExportPage, "exportPage", tr("Export the page…"), "export");
    declare(ExportProfile, "exportProfile", tr("Export the profile…"), "export");
    declare(ExportDeck, "exportDeck", tr("Export the whole deck…"), "export");
    declare(FindCommand, "findCommand", tr("Find a command"), "magnify", "Ctrl+K");
    declare(ResetLayout, "resetLayout", tr("Reset the window's layout"), "view-quilt");
    declare(Quit, "quit", tr("Quit"), "power", "Ctrl+Q");
}

void Commands::declare(Command command, const char* id, const QString& name, const char* icon,
                       const char* shortcut)
{
    const Entry entry{new QAction(theme::icon(icon), name, this), QByteArray("shortcuts/") + id,
                      QKeySequence(shortcut)};
    giveShortcut(*entry.action,
                 m_preferences.get(Preference<QString>{entry.preferenceKey.constData(), shortcut}));
    entry.action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    entry.action->setShortcutVisibleInContextMenu(true);
    entry.action->setEnabled(false);
    m_entries.emplace(command, entry);
}

QList<Command> Commands::all() const
{
    QList<Command> commands;
    for (const auto& entry : m_entries)
        commands << entry.first;
    return commands;
}

void Commands::bind(Command command, QWidget& scope, const std::function<void()>& run)
{
    QAction* action = (*this)[command];
    scope.addAction(action);
    action->setEnabled(true);
    connect(action, &QAction::triggered, &scope, run);
}

void Commands::fill(QMenu& menu, std::initializer_list<std::initializer_list<Command>> groups) const
{
    for (const auto& group : groups) {
        menu.addSeparator();
        for (const Command command : group)
            menu.addAction((*this)[command]);
    }
}

Result<> Commands::setShortcut(Command command, const QKeySequence& shortcut)
{
    for (const auto& [other, entry] : m_entries) {
        if (other != command && !shortcut.isEmpty() && entry.action->shortcut() == shortcut) {
            return fail(Fault::Conflict, Text::tr("%1 is already the shortcut of %2.")
                                             .arg(shortcut.toString(QKeySequence::NativeText),
                                                  inQuotes(entry.action->text())));
        }
    }
    const Entry& entry = m_entries.at(command);
    giveShortcut(*entry.action, shortcut);
    m_preferences.set(Preference<QString>{entry.preferenceKey.constData(), entry.usualShortcut.toString()},
                      shortcut.toString());
    return {};
}

} // namespace qd
