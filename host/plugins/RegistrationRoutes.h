#pragma once

#include "host/http/Router.h"
#include "host/plugins/auth/PluginAuth.h"
#include "host/plugins/diagnostics/RefusalLog.h"

namespace qd {

/// The two ways for a plugin to get its secret: pairing, and enrolment with a Developer token.
/// The order of each route's checks is part of the protocol.
class RegistrationRoutes {
public:
    RegistrationRoutes(Router& router, PluginAuth& auth, const Approvals& approvals, RefusalLog& refusals,
                       const Clock& clock);

private:
    Response createPairing(const Request& request);
    Response pollPairing(const Request& request) const;
    void redeemPairing(const Request& request, const Reply& reply);
    void enrol(const Request& request, const Reply& reply);

    PluginAuth& m_auth;
    const Approvals& m_approvals;
    RefusalLog& m_refusals;
    Lockout m_creations;
    Lockout m_redemptions;
    Lockout m_enrolments;
};

} // namespace qd
