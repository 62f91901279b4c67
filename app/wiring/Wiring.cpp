#include "app/wiring/Wiring.h"

#include "host/HostThread.h"
#include "ui/window/MainWindow.h"

#include <QGuiApplication>
#include <QWindow>

// A connection's third argument decides the thread: lambdas on `&host` run on the host's, and reach the
// window only through `QMetaObject::invokeMethod`.

namespace qd {
namespace {

/// A callback for the host's thread that shows a failure in the window, and hands a value to `show` there.
template <typename T, typename Show>
Callback<T> inWindow(MainWindow& window, Show show)
{
    return [&window, show](const Result<T>& outcome) {
        QMetaObject::invokeMethod(&window, [&window, show, outcome] {
            if (!outcome.map(show))
                window.notices().add({Notice::Level::Error, outcome.error().message});
        });
    };
}

template <typename T = void>
Callback<T> reportFailure(MainWindow& window)
{
    return inWindow<T>(window, [](const auto&...) {});
}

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

void connectAutomations(Host& host, AutomationsPage& page)
{
    Triggers& triggers = host.engine().triggers;
    QObject::connect(&triggers, &Triggers::automationsChanged, &page, &AutomationsPage::showAutomations);
    QObject::connect(&page, &AutomationsPage::runRequested, &triggers, [&](const QString& id) {
        triggers.runNow(id, [&page, id](const Result<>& ran) {
            QMetaObject::invokeMethod(&page, [&page, id, ran] { page.showOutcome(id, ran.has_value()); });
        });
    });
    QMetaObject::invokeMethod(&triggers, &Triggers::announce);
}

void connectRuns(Host& host, RunsPage& page)
{
    Runner& runner = host.engine().runner;
    QObject::connect(&runner.log(), &RunLog::changed, &page, &RunsPage::showRuns);
    QObject::connect(&page, &RunsPage::shownChanged, &runner.log(), &RunLog::setWatched);
    QObject::connect(&page, &RunsPage::stopRequested, &runner, &Runner::stop);
    QObject::connect(&page, &RunsPage::stopAllRequested, &host.engine().triggers, &Triggers::stopEverything);
}

/// Calls `refresh` on the window's thread after each saved change, while the page is in view.
template <typename Refresh>
void followEdits(Host& host, QWidget& page, Refresh refresh)
{
    QObject::connect(&host.editor(), &DeckEditor::changed, &host, [&page, refresh] {
        QMetaObject::invokeMethod(&page, [&page, refresh] {
            if (page.isVisible())
                refresh();
        });
    });
}

void connectHistory(Host& host, MainWindow& window, HistoryPage& page)
{
    DeckEditor& editor = host.editor();
    const auto refresh = [&] {
        const auto show = inWindow<QList<HistoryEntry>>(
            window, [&page](const auto& entries) { page.showHistory(entries); });
        QMetaObject::invokeMethod(
            &editor, [&editor, show] { editor.history().recent(HistoryPage::shownEntries, {}, show); });
    };
    QObject::connect(&page, &HistoryPage::shown, &page, refresh);
    followEdits(host, page, refresh);
    QObject::connect(&page, &HistoryPage::stepRequested, &editor, [&](WriteKind kind) {
        editor.submit({.id = editor.newWriteId(),
                       .rev = editor.deck().rev(),
                       .kind = kind,
                       .done = reportFailure<Deck>(window)});
    });
}

void connectSecrets(Host& host, MainWindow& window, SecretsPage& page)
{
    SecretStore& secrets = host.secrets();
    const auto send = [&] {
        const QList<SecretListing> listings = listSecrets(host.editor().deck(), host.engine().readiness);
        QMetaObject::invokeMethod(
            &page, [&page, listings, home = secrets.keyHome()] { page.showSecrets(listings, home); });
    };
    QObject::connect(&page, &SecretsPage::shown, &host, send);
    QObject::connect(&secrets, &SecretStore::changed, &host, send);
    QObject::connect(&host.catalogue(), &Catalogue::changed, &host, send);
    followEdits(host, page, [&host, send] { QMetaObject::invokeMethod(&host, send); });
    QObject::connect(&page, &SecretsPage::setRequested, &host,
                     [&](const SecretSlot& slot, const QString& secret) {
                         secrets.set(slot, secret, reportFailure(window));
                     });
    QObject::connect(&page, &SecretsPage::forgetRequested, &host,
                     [&](const QString& id) { secrets.forget(id, reportFailure(window)); });
}

void connectAgents(Host& host, MainWindow& window, AgentsPage& page)
{
    const auto refresh = [&] {
        constexpr int shownEdits = 50;
        const QString tokenId = page.selectedTokenId();
        const auto show =
            inWindow<QList<HistoryEntry>>(window, [&page](const auto& entries) { page.showEdits(entries); });
        QMetaObject::invokeMethod(&host, [&host, tokenId, show] {
            host.editor().history().recent(tokenId.isEmpty() ? 0 : shownEdits, tokenId, show);
        });
    };
    QObject::connect(&page, &AgentsPage::editsWanted, &page, refresh);
    followEdits(host, page, refresh);
    AgentTokens& tokens = host.agentTokens();
    QObject::connect(&tokens, &AgentTokens::listChanged, &page, &AgentsPage::showTokens);
    const auto reveal = inWindow<NewAgentToken>(
        window, [&page, port = host.ports().privatePort](const NewAgentToken& created) {
            page.revealToken(created.plaintext, port);
        });
    QObject::connect(&page, &AgentsPage::createRequested, &host,
                     [&tokens, reveal](const QString& name) { tokens.create(name, reveal); });
    QObject::connect(&page, &AgentsPage::revokeRequested, &host,
                     [&](const QString& id) { tokens.revoke(id, reportFailure<AgentToken>(window)); });
}

void connectCredentials(Host& host, MainWindow& window, CredentialsTab& tab)
{
    PluginAuth& auth = host.plugins().auth();
    const auto reveal = inWindow<NewDeveloperToken>(
        window, [&tab](const NewDeveloperToken& created) { tab.revealToken(created.plaintext); });
    QObject::connect(
        &tab, &CredentialsTab::createTokenRequested, &host, [&auth, reveal](const QString& name, int days) {
            auth.developerTokens.create(name, days > 0 ? std::optional(days) : std::nullopt, reveal);
        });
    QObject::connect(&tab, &CredentialsTab::revokeTokenRequested, &host,
                     [&](const QString& id) { auth.developerTokens.revoke(id, reportFailure(window)); });
    QObject::connect(&tab, &CredentialsTab::deleteTokenRequested, &host,
                     [&](const QString& id) { auth.developerTokens.remove(id, reportFailure(window)); });
    QObject::connect(&tab, &CredentialsTab::revokeRegistrationRequested, &host,
                     [&](const QString& id) { auth.registrations.revoke(id, reportFailure(window)); });
}

void connectDeveloperTools(Host& host, MainWindow& window, DeveloperPage& page)
{
    connectCredentials(host, window, page.credentials());
    PluginHost& plugins = host.plugins();
    QObject::connect(&plugins, &PluginHost::overviewChanged, &page, &DeveloperPage::showOverview);
    QObject::connect(&page, &DeveloperPage::developerModeRequested, &host,
                     [&](bool isOn) { plugins.auth().developerMode.set(isOn, reportFailure(window)); });
    QObject::connect(&page.sessions(), &SessionsTab::endRequested, &host, [&](const QString& pluginId) {
        plugins.auth().sessions.end(pluginId, protocol::CloseCode::SessionExpired);
    });
    QObject::connect(&plugins.refusals(), &RefusalLog::changed, &page.refusals(), &RefusalsTab::showRefusals);
    QObject::connect(&page.refusals(), &RefusalsTab::clearRequested, &plugins.refusals(), &RefusalLog::clear);
    QObject::connect(&plugins.inspector(), &Inspector::messagesSeen, &page.inspector(),
                     &InspectorTab::addMessages);
    QObject::connect(&page.inspector(), &InspectorTab::watchRequested, &plugins.inspector(),
                     &Inspector::watch);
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
