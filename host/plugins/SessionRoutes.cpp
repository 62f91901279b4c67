#include "host/plugins/SessionRoutes.h"

#include "host/plugins/auth/SessionToken.h"
#include "host/plugins/protocol/Descriptor.h"
#include "host/plugins/protocol/Limits.h"
#include "host/plugins/protocol/SessionRequest.h"

namespace qd {

SessionRoutes::SessionRoutes(Router& router, PluginAuth& auth, PluginSockets& sockets, RefusalLog& refusals)
    : m_auth(auth)
    , m_sockets(sockets)
    , m_refusals(refusals)
{
    router.route("POST", "/api/plugins/sessions",
                 [this](const Request& request, const Reply& reply) { reply.send(exchange(request)); });
    router.route("DELETE", "/api/plugins/sessions/<arg>",
                 [this](const Request& request, const Reply& reply) { reply.send(end(request)); });
    router.route("GET", "/plugins/ws", std::bind_front(&SessionRoutes::upgrade, this));
}

Response SessionRoutes::exchange(const Request& request)
{
    const QString pluginId = QString::fromLatin1(request.header("x-macrodeck-plugin-id"));
    const std::string_view secret = request.header("x-macrodeck-plugin-secret");
    if (const Checked<> admitted = m_auth.checkExchangeLock(pluginId, secret); !admitted)
        return m_refusals.record(request, admitted.error(), pluginId);
    auto wanted = protocol::readSessionRequest(request.body);
    if (!wanted)
        return protocol::invalidPayload(wanted.error().message.english());
    const auto identity = m_auth.identify(pluginId, secret);
    if (!identity)
        return m_refusals.record(request, identity.error(), pluginId);
    const std::optional<int> version = protocol::negotiate(wanted->versions);
    if (!version)
        return protocol::versionUnsupported();
    if (wanted->overLimit)
        return *wanted->overLimit;

    const Sessions::Opened opened = m_auth.sessions.open({
        .pluginId = pluginId,
        .name = wanted->name.trimmed().isEmpty() ? identity->displayName : wanted->name,
        .pluginVersion = wanted->pluginVersion,
        .sdkVersion = wanted->sdkVersion,
        .isManaged = identity->isManaged,
        .protocolVersion = *version,
        .capabilities = wanted->capabilities,
    });
    const Json session{{"sessionId", opened.sessionId},
                       {"sessionToken", opened.token},
                       {"negotiatedVersion", *version},
                       {"capabilities", protocol::toJson(wanted->capabilities)}};
    return {201, protocol::withLimitsAndTimeouts(session.dump())};
}

Response SessionRoutes::end(const Request& request)
{
    const auto session = m_auth.sessions.authenticate(request.bearerToken());
    if (!session)
        return refuseToken(request, session.error());
    if ((*session)->id != request.argument)
        return refuseToken(request, {Cause::TokenOfAnotherSession});
    m_auth.sessions.end((*session)->pluginId, protocol::CloseCode::Normal);
    return {204};
}

void SessionRoutes::upgrade(const Request& request, const Reply& reply)
{
    if (const Checked<> unlocked = m_auth.checkSocketLock(request.bearerToken()); !unlocked)
        return reply.send(refuseToken(request, unlocked.error()));
    if (!request.isWebSocketUpgrade())
        return reply.send(protocol::invalidPayload("This path takes a WebSocket upgrade, version 13."));
    if (!request.lists("sec-websocket-protocol", protocol::subprotocol, Qt::CaseSensitive))
        return reply.send(protocol::invalidPayload("Offer the subprotocol macrodeck.plugin.v1."));
    if (const auto session = m_auth.admitSocket(request.bearerToken()); !session)
        return reply.send(refuseToken(request, session.error()));
    m_sockets.upgrade(reply);
}

Response SessionRoutes::refuseToken(const Request& request, const Refusal& refusal)
{
    return m_refusals.record(request, refusal, peekAtSessionToken(request.bearerToken()).pluginId);
}

} // namespace qd
