#include "app/wiring/Wiring.h"

#include "app/wiring/Pages.h"
#include "host/HostThread.h"

#include <QGuiApplication>
#include <QWindow>

namespace qd {
namespace {

void connectShell(Host& host, MainWindow& window)
{
    QObject::connect(&host, &Host::notice, &window.notices(), &NoticeBar::add);
    QObject::connect(&host, &Host::noticeLapsed, &window.notices(), &NoticeBar::withdraw);
    QObject::connect(qGuiApp, &QGuiApplication::focusWindowChanged, &host, [&host](const QWindow* focused) {
        host.desktop().isOwnWindowActive = focused != nullptr;
    });
    QObject::connect(&host.admin(), &AdminApi::raiseRequested, &window, &MainWindow::bringToFront);
    QObject::connect(&host.approvals(), &Approvals::pendingChanged, &window.prompts(),
                     &Prompts::showQuestions);
    QObject::connect(&window.prompts(), &Prompts::answered, &host.approvals(), &Approvals::answer);
}

void connectDeck(Host& host, MainWindow& window)
{
    DeckPage& page = window.deckPage();
    Surface& surface = host.windowSurface();
    QObject::connect(&surface, &Surface::viewChanged, &page, &DeckPage::showPage);
    QObject::connect(&surface, &Surface::keysChanged, &page, &DeckPage::showKeys);
    QObject::connect(&page, &DeckPage::pageRequested, &surface, &Surface::turnTo);
    QObject::connect(&page, &DeckPage::shownChanged, &surface, &Surface::setShown);
    QObject::connect(&page, &DeckPage::keyDown, &surface, &Surface::down);
    QObject::connect(&page, &DeckPage::keyUp, &surface, &Surface::up);
    QObject::connect(&page, &DeckPage::slid, &surface, &Surface::slide);
    QObject::connect(&host.agentTokens(), &AgentTokens::listChanged, &page,
                     [&page](const QList<AgentToken>& tokens) { page.setHasAgent(!tokens.isEmpty()); });
}

} // namespace

void connectWindow(HostThread& hostThread, MainWindow& window)
{
    hostThread.await([&window](Host& host) {
        connectShell(host, window);
        connectDeck(host, window);
        QObject::connect(&window, &MainWindow::automationsPageBuilt, &window,
                         [&](AutomationsPage* page) { connectAutomations(host, *page); });
        QObject::connect(&window, &MainWindow::runsPageBuilt, &window,
                         [&](RunsPage* page) { connectRuns(host, *page); });
        QObject::connect(&window, &MainWindow::historyPageBuilt, &window,
                         [&](HistoryPage* page) { connectHistory(host, window, *page); });
        QObject::connect(&window, &MainWindow::secretsPageBuilt, &window,
                         [&](SecretsPage* page) { connectSecrets(host, window, *page); });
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
    // So that the first frame already shows the deck.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
}

} // namespace qd
