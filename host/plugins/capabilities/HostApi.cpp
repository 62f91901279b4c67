#include "host/plugins/capabilities/HostApi.h"

#include "host/base/Field.h"
#include "host/plugins/protocol/Errors.h"

namespace qd {

protocol::Envelope answerHostCall(const protocol::Envelope& call)
{
    const auto name = readJson<QString>(call.payload, [](const Field& payload) {
        return payload["api"].text() + '/' + payload["operation"].text();
    });
    protocol::Envelope result{.type = "host.result", .correlationId = call.id};
    if (!name)
        result.error = protocol::error("INVALID_PAYLOAD", name.error().message.english());
    else if (*name ==
             "config/entries") // None can be made yet, but the SDK will not start a plugin without asking.
        result.payload = {{"data", Json::array()}};
    else
        result.error = protocol::error("CAPABILITY_UNSUPPORTED",
                                       "This version of Quarterdeck does not serve " + *name + '.');
    return result;
}

} // namespace qd
