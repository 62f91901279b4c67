#include "host/plugins/protocol/Errors.h"

#include "host/plugins/protocol/Limits.h"

namespace qd::protocol {

Json error(std::string_view code, const QString& message, const Json& details, bool isRetryable)
{
    return withoutNulls({{"code", code},
                         {"message", message.left(maxErrorMessageLength)},
                         {"details", details},
                         {"retryable", isRetryable}});
}

Response invalidPayload(const QString& reason, const char* member)
{
    return Response::json(400, error("INVALID_PAYLOAD", reason, member ? Json{{member, reason}} : Json()));
}

Response versionUnsupported()
{
    const Json range{{"supportedMinimum", std::to_string(oldestVersion)},
                     {"supportedMaximum", std::to_string(newestVersion)}};
    return Response::json(
        422, error("PROTOCOL_VERSION_UNSUPPORTED", "There is no protocol version in common.", range));
}

Response httpError(int status, const QString& reason)
{
    switch (status) {
    case 408:
        return Response::json(status, error("TIMEOUT", reason, {}, true));
    case 413:
    case 431:
        return Response::json(status, error("PAYLOAD_TOO_LARGE", reason));
    case 500:
        return Response::json(status, error("INTERNAL_ERROR", reason));
    default:
        return Response::json(status, error("INVALID_PAYLOAD", reason));
    }
}

} // namespace qd::protocol
