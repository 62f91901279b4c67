#pragma once

#include "host/http/Response.h"

namespace qd::mcp {

enum class ErrorCode {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
};

bool supportsVersion(std::string_view version);

/// A member of anything, or null.
const Json& memberOf(const Json& json, std::string_view name);

Response result(const Json& id, const Json& value);
/// Leave `id` null if it could not be read.
Response error(int status, const Json& id, ErrorCode code, const QString& message);
Response unsupportedVersion(const Json& id, std::string_view requested);
Response initialized(const Json& id, const Json& params);

/// A refusal is a result too, marked `isError`, so that the agent reads it and can recover.
Response toolResult(const Json& id, const Result<JsonText>& outcome);

} // namespace qd::mcp
