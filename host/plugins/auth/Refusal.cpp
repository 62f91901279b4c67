#include "host/plugins/auth/Refusal.h"

#include "host/plugins/protocol/Errors.h"

namespace qd {

Response toResponse(const Refusal& refusal)
{
    const auto unauthenticated = [](int status, const Json& details = {}) {
        return Response::json(status, protocol::error("UNAUTHENTICATED", "Authentication failed.", details));
    };
    switch (refusal.cause) {
    case Cause::NotLoopback:
    case Cause::ForeignHost:
    case Cause::BrowserShaped:
    case Cause::TokenOfAnotherSession:
        return unauthenticated(403);
    case Cause::DeveloperModeOff:
        return unauthenticated(403, {{"reason", "developer_mode_disabled"}});
    case Cause::IdRegistered:
    case Cause::IdManaged:
        return Response::json(409, protocol::error("PLUGIN_ALREADY_REGISTERED",
                                                   "A plugin with this id is already registered."));
    case Cause::LockedOut:
    case Cause::PairingAlreadyWaiting:
    case Cause::TooManyPairings: {
        const QByteArray seconds =
            QByteArray::number(std::chrono::ceil<std::chrono::seconds>(refusal.retryAfter).count());
        const Json body = protocol::error("RATE_LIMITED", "Too many requests; retry after the given delay.",
                                          {{"retryAfterSeconds", seconds}}, true);
        return Response::json(429, body).with("Retry-After", seconds);
    }
    default:
        return unauthenticated(401);
    }
}

} // namespace qd
