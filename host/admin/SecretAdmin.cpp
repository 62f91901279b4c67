#include "host/admin/AdminApi.h"

#include "host/admin/AdminReplies.h"
#include "host/flows/Descriptions.h"
#include "host/runtime/SecretArguments.h"

namespace qd {

void AdminApi::listSecretSlots(const Request&, const Reply& reply) const
{
    constexpr std::array stateNames{"missing", "set", "detached"};
    constexpr std::array ownerNames{"widgetId", "automationId", "pluginId", "connectionId"};
    constexpr std::array homeNames{"none", "keychain", "file"};
    const Engine& engine = m_services.engine;
    Json listed = Json::array();
    for (const auto& [slot, state] : listSecrets(engine.editor.deck(), engine.readiness)) {
        listed.push_back({{"id", slot.id},
                          {"state", stateNames.at(static_cast<std::size_t>(state))},
                          {ownerNames.at(static_cast<std::size_t>(slot.owner.kind)), slot.owner.id},
                          {"name", slot.owner.name},
                          {"call", slot.call},
                          {"argument", slot.argument}});
    }
    const auto home = static_cast<std::size_t>(m_services.secrets.keyHome());
    reply.send(Response::json(200, {{"keyHome", homeNames.at(home)}, {"secrets", listed}}));
}

void AdminApi::setSecret(const Request& request, const Reply& reply)
{
    withBody(request, reply, [&](const Field& body) {
        body.allowOnly({"value"});
        const QString secret = body["value"].text();
        const QList<SecretListing> all =
            listSecrets(m_services.engine.editor.deck(), m_services.engine.readiness);
        const auto wanted =
            std::ranges::find(all, request.argument, [](const SecretListing& each) { return each.slot.id; });
        if (wanted == all.end()) {
            return reply.send(
                toResponse({Fault::NotFound, Text::tr("No secret argument has the id %1. See secret list.")
                                                 .arg(inQuotes(request.argument))}));
        }
        m_services.secrets.set(
            wanted->slot, secret, [this, reply, slot = wanted->slot](const Result<>& saved) {
                if (saved) {
                    announceChange(Text::tr("the secret %1 of the %2 was set.")
                                       .arg(inQuotes(slot.argument), describe(slot.owner)));
                }
                reply.send(saved ? Response{204} : toResponse(saved.error()));
            });
    });
}

void AdminApi::forgetSecret(const Request& request, const Reply& reply)
{
    m_services.secrets.forget(request.argument, [this, reply](const Result<>& saved) {
        if (saved)
            announceChange(Text::tr("a secret was forgotten."));
        reply.send(saved ? Response{204} : toResponse(saved.error()));
    });
}

} // namespace qd
