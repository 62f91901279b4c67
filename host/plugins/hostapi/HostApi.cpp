#include "host/plugins/hostapi/HostApi.h"

#include "host/builtins/core/Keyboard.h"
#include "host/plugins/protocol/Limits.h"

namespace qd {
namespace {

// Enough for a page of icons at once, and for a dial that is spun.
constexpr int deviceCallBurst = 500;
constexpr int deviceCallsPerSecond = 200;

const HostOperation* operationNamed(const QString& name)
{
    static const QList<HostOperation> all = variableOperations() + configOperations() +
                                            userVariableOperations() + deckOperations() + deviceOperations() +
                                            interactionOperations() + registrationOperations();
    const auto found = std::ranges::find(all, name, &HostOperation::name);
    return found == all.end() ? nullptr : &*found;
}

Json errorFor(const Error& problem)
{
    const char* code = problem.fault == Fault::Invalid  ? "INVALID_PAYLOAD"
                       : problem.fault == Fault::Failed ? "INTERNAL_ERROR"
                                                        : "CAPABILITY_UNAVAILABLE";
    return protocol::error(code, problem.message.english());
}

void perform(const HostOperation& operation, const Json& arguments, const HostCall& call)
{
    if (const Result<> read = readJson<void>(arguments, std::bind_front(operation.handle, std::cref(call)));
        !read)
        call.answer(fail(read.error()));
}

} // namespace

HostApi::HostApi(Link& link, Offerings& offerings, CreatedVariables& variables)
    : m_link(link)
    , m_offerings(offerings)
    , m_variables(variables)
    , m_rate(link.services.clock, protocol::hostCallBurst, protocol::hostCallsPerSecond)
    , m_deviceRate(link.services.clock, deviceCallBurst, deviceCallsPerSecond)
    , m_patience(link.services.clock)
{
}

void HostApi::take(const protocol::Envelope& call, int protocolVersion)
{
    m_open.insert(call.id);
    const auto refuse = [&](const Json& error) { conclude(call.id, {}, error); };
    const auto name = readJson<QString>(call.payload, [](const Field& payload) {
        return payload["api"].text() + '/' + payload["operation"].text();
    });
    if (!name)
        return refuse(errorFor(name.error()));
    static const Json none;
    const Json& arguments = call.payload.contains("arguments") ? call.payload["arguments"] : none;
    if (!isWithinRate(*name, arguments))
        return refuse(protocol::error("RATE_LIMITED", "The plugin is calling the host too often.", {}, true));
    const HostOperation* operation = operationNamed(*name);
    if (!operation)
        return refuse(protocol::error("CAPABILITY_UNSUPPORTED", "Quarterdeck does not serve " + *name + '.'));

    const HostCall context{m_link,
                           m_offerings,
                           m_variables,
                           m_patience,
                           protocolVersion,
                           [this, id = call.id](const Result<Json>& data) {
                               if (!data)
                                   return conclude(id, {}, errorFor(data.error()));
                               conclude(id, data->is_null() ? Json::object() : Json{{"data", *data}}, {});
                           }};
    if (!operation->needsUnlockedScreen)
        return perform(*operation, arguments, context);
    m_link.services.screenLock.check(
        [this, operation, arguments = Json(arguments), context, id = call.id](bool isLocked) {
            if (isLocked) {
                return conclude(id, {},
                                protocol::error("CAPABILITY_UNAVAILABLE", "The screen is locked.",
                                                {{"reason", "host_locked"}}, true));
            }
            if (m_open.contains(id))
                perform(*operation, arguments, context);
        });
}

bool HostApi::isWithinRate(const QString& name, const Json& arguments)
{
    if (name.startsWith("devices/") || name.startsWith("layouts/"))
        return letsGoOfKeys(name, arguments) || m_deviceRate.tryTake(1);
    // A refused push would leave an old value on show. The channel paces these, and loses none.
    return name == "variable-values/value" || name.startsWith("ui/") || m_rate.tryTake(1);
}

void HostApi::cancel(const QString& callId)
{
    conclude(callId, {}, protocol::error("CANCELLED", "The plugin cancelled the call."));
}

void HostApi::conclude(const QString& callId, const Json& payload, const Json& error)
{
    if (m_open.remove(callId) && !m_link.send({"host.result", payload, error, callId})) {
        m_link.send({"host.result",
                     {},
                     protocol::error("PAYLOAD_TOO_LARGE", "The answer does not fit in a message."),
                     callId});
    }
}

} // namespace qd
