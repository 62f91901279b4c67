#pragma once

#include "host/http/Request.h"
#include "host/http/Response.h"

namespace qd::mcp {

enum class ErrorCode {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    HeaderMismatch = -32020,
    UnsupportedVersion = -32022,
};

/// The revisions that begin with `initialize`, or 2026-07-28, in which every request stands alone.
enum class Era { Handshake, Stateless };

/// A member of anything, or null.
const Json& memberOf(const Json& json, std::string_view name);

/// Which era a well-formed request is of, or its refusal if its version or headers are wrong.
tl::expected<Era, Response> checkEra(const Request& request, const Json& message);
bool mayBeBatched(const Request& request);

Response result(const Json& id, Era era, const JsonText& object);
/// Leave `id` null if it could not be read.
Response error(int status, const Json& id, ErrorCode code, const QString& message, const Json& data = {});

JsonText initialized(const Json& params);
JsonText discovered();
/// Adds how long a stateless client may keep a listing.
JsonText cacheable(JsonText object);

} // namespace qd::mcp
