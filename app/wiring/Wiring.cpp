#include "app/wiring/Wiring.h"

#include "app/wiring/Pages.h"
#include "host/HostThread.h"
#include "ui/plugins/PickDialog.h"

#include <QGuiApplication>
#include <QWindow>

#ifdef Q_OS_MACOS
#include "app/wiring/macos/Shell.h"
#endif

namespace qd {
namespace {

void connectShell(Host& host, MainWindow& window)
{
    QObject::connect(&host, &Host::notice, &window, &MainWindow::announce);
    QObject::connect(&host, &Host::noticeLapsed, &window.notices(), &NoticeBar::withdraw);
    QObject::connect(qGuiApp, &QGuiApplication::focusWindowChanged, &host, [&host](const QWindow* focused) {
        host.desktop().isOwnWindowActive = focused != nullptr;
    });
    host.desktop().notifyFromTray = [&](const QString& title, const QString& body, const Callback<>& done) {
        QMetaObject::invokeMethod(&window, [&, title, body, done] {
            QMetaObject::invokeMethod(&host,
                                      [done, shown = window.notifyFromTray(title, body)] { done(shown); });
        });
    };
    QObject::connect(&host.plugins().known().news(), &PluginNews::pickWanted, &window, [&](const Pick& pick) {
        openPickDialog(window, pick, [&board = host.pluginBoard()](const BoardRequest& request) {
            QMetaObject::invokeMethod(&board, [&board, request] { request(board); });
        });
    });
    QObject::connect(&host.admin(), &AdminApi::raiseRequested, &window, &MainWindow::bringToFront);
    QObject::connect(&host.approvals(), &Approvals::pendingChanged, &window.prompts(),
                     &Prompts::showQuestions);
    QObject::connect(&window.prompts(), &Prompts::answered, &host.approvals(), &Approvals::answer);
    QObject::connect(
        &host.agentTokens(), &AgentTokens::listChanged, &window,
        [&window](const QList<AgentToken>& tokens) { window.deckPage().setHasAgent(!tokens.isEmpty()); });
}

void connectWorkspace(Workbench& host, Workspace& workspace)
{
    QObject::connect(&workspace, &Workspace::asked, &host,
                     [&host](const std::function<void(Workbench&)>& job) { job(host); });
    QObject::connect(&host.deckFeed(), &DeckFeed::news, &workspace, &Workspace::takeNews);
    QObject::connect(&host.surface(), &Surface::viewChanged, &workspace, &Workspace::takeView);
    QObject::connect(&host.surface(), &Surface::keysChanged, &workspace, &Workspace::takeKeys);
    QObject::connect(&host, &Workbench::providersChanged, &workspace, &Workspace::takeProviders);
    QObject::connect(&host, &Workbench::secretsChanged, &workspace, &Workspace::takeSecrets);
    QObject::connect(&host.variableFeed(), &VariableFeed::listed, &workspace, &Workspace::takeVariables);
    QObject::connect(&host.activityFeed(), &ActivityFeed::statusesChanged, &workspace,
                     &Workspace::statusesChanged);
    QObject::connect(&host.activityFeed(), &ActivityFeed::problemsChanged, &workspace,
                     &Workspace::problemsChanged);
}

} // namespace

void connectWindow(HostThread& hostThread, MainWindow& window)
{
    hostThread.await(
        [&window, pageId = window.workspace().preferences().get(preference::pageId)](Host& host) {
            host.windowSurface().turnTo(pageId);
            connectShell(host, window);
            connectWorkspace(host.workbench(), window.workspace());
            QObject::connect(&window, &MainWindow::runsPageBuilt, &window,
                             [&](RunsPage* page) { connectRuns(host, *page); });
            QObject::connect(&window, &MainWindow::devicesPageBuilt, &window,
                             [&](DevicesPage* page) { connectDevices(host, window, *page); });
            QObject::connect(&window, &MainWindow::secretsPageBuilt, &window,
                             [&](SecretsPage* page) { connectSecrets(host, window, *page); });
            QObject::connect(&window, &MainWindow::pluginsPageBuilt, &window,
                             [&](PluginsPage* page) { connectPlugins(host, *page); });
            QObject::connect(&window, &MainWindow::agentsPageBuilt, &window, [&](AgentsPage* page) {
                connectAgents(host, window, *page);
                QMetaObject::invokeMethod(&host.agentTokens(), &AgentTokens::announce);
            });
            QObject::connect(&window, &MainWindow::developerPageBuilt, &window, [&](DeveloperPage* page) {
                connectDeveloperTools(host, window, *page);
                QMetaObject::invokeMethod(&host.plugins(), &PluginHost::announce);
            });
            host.announce();
        });
#ifdef Q_OS_MACOS
    connectDockAndFinder(*hostThread.await([](Host& host) { return &host; }), window);
    returnKeyboardAfterFloatingClicks(window);
#endif
    // So that the first frame already shows the deck.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
}

} // namespace qd
