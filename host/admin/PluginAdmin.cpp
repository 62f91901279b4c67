#include "host/admin/AdminApi.h"

#include "host/admin/AdminReplies.h"

namespace qd {
namespace {

Json toJson(const DeveloperToken& token, const PluginOverview& overview)
{
    Json registrations = Json::array();
    int activeSessions = 0;
    for (const Registration& registration : overview.registrations) {
        if (registration.tokenId != token.id)
            continue;
        activeSessions += overview.sessionOf(registration) ? 1 : 0;
        registrations.push_back({{"pluginId", registration.pluginId},
                                 {"displayName", registration.displayName},
                                 {"createdAt", registration.createdAt},
                                 {"lastSeenAt", registration.lastSeenAt},
                                 {"revokedAt", registration.revokedAt},
                                 {"online", overview.isOnline(registration)}});
    }
    return withoutNulls({{"id", token.id},
                         {"name", token.name},
                         {"scopes", Json::array({"plugin:enroll"})},
                         {"createdAt", token.createdAt},
                         {"expiresAt", token.expiresAt},
                         {"lastUsedAt", token.lastUsedAt},
                         {"revokedAt", token.revokedAt},
                         {"activeSessionCount", activeSessions},
                         {"registrations", registrations}});
}

/// These routes report the expected failures inside a 200, as Macro Deck's do.
Response tokenOutcome(const Result<>& outcome, const char* conflictCode, Json body = Json::object())
{
    if (!outcome && outcome.error().fault == Fault::Failed)
        return toResponse(outcome.error());
    body["success"] = outcome.has_value();
    if (!outcome) {
        body["error"] = {{"code", outcome.error().fault == Fault::NotFound ? "not_found" : conflictCode},
                         {"message", outcome.error().message.english()}};
    }
    return Response::json(200, body);
}

} // namespace

void AdminApi::setDeveloperMode(const Request& request, const Reply& reply)
{
    withBody(request, reply, [&](const Field& body) {
        body.allowOnly({"enabled"});
        const bool isOn = body["enabled"].boolean();
        DeveloperMode& mode = m_services.plugins.auth().developerMode;
        mode.set(isOn, [this, reply, isOn, wasOn = mode.isOn()](const Result<>& saved) {
            if (wasOn != isOn && (saved || !isOn)) {
                announceChange(isOn ? Text::tr("Developer Mode was turned on.")
                                    : Text::tr("Developer Mode was turned off."));
            }
            reply.send(saved ? Response::json(200, {{"enabled", isOn}}) : toResponse(saved.error()));
        });
    });
}

void AdminApi::listDeveloperTokens(const Request&, const Reply& reply) const
{
    const PluginOverview overview = m_services.plugins.overview();
    Json tokens = Json::array();
    for (const DeveloperToken& token : overview.tokens)
        tokens.push_back(toJson(token, overview));
    reply.send(Response::json(200, {{"tokens", tokens}}));
}

void AdminApi::createDeveloperToken(const Request& request, const Reply& reply)
{
    const auto answer = [this, reply](const Result<NewDeveloperToken>& created) {
        if (!created)
            return reply.send(toResponse(created.error()));
        announceChange(Text::tr("the Developer token %1 was created.").arg(inQuotes(created->token.name)));
        reply.send(
            Response::json(201, {{"token", toJson(created->token, {})}, {"plaintext", created->plaintext}}));
    };
    withBody(request, reply, [&](const Field& body) {
        body.allowOnly({"name", "expiresInDays"});
        const Field days = body["expiresInDays"];
        m_services.plugins.auth().developerTokens.create(
            body["name"].text(), days ? std::optional(days.smallInteger()) : std::nullopt, answer);
    });
}

void AdminApi::revokeDeveloperToken(const Request& request, const Reply& reply)
{
    DeveloperTokens& tokens = m_services.plugins.auth().developerTokens;
    const DeveloperToken token = tokens.find(request.argument).value_or(DeveloperToken{request.argument});
    const Json liveSessions = toJson(token, m_services.plugins.overview())["activeSessionCount"];
    tokens.revoke(token.id, [this, reply, name = token.name, liveSessions](const Result<>& revoked) {
        if (revoked)
            announceChange(Text::tr("the Developer token %1 was revoked.").arg(inQuotes(name)));
        reply.send(tokenOutcome(revoked, "already_revoked", {{"terminatedSessions", liveSessions}}));
    });
}

void AdminApi::deleteDeveloperToken(const Request& request, const Reply& reply)
{
    m_services.plugins.auth().developerTokens.remove(request.argument, [reply](const Result<>& removed) {
        reply.send(tokenOutcome(removed, "not_revoked"));
    });
}

// A plugin route by its path, so it has passed that gate instead of ours, and answers in that protocol.
void AdminApi::revokeRegistration(const Request& request, const Reply& reply)
{
    if (!hasToken(request))
        return reply.send(m_services.plugins.refusals().record(request, {Cause::NotTheAdminToken}));
    Registrations& registrations = m_services.plugins.auth().registrations;
    if (registrations.isActive(request.argument)) {
        announceChange(
            Text::tr("the credential of the plugin %1 was revoked.").arg(inQuotes(request.argument)));
    }
    registrations.revoke(request.argument, [reply](const Result<>& revoked) {
        reply.send(revoked ? Response{204} : protocol::httpError(500, revoked.error().message.english()));
    });
}

} // namespace qd
