#include "app/wiring/Crossing.h"
#include "app/wiring/Pages.h"

namespace qd {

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

void connectDevices(Host& host, MainWindow& window, DevicesPage& page)
{
    DeviceHost& devices = host.devices();
    QObject::connect(&page, &DevicesPage::asked, &devices,
                     [&](const DeviceRequest& request) { request(devices, reportFailure(window)); });
    QObject::connect(&page, &DevicesPage::invitationWanted, &devices, [&] {
        devices.admission().invite([&page](const Result<Invitation>& invitation) {
            QMetaObject::invokeMethod(&page, [&page, invitation] { page.showInvitation(invitation); });
        });
    });
    QObject::connect(&devices, &DeviceHost::overviewChanged, &page, &DevicesPage::showOverview);
    QObject::connect(&devices.admission(), &Admission::invitationEnded, &page,
                     &DevicesPage::showInvitationEnded);
    QMetaObject::invokeMethod(&devices, &DeviceHost::announce);
}

void connectPlugins(Host& host, PluginsPage& page)
{
    PluginBoard& board = host.pluginBoard();
    QObject::connect(&page, &PluginsPage::asked, &board,
                     [&board](const BoardRequest& request) { request(board); });
    QObject::connect(&board, &PluginBoard::listChanged, &page, &PluginsPage::showPlugins);
    QObject::connect(&board, &PluginBoard::logChanged, &page, &PluginsPage::showLog);
    QObject::connect(&host.plugins().known().news(), &PluginNews::setupChanged, &page,
                     &PluginsPage::showSetup);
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

} // namespace qd
