#pragma once

#include "host/http/Response.h"
#include "host/plugins/protocol/Negotiation.h"

namespace qd::protocol {

/// The body of `POST /api/plugins/sessions`.
struct SessionRequest {
    VersionRange versions;
    QList<Capability> capabilities;
    QString name;
    QString pluginVersion;
    QString sdkVersion;

    /// The 400 for a limit that it breaks. The protocol reports this only to an authenticated caller.
    std::optional<Response> overLimit;
};

Result<SessionRequest> readSessionRequest(QByteArrayView body);

} // namespace qd::protocol
