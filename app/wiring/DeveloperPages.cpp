#include "app/wiring/Crossing.h"
#include "app/wiring/Pages.h"

namespace qd {
namespace {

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

} // namespace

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

} // namespace qd
