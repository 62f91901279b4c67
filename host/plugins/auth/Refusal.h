#pragma once

#include "host/base/Clock.h"
#include "host/http/Response.h"

namespace qd {

/// The true reason for a 401, 403, 409 or 429. The wire hides it; Developer Tools shows it.
enum class Cause {
    NotLoopback,
    ForeignHost,
    BrowserShaped,
    DeveloperModeOff,
    TokenOfAnotherSession,

    IdRegistered,
    IdManaged,

    LockedOut,
    PairingAlreadyWaiting,
    TooManyPairings,

    PairingUnknown,
    PairingUnanswered,
    PairingRejected,
    WrongVerifier,
    RedeemedWithDeveloperModeOff,
    RegisteredSinceApproval,
    DeveloperTokenMissing,
    DeveloperTokenUnknown,
    DeveloperTokenExpired,
    DeveloperTokenRevoked,
    CredentialMissing,
    PluginUnknown,
    WrongSecret,
    RegistrationRevoked,
    LaunchTokenExpired,
    LaunchTokenInUse,
    NotTheLaunchToken,
    SessionTokenMissing,
    SessionTokenUnknown,
    SessionTokenExpired,
    NotTheAdminToken,
};

struct Refusal {
    Cause cause = Cause::CredentialMissing;
    Duration retryAfter{}; ///< For a 429.
};

template <typename T = void>
using Checked = tl::expected<T, Refusal>;

inline tl::unexpected<Refusal> refuse(Cause cause, Duration retryAfter = {})
{
    return tl::unexpected(Refusal{cause, retryAfter});
}

/// What the caller is told. Every 401 is the same, byte for byte.
Response toResponse(const Refusal& refusal);

} // namespace qd
