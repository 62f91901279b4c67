#include "host/plugins/PluginHost.h"

#include "host/http/Callers.h"
#include "host/plugins/Plugin.h"
#include "host/plugins/SignInRoute.h"
#include "host/plugins/protocol/Descriptor.h"
#include "host/plugins/protocol/Limits.h"

namespace qd {

PluginHost::PluginHost(Router& router, Approvals& approvals, const KnownPlugins::Services& services)
    : m_clock(services.clock)
    , m_auth(services.database, approvals, m_clock)
    , m_refusals(m_clock)
    , m_inspector(services.catalogue, m_clock)
    , m_logs(m_clock)
    , m_known(services, m_logs)
    , m_sockets({m_auth.sessions, m_known, m_logs, m_inspector, m_clock})
    , m_registrationRoutes(router, m_auth, approvals, m_refusals, m_clock)
    , m_sessionRoutes(router, m_auth, m_sockets, m_refusals)
    , m_announce(m_clock, [this] { emit overviewChanged(overview()); })
{
    for (const std::string_view prefix : {"/api/plugins/", "/plugins/"}) {
        router.addArea({.path = prefix,
                        .isPrivateOnly = false,
                        .maxBodyBytes = protocol::maxMessageBytes,
                        .gate = std::bind_front(&PluginHost::admit, this),
                        .describeError = protocol::httpError});
    }
    router.route("GET", "/api/plugins/protocol", [this](const Request&, const Reply& reply) {
        reply.send(
            {200, protocol::withLimitsAndTimeouts(protocol::descriptor(m_auth.developerMode.isOn()).dump())});
    });

    addSignInRoute(router, m_known);

    const auto changed = [this] { m_announce.trigger(); };
    connect(&m_auth.developerMode, &DeveloperMode::changed, this, changed);
    connect(&m_auth.developerTokens, &DeveloperTokens::changed, this, changed);
    connect(&m_auth.registrations, &Registrations::changed, this, changed);
    connect(&m_auth.sessions, &Sessions::changed, this, changed);
    // After the auth's own handler, which has disconnected the plugin by now.
    connect(&m_auth.registrations, &Registrations::secretWithdrawn, this, [this](const QString& pluginId) {
        // Even one that never reached the catalogue may have registered devices.
        if (!m_auth.sessions.find(pluginId) && !m_auth.launchTokens.isManaged(pluginId))
            m_known.obtain(pluginId).forget();
    });
}

PluginOverview PluginHost::overview() const
{
    return {m_clock.wallTime(), m_auth.developerMode.isOn(), m_auth.developerTokens.list(),
            m_auth.registrations.list(), m_auth.sessions.listLive()};
}

void PluginHost::announce()
{
    emit overviewChanged(overview());
    m_refusals.announce();
}

std::optional<Response> PluginHost::admit(const Request& request)
{
    if (!isLocalCaller(request)) {
        return m_refusals.record(request,
                                 {request.peer.isLoopback ? Cause::ForeignHost : Cause::NotLoopback});
    }
    if (isBrowserShaped(request))
        return m_refusals.record(request, {Cause::BrowserShaped});
    return std::nullopt;
}

} // namespace qd
