#pragma once

#include "host/http/Router.h"
#include "host/plugins/PluginSockets.h"
#include "host/plugins/auth/PluginAuth.h"
#include "host/plugins/diagnostics/RefusalLog.h"

namespace qd {

/// Trading a credential for a session, connecting with it, and ending it.
/// The order of each route's checks is part of the protocol.
class SessionRoutes {
public:
    SessionRoutes(Router& router, PluginAuth& auth, PluginSockets& sockets, RefusalLog& refusals);

private:
    Response exchange(const Request& request);
    Response end(const Request& request);
    void upgrade(const Request& request, const Reply& reply);
    Response refuseToken(const Request& request, const Refusal& refusal);

    PluginAuth& m_auth;
    PluginSockets& m_sockets;
    RefusalLog& m_refusals;
};

} // namespace qd
