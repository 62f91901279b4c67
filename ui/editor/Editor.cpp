#include "ui/editor/Editor.h"

#include "ui/editor/ActionLibrary.h"
#include "ui/editor/GridEditor.h"
#include "ui/inspector/InspectorPanel.h"
#include "ui/inspector/KeyInspector.h"
#include "ui/inspector/PageInspector.h"

#include <QKeyEvent>

namespace qd {

Editor::Editor(Workspace& workspace, DeckView& view)
    : m_workspace(workspace)
    , m_view(view)
    , m_selection(workspace)
    , m_grid(new GridEditor(workspace, m_selection, view))
    , m_library(new ActionLibrary(workspace))
    , m_inspector(new InspectorPanel(workspace))
{
    connect(&m_selection, &Selection::changed, this, [this] {
        // A key that goes from under the keyboard must not take the keyboard with it.
        if (m_inspector->key() && m_selection.ids() != QStringList{m_inspector->key()->widgetId()} &&
            m_inspector->isAncestorOf(m_view.window()->focusWidget()))
            m_grid->setFocus();
        m_inspector->showSelection(m_selection.ids());
        updateEnabled();
    });
    const auto goToGap = [this] {
        m_grid->setFocus();
        if (m_inspector->key())
            m_inspector->key()->focusGap();
    };
    connect(&m_selection, &Selection::stepAdded, this, goToGap, Qt::QueuedConnection);
    connect(m_grid, &GridEditor::activated, this,
            [this] { m_inspector->key() ? m_inspector->key()->focusLabel() : findAction(); });
    connect(m_library, &ActionLibrary::draggedTo, m_grid, [this](std::optional<QPoint> position) {
        m_grid->showDropTarget(position ? m_grid->cellUnder(*position) : std::nullopt);
    });
    connect(m_library, &ActionLibrary::dropped, this, [this](const QString& kindKey, QPoint position) {
        if (const std::optional<QPoint> cell = m_grid->cellUnder(position))
            m_selection.dropStep(kindKey, *cell);
    });
    connect(m_library, &SearchList::chosen, this, [this](const QString& kindKey) {
        m_library->search().clear();
        m_selection.addKeyWith(kindKey, m_selection.cursor());
    });
    m_library->installEventFilter(this);
    m_inspector->installEventFilter(this);
    m_view.installEventFilter(this);
    bindCommands(*view.window());
}

QWidget* Editor::library() const
{
    return m_library;
}

QWidget* Editor::inspector() const
{
    return m_inspector;
}

bool Editor::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == &m_view && (event->type() == QEvent::Show || event->type() == QEvent::Hide))
        updateEnabled();
    // Escape, where nothing else had a use for it, leads back to the grid.
    if (watched != &m_view && event->type() == QEvent::KeyPress &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
        m_grid->setFocus();
    return false;
}

void Editor::bindCommands(QWidget& window)
{
    using enum Command;
    Commands& commands = m_workspace.commands();
    commands.bind(Copy, *m_grid, [this] { m_selection.copy(); });
    commands.bind(Cut, *m_grid, [this] {
        m_selection.copy();
        m_selection.remove();
    });
    commands.bind(Delete, *m_grid, [this] { m_selection.remove(); });
    commands.bind(SelectAll, *m_grid, [this] { m_selection.selectAll(); });
    commands.bind(Paste, window, [this] { m_selection.paste(); });
    commands.bind(Duplicate, window, [this] { m_selection.duplicate(); });
    commands.bind(TestKey, window, [this] { m_inspector->key()->test(0); });
}

void Editor::updateEnabled()
{
    using enum Command;
    const Commands& commands = m_workspace.commands();
    const bool isInView = m_isActive && m_view.isVisible();
    for (const Command command : {Cut, Copy, Duplicate, Delete})
        commands[command]->setEnabled(isInView && !m_selection.ids().isEmpty());
    for (const Command command : {Paste, SelectAll})
        commands[command]->setEnabled(isInView);
    commands[TestKey]->setEnabled(isInView && m_inspector->key());
}

void Editor::setActive(bool isActive)
{
    m_isActive = isActive;
    // Or Qt would hand the keyboard on to a key, where the next space would press it.
    m_view.window()->setFocus();
    m_view.setPressable(!isActive);
    for (QWidget* tool : std::initializer_list<QWidget*>{m_grid, m_library, m_inspector})
        tool->setVisible(isActive);
    m_selection.goToFreeCell();
    if (isActive)
        m_grid->setFocus();
}

void Editor::findAction()
{
    m_library->setFocus(Qt::ShortcutFocusReason);
}

void Editor::name(DeckFile::Scope what)
{
    m_selection.select({});
    m_inspector->page().focusName(what == DeckFile::Scope::Profile);
}

} // namespace qd
