#include "ui/window/MainWindow.h"

#include "ui/activity/HistoryPage.h"
#include "ui/activity/ProblemsPage.h"
#include "ui/activity/VariablesPage.h"
#include "ui/automations/AutomationsPage.h"
#include "ui/connections/ConnectionsPage.h"
#include "ui/editor/PageList.h"
#include "ui/settings/SettingsPage.h"
#include "ui/window/CommandSearch.h"
#include "ui/window/Sidebar.h"
#include "ui/window/Tray.h"

#include <QCloseEvent>
#include <QScreen>
#include <QStackedWidget>

namespace qd {

MainWindow::MainWindow(Workspace& workspace, const QStringList& arguments)
    : m_workspace(workspace)
    , m_sidebar(new Sidebar)
    , m_notices(new NoticeBar(workspace.clock()))
    , m_deckPage(new DeckPage(workspace, *this))
    , m_pageCommands(workspace, *this)
    , m_prompts(workspace.clock())
{
    setWindowTitle("Quarterdeck");
    setMinimumSize(QSize(1000, 620).boundedTo(screen()->availableSize() * 0.9));
    if (!restoreGeometry(workspace.preferences().get(preference::windowGeometry)))
        resetSize();

    QVBoxLayout* content = column(nullptr, 0, 0);
    content->addWidget(m_sidebar->pages(), 1);
    content->addWidget(m_notices);
    QHBoxLayout* layout = row({m_sidebar}, 0);
    layout->setContentsMargins({});
    layout->addLayout(content, 1);
    setLayout(layout);

    bindCommands();
    addPages(arguments);
    connect(&workspace, &Workspace::noticed, m_notices, &NoticeBar::add);
    connect(&m_pageCommands, &PageCommands::added, m_deckPage, &DeckPage::name, Qt::QueuedConnection);
    setFocus(); // A focus ring appears only once the keyboard is used.
}

MainWindow::~MainWindow()
{
    // While it is still whole: fields react to losing the keyboard.
    hide();
    // Not if the host never opened: the data folder may be another instance's.
    if (m_workspace.view().pages.isEmpty())
        return;
    m_workspace.preferences().set(preference::windowGeometry, saveGeometry());
    m_workspace.preferences().set(preference::pageId, m_workspace.view().pageId());
}

void MainWindow::addPages(const QStringList& arguments)
{
    QAction* deck = m_sidebar->addPage(tr("&Deck"), "view-dashboard", [this] { return m_deckPage; });
    auto* pageList = new PageList(m_workspace);
    m_sidebar->addList(pageList);
    QAction* automations = m_sidebar->addPage(tr("Aut&omations"), "calendar-clock", [this] {
        return m_automationsPage = new AutomationsPage(m_workspace);
    });
    m_sidebar->addPage(tr("&Variables"), "code-braces", [this] { return new VariablesPage(m_workspace); });
    QAction* problems = m_sidebar->addPage(tr("Pro&blems"), "alert-outline",
                                           [this] { return new ProblemsPage(m_workspace); });
    addWiredPage(tr("Run &log"), "playlist-play", &MainWindow::runsPageBuilt);
    m_sidebar->addPage(tr("&History"), "history",
                       [this] { return m_historyPage = new HistoryPage(m_workspace); });
    m_sidebar->addSection(tr("Setup"));
    addWiredPage(tr("Dev&ices"), "cellphone-link", &MainWindow::devicesPageBuilt, m_workspace);
    m_sidebar->addPage(tr("Co&nnections"), "lan-connect",
                       [this] { return new ConnectionsPage(m_workspace); });
    m_goToPlugins = addWiredPage(tr("Plu&gins"), "puzzle", &MainWindow::pluginsPageBuilt, m_workspace);
    QAction* agents = addWiredPage(tr("&Coding agents"), "console", &MainWindow::agentsPageBuilt);
    addWiredPage(tr("&Secrets"), "key-variant", &MainWindow::secretsPageBuilt);
    m_sidebar->addPage(tr("Se&ttings"), "settings",
                       [this, arguments] { return new SettingsPage(m_workspace, Autostart(arguments)); });
    m_sidebar->addSection(tr("Developer Tools"));
    addWiredPage(tr("&Plugin development"), "wrench", &MainWindow::developerPageBuilt);
    deck->trigger();

    connect(pageList, &PageList::used, deck, &QAction::trigger);
    connect(m_deckPage, &DeckPage::wanted, deck, &QAction::trigger);
    connect(m_deckPage, &DeckPage::agentSetupRequested, agents, &QAction::trigger);
    connect(&m_workspace, &Workspace::problemsRequested, problems, &QAction::trigger);
    connect(&m_workspace, &Workspace::revealRequested, this, [this, automations](const Owner& owner) {
        if (owner.kind == Owner::Kind::Widget)
            return m_deckPage->reveal(owner.id);
        automations->trigger();
        m_automationsPage->reveal(owner.id);
    });
}

template <typename Page, typename... Arguments>
QAction* MainWindow::addWiredPage(const QString& title, const QString& icon, void (MainWindow::*built)(Page*),
                                  Arguments&... arguments)
{
    return m_sidebar->addPage(title, icon, [this, built, &arguments...] {
        auto* page = new Page(arguments...);
        emit(this->*built)(page);
        return page;
    });
}

void MainWindow::announce(const Notice& notice)
{
    const auto showPlugin = [this, id = notice.pluginId] {
        m_goToPlugins->trigger();
        findChild<PluginsPage*>()->reveal(id);
    };
    m_notices->add(notice, notice.pluginId.isEmpty() ? Remedy() : Remedy{tr("Show the plugin"), showPlugin});
}

void MainWindow::bindCommands()
{
    Commands& commands = m_workspace.commands();
    commands.bind(Command::Undo, *this, [this] { step(WriteKind::Undo); });
    commands.bind(Command::Redo, *this, [this] { step(WriteKind::Redo); });
    commands.bind(Command::Quit, *this, [this] { emit quitRequested(); });
    commands.bind(Command::ResetLayout, *this, [this] {
        showNormal();
        resetSize();
        m_deckPage->resetLayout();
    });
    commands.bind(Command::FindCommand, *this, [this, &commands] {
        QList<QAction*> actions;
        for (const Command command : commands.all())
            actions << commands[command];
        openCommandSearch(*this, actions + m_sidebar->pageActions());
    });
}

/// The deck and the automations each have their own line of steps, and neither changes out of sight.
void MainWindow::step(WriteKind kind)
{
    if (m_historyPage && m_historyPage->isVisible())
        return m_workspace.step(m_historyPage->newestDocument(), kind);
    if (m_automationsPage && m_automationsPage->isVisible())
        return m_workspace.step(Document::Automations, kind);
    emit m_deckPage->wanted();
    m_workspace.step(Document::Deck, kind);
}

void MainWindow::resetSize()
{
    resize(QSize(1240, 780).boundedTo(screen()->availableSize() * 0.92));
}

void MainWindow::start()
{
    m_deckPage->resume();
    // What went wrong on opening must not wait unseen.
    if (m_workspace.preferences().get(preference::startsHidden) && !m_notices->hasError()) {
        m_trayWait = m_workspace.clock().after(0ms, [this] { awaitTray(secondsToAwaitTray); });
        return;
    }
    show();
    // A moment later, so that asking the desktop does not hold up the first picture.
    m_trayWait = m_workspace.clock().after(200ms, [this] { enterTray(); });
}

bool MainWindow::enterTray()
{
    const bool isThere = QSystemTrayIcon::isSystemTrayAvailable();
    if (isThere && !m_tray) {
        m_tray = std::make_unique<Tray>(m_workspace.commands());
        connect(m_tray.get(), &Tray::windowWanted, this, &MainWindow::bringToFront);
    }
    return isThere;
}

Result<> MainWindow::notifyFromTray(const QString& title, const QString& body)
{
    if (!enterTray())
        return fail(Fault::Unavailable, Text::tr("There is no tray to show the notification from."));
    m_tray->showMessage(title, body, QSystemTrayIcon::NoIcon);
    return {};
}

void MainWindow::awaitTray(int secondsLeft)
{
    if (enterTray())
        return;
    if (secondsLeft == 0)
        return show();
    m_trayWait = m_workspace.clock().after(1s, [this, secondsLeft] { awaitTray(secondsLeft - 1); });
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    emit m_workspace.settling();
    // Qt also closes it on the way out.
    if (!event->spontaneous())
        return;
    Preferences& preferences = m_workspace.preferences();
    if (!preferences.get(preference::closesToTray) || !enterTray())
        return emit quitRequested();
    if (!preferences.get(preference::knowsTray)) {
        m_tray->showMessage(tr("Quarterdeck is still running"),
                            tr("Its keys and automations go on working. Quit it from this icon."));
    }
    preferences.set(preference::knowsTray, true);
}

void MainWindow::bringToFront()
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
}

} // namespace qd
