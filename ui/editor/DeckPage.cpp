#include "ui/editor/DeckPage.h"

#include <QSplitter>

namespace qd {

DeckPage::DeckPage(Workspace& workspace, QWidget& window)
    : m_workspace(workspace)
    , m_live(workspace)
    , m_view(m_live.newView(168))
    , m_title(new ElidedLabel)
    , m_changer(withRole("news", plainLabel()))
    , m_advice(plainLabel())
    , m_besideInspector(new QSplitter(Qt::Horizontal))
    , m_aboveLibrary(new QSplitter(Qt::Vertical))
{
    Commands& commands = workspace.commands();
    commands.bind(Command::Edit, window, [this] {
        if (m_isEditing && isVisible())
            return setEditing(false);
        startEditing();
    });
    commands.bind(Command::Float, window, [this] { showFloatingDeck(); });
    commands.bind(Command::FindAction, window, [this] { startEditing().findAction(); });
    commands.bind(Command::PageSettings, window, [this] { name(DeckFile::Scope::Page); });

    auto* middle = new QWidget;
    QVBoxLayout* layout = column(middle, 0, 8);
    layout->setContentsMargins(24, 20, 24, 8);
    layout->addLayout(buildHeader());
    layout->addWidget(m_aboveLibrary, 1);
    layout->addWidget(m_nextStep = buildNextStep());
    m_view->setMinimumHeight(160);
    m_aboveLibrary->addWidget(m_view);
    m_besideInspector->addWidget(middle);
    for (QSplitter* splitter : {m_aboveLibrary, m_besideInspector}) {
        splitter->setChildrenCollapsible(false);
        splitter->setStretchFactor(0, 1);
    }
    column(this)->addWidget(m_besideInspector);

    connect(&workspace, &Workspace::viewChanged, this, &DeckPage::showView);
    connect(m_view, &DeckView::emptyCellClicked, this, [this](QPoint cell) {
        if (!m_workspace.view().isReadOnly)
            startEditing().selection().moveCursor(cell);
    });
    connect(m_view, &DeckView::shownChanged, this, &DeckPage::showState);
    connect(&m_live, &LiveDeck::changerChanged, this, [this](const QString& name) {
        m_changer->setText(
            tr("Changed by %1")
                .arg(m_changer->fontMetrics().elidedText(revealHidden(name), Qt::ElideRight, 120)));
        m_changer->setVisible(!name.isEmpty());
    });
}

DeckPage::~DeckPage()
{
    rememberLayout();
    m_view->disconnect(this);
    if (m_floating)
        m_floating->disconnect(this);
    m_floating.reset();
    // The editor's widgets refer to it.
    delete m_besideInspector;
}

QLayout* DeckPage::buildHeader()
{
    const Commands& commands = m_workspace.commands();
    m_title->setFont(headingFont(titleScale));
    m_changer->setWordWrap(false);
    m_changer->hide();
    m_editingTools = {iconButton(commands[Command::Undo]), iconButton(commands[Command::Redo])};
    QPushButton* popOut = textButton(tr("Float"), "open-in-new");
    popOut->setToolTip(
        tr("Keep the deck in a small window. It leaves the keyboard with the program that you are using."));
    popOut->setShortcut(Qt::ALT | Qt::Key_F);
    connect(popOut, &QPushButton::clicked, commands[Command::Float], &QAction::trigger);
    m_edit = withRole("primary", textButton({}));
    connect(m_edit, &QPushButton::clicked, commands[Command::Edit], &QAction::trigger);

    m_readOnly = mutedLabel(tr("A plugin decides these keys"));
    m_readOnly->setWordWrap(false);
    m_readOnly->hide();

    QHBoxLayout* header =
        row({m_title, m_changer, m_readOnly, m_editingTools[0], m_editingTools[1], popOut, m_edit}, 6);
    header->setStretch(0, 1);
    return header;
}

QWidget* DeckPage::buildNextStep()
{
    QPushButton* connectAgent = textButton(tr("Connect an agent"));
    QPushButton* addKeys = textButton(tr("Add keys"));
    QPushButton* ready = textButton(tr("Ready-made pages"));
    opensMenu(*ready, [this](QMenu& menu) {
        using enum Command;
        m_workspace.commands().fill(menu,
                                    {{AddStreamingPage, AddMeetingPage, AddMusicPage, AddSystemMonitorPage}});
    });
    connect(connectAgent, &QPushButton::clicked, this, &DeckPage::agentSetupRequested);
    connect(addKeys, &QPushButton::clicked, this, [this] { startEditing(); });
    auto* card = withRole("card", new QFrame);
    card->setLayout(row({m_advice, addKeys, ready, connectAgent}, 8));
    card->layout()->setContentsMargins(16, 10, 10, 10);
    return card;
}

void DeckPage::resume()
{
    const Preferences& preferences = m_workspace.preferences();
    setEditing(preferences.get(preference::isEditing) && !m_workspace.view().isReadOnly);
    if (preferences.get(preference::isFloating))
        showFloatingDeck();
}

Editor& DeckPage::startEditing()
{
    emit wanted();
    if (m_workspace.view().isReadOnly)
        m_workspace.turnTo(m_workspace.page().id);
    if (!m_isEditing)
        setEditing(true);
    return *m_editor;
}

void DeckPage::rememberLayout()
{
    if (m_isEditing) {
        m_workspace.preferences().set(preference::librarySplit, m_aboveLibrary->saveState());
        m_workspace.preferences().set(preference::inspectorSplit, m_besideInspector->saveState());
    }
}

void DeckPage::setEditing(bool isEditing)
{
    Preferences& preferences = m_workspace.preferences();
    rememberLayout();
    preferences.set(preference::isEditing, isEditing);
    if (isEditing && !m_editor) {
        m_editor = std::make_unique<Editor>(m_workspace, *m_view);
        m_aboveLibrary->addWidget(m_editor->library());
        m_besideInspector->addWidget(m_editor->inspector());
        if (!m_aboveLibrary->restoreState(preferences.get(preference::librarySplit)) ||
            !m_besideInspector->restoreState(preferences.get(preference::inspectorSplit)))
            resetLayout();
        preferences.set(preference::hasEdited, true);
    }
    m_isEditing = isEditing;
    if (m_editor)
        m_editor->setActive(isEditing);
    m_edit->setText(' ' + (isEditing ? tr("Done") : tr("Edit")));
    m_edit->setIcon(theme::icon(isEditing ? "check" : "pencil", Tone::OnAccent));
    showState();
}

void DeckPage::resetLayout()
{
    constexpr int libraryHeight = 240;
    constexpr int inspectorWidth = 390;
    if (m_editor) {
        m_aboveLibrary->setSizes(
            {std::max(m_aboveLibrary->height() - libraryHeight, libraryHeight), libraryHeight});
        m_besideInspector->setSizes({std::max(width() - inspectorWidth, inspectorWidth), inspectorWidth});
    }
    if (m_floating)
        m_floating->resetSize();
}

void DeckPage::reveal(const QString& widgetId)
{
    startEditing().selection().reveal(widgetId);
}

void DeckPage::name(DeckFile::Scope what)
{
    startEditing().name(what);
}

void DeckPage::showFloatingDeck()
{
    if (!m_floating) {
        m_floating = std::make_unique<FloatingDeck>(m_workspace, m_live);
        connect(m_floating.get(), &FloatingDeck::shownChanged, this, &DeckPage::showState);
    }
    m_floating->open();
}

void DeckPage::showView(const PageView& view)
{
    m_title->setText(revealHidden(view.pages[view.pageIndex].name));
    if (view.isReadOnly && m_isEditing)
        setEditing(false);
    m_edit->setVisible(!view.isReadOnly);
    m_readOnly->setVisible(view.isReadOnly);
    showState();
}

void DeckPage::setHasAgent(bool hasAgent)
{
    m_hasAgent = hasAgent;
    showState();
}

void DeckPage::showState()
{
    const bool isEmpty = m_workspace.view().keys.isEmpty();
    m_advice->setText(isEmpty ? tr("This page is empty. Add keys yourself, or have a coding agent do it.")
                              : tr("Try the keys. Then add your own, or have a coding agent do it."));
    m_nextStep->setVisible(
        !m_isEditing && !m_workspace.view().isReadOnly &&
        (isEmpty || !(m_hasAgent || m_workspace.preferences().get(preference::hasEdited))));
    for (QWidget* tool : std::as_const(m_editingTools))
        tool->setVisible(m_isEditing);

    const bool isOnlyEdited = m_isEditing && m_view->isVisible() && !(m_floating && m_floating->isVisible());
    m_workspace.tell([isOnlyEdited](Workbench& host) { host.follower().setPaused(isOnlyEdited); });
}

} // namespace qd
