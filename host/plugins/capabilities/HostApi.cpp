#include "host/plugins/capabilities/HostApi.h"

#include "host/base/Field.h"
#include "host/plugins/protocol/Errors.h"
#include "host/plugins/protocol/Limits.h"

namespace qd {

HostApi::HostApi(const Clock& clock) : m_rate(clock, protocol::hostCallBurst, protocol::hostCallsPerSecond) {}

protocol::Envelope HostApi::answer(const protocol::Envelope& call)
{
    const auto name = readJson<QString>(call.payload, [](const Field& payload) {
        return payload["api"].text() + '/' + payload["operation"].text();
    });
    protocol::Envelope result{.type = "host.result", .correlationId = call.id};
    if (!name) {
        result.error = protocol::error("INVALID_PAYLOAD", name.error().message.english());
    } else if (!name->startsWith("ui/") && !m_rate.tryTake(1)) {
        result.error = protocol::error("RATE_LIMITED", "The plugin is calling the host too often.", {}, true);
    } else if (*name == "config/entries") {
        // None can be made yet, but the SDK will not start a plugin without asking.
        result.payload = {{"data", Json::array()}};
    } else {
        result.error = protocol::error("CAPABILITY_UNSUPPORTED",
                                       "This version of Quarterdeck does not serve " + *name + '.');
    }
    return result;
}

} // namespace qd
