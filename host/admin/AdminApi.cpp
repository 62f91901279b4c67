#include "host/admin/AdminApi.h"

#include "host/admin/AdminReplies.h"
#include "host/base/Crypto.h"

#include "host/http/Callers.h"

#include <QCoreApplication>

namespace qd {
namespace {

constexpr qint64 maxAdminBodyBytes = 128 * 1024;

Json toJson(const AgentToken& token)
{
    return {{"id", token.id},
            {"name", token.name},
            {"createdAt", token.createdAt},
            {"lastUsedAt", token.lastUsedAt}};
}

} // namespace

AdminApi::AdminApi(const Services& services) : m_services(services), m_token(newSecret())
{
    Router& router = services.door.router();
    router.addArea({.path = "/api/",
                    .maxBodyBytes = maxAdminBodyBytes,
                    .gate = std::bind_front(&AdminApi::admit, this)});
    const auto route = [&](const char* method, const char* path, auto handler) {
        router.route(method, path, std::bind_front(handler, this));
    };
    route("POST", "/api/widgets/<arg>/press", &AdminApi::press);
    route("GET", "/api/variables/<arg>", &AdminApi::getVariable);
    route("PUT", "/api/variables/<arg>", &AdminApi::setVariable);
    route("GET", "/api/variables", &AdminApi::listVariables);
    route("POST", "/api/automations/<arg>/run", &AdminApi::runAutomation);
    route("GET", "/api/runs", &AdminApi::listRuns);
    route("POST", "/api/runs/<arg>/stop", &AdminApi::stopRun);
    route("POST", "/api/export", &AdminApi::exportDeck);
    route("POST", "/api/import", &AdminApi::importDeck);
    route("GET", "/api/devices", &AdminApi::listDevices);
    route("POST", "/api/device-invitations", &AdminApi::inviteDevice);
    route("DELETE", "/api/devices/<arg>", &AdminApi::revokeDevice);
    route("PUT", "/api/devices-while-locked", &AdminApi::setDevicesWhileLocked);
    route("GET", "/api/sources", &AdminApi::listSources);
    route("POST", "/api/sources", &AdminApi::saveSource);
    route("DELETE", "/api/sources/<arg>", &AdminApi::removeSource);
    route("GET", "/api/secrets", &AdminApi::listSecretSlots);
    route("PUT", "/api/secrets/<arg>", &AdminApi::setSecret);
    route("DELETE", "/api/secrets/<arg>", &AdminApi::forgetSecret);
    route("GET", "/api/obs", &AdminApi::getObs);
    route("PUT", "/api/obs", &AdminApi::setUpObs);
    route("DELETE", "/api/obs", &AdminApi::forgetObs);
    route("GET", "/api/status", &AdminApi::status);
    route("POST", "/api/window/raise", &AdminApi::raiseWindow);
    route("POST", "/api/quit", &AdminApi::quit);
    route("GET", "/api/agent-tokens", &AdminApi::listAgentTokens);
    route("POST", "/api/agent-tokens", &AdminApi::createAgentToken);
    route("DELETE", "/api/agent-tokens/<arg>", &AdminApi::revokeAgentToken);
    route("PUT", "/api/developer-mode", &AdminApi::setDeveloperMode);
    route("GET", "/api/plugin-tokens", &AdminApi::listDeveloperTokens);
    route("POST", "/api/plugin-tokens", &AdminApi::createDeveloperToken);
    route("POST", "/api/plugin-tokens/<arg>/revoke", &AdminApi::revokeDeveloperToken);
    route("DELETE", "/api/plugin-tokens/<arg>", &AdminApi::deleteDeveloperToken);
    route("DELETE", "/api/plugins/registration/<arg>", &AdminApi::revokeRegistration);
    route("GET", "/api/installed-plugins", &AdminApi::listInstalled);
    route("POST", "/api/installed-plugins", &AdminApi::installPlugin);
    route("GET", "/api/installed-plugins/<arg>/logs", &AdminApi::getPluginLog);
    route("POST", "/api/installed-plugins/<arg>/restart", &AdminApi::restartPlugin);
    route("PUT", "/api/installed-plugins/<arg>/enabled", &AdminApi::setPluginEnabled);
    route("DELETE", "/api/installed-plugins/<arg>", &AdminApi::removePlugin);
}

std::optional<Response> AdminApi::admit(const Request& request) const
{
    if (!isLocalCaller(request) || isBrowserShaped(request))
        return Response::error(403, "This answers only programs on the computer it runs on.");
    if (!hasToken(request)) {
        return Response::error(401, "This needs the adminToken from runtime.json.")
            .with("WWW-Authenticate", "Bearer");
    }
    return std::nullopt;
}

bool AdminApi::hasToken(const Request& request) const
{
    return equalInConstantTime(request.bearerToken(), m_token);
}

void AdminApi::announceChange(const Text& change)
{
    emit notice({Notice::Level::Warning, Text::tr("From outside this window: %1").arg(change)});
}

void AdminApi::status(const Request&, const Reply& reply)
{
    const PluginOverview plugins = m_services.plugins.overview();
    Json connected = Json::array();
    for (const Session& session : plugins.sessions) {
        if (session.state == Session::State::Connected)
            connected.push_back(session.pluginId);
    }
    const Deck& deck = m_services.engine.editor.deck();
    const Ports& ports = m_services.door.ports();
    reply.send(Response::json(200, {{"version", QUARTERDECK_VERSION},
                                    {"pid", QCoreApplication::applicationPid()},
                                    {"headless", !m_services.approvals.canAsk()},
                                    {"publicPort", ports.publicPort},
                                    {"privatePort", ports.privatePort},
                                    {"sdkPort", ports.sdkPort},
                                    {"devicePort", ports.devicePort},
                                    {"rev", deck.rev()},
                                    {"widgets", deck.widgetCount()},
                                    {"pageId", m_services.windowSurface.page().id},
                                    {"developerMode", plugins.isDeveloperModeOn},
                                    {"connectedPlugins", connected}}));
}

void AdminApi::raiseWindow(const Request&, const Reply& reply)
{
    if (!m_services.approvals.canAsk())
        return reply.send(Response::error(409, "That instance is headless, so there is no window to show."));
    emit raiseRequested();
    reply.send({204});
}

void AdminApi::quit(const Request&, const Reply& reply)
{
    reply.send({204});
    m_hasBeenAskedToQuit = true;
    emit quitRequested();
}

void AdminApi::listAgentTokens(const Request&, const Reply& reply) const
{
    Json tokens = Json::array();
    for (const AgentToken& token : m_services.agentTokens.list())
        tokens.push_back(toJson(token));
    reply.send(Response::json(200, {{"tokens", tokens}}));
}

void AdminApi::createAgentToken(const Request& request, const Reply& reply)
{
    withBody(request, reply, [&](const Field& body) {
        body.allowOnly({"name"});
        m_services.agentTokens.create(body["name"].text(), [this,
                                                            reply](const Result<NewAgentToken>& created) {
            if (!created)
                return reply.send(toResponse(created.error()));
            announceChange(Text::tr("the agent token %1 was created.").arg(inQuotes(created->token.name)));
            reply.send(
                Response::json(201, {{"token", toJson(created->token)}, {"plaintext", created->plaintext}}));
        });
    });
}

void AdminApi::revokeAgentToken(const Request& request, const Reply& reply)
{
    m_services.agentTokens.revoke(request.argument, [this, reply](const Result<AgentToken>& revoked) {
        if (!revoked)
            return reply.send(toResponse(revoked.error()));
        announceChange(Text::tr("the agent token %1 was revoked.").arg(inQuotes(revoked->name)));
        reply.send({204});
    });
}

} // namespace qd
