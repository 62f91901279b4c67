#include "host/plugins/devices/Layouts.h"
#include "host/plugins/diagnostics/Masking.h"
#include "host/plugins/link/Parameters.h"
#include "host/plugins/protocol/Envelope.h"
#include "host/plugins/protocol/Errors.h"
#include "host/plugins/protocol/Limits.h"
#include "host/plugins/protocol/SessionRequest.h"
#include "tests/fuzz/Check.h"
#include "tests/fuzz/Targets.h"

namespace qd::fuzz {
namespace {

using protocol::Envelope;

void checkSendable(const Envelope& sent)
{
    const JsonText text = protocol::toText(sent);
    // Numbers can be longer as we write them, and the channel refuses to send too much.
    if (std::ssize(text) > protocol::maxMessageBytes)
        return;
    check(checked(protocol::readEnvelope(text), "what we send can be read") == sent, "it reads back equal");
}

void checkDeclaration(const Json& payload)
{
    const auto request = protocol::readSessionRequest(payload.dump());
    if (!isAccepted(request))
        return;
    for (const protocol::Capability& capability : request->capabilities) {
        check(capability.version.has_value() == capability.rejection.isEmpty(),
              "a kind is accepted, or else told why not");
    }
    protocol::whatIsWrongWith(request->capabilities);
    checkSendable({.type = "capability.declare.ack", .payload = toJson(request->capabilities), .id = "a"});
}

void checkParameters(const Json& payload)
{
    isAccepted(readJson<void>(payload, [](const Field& json) {
        Translations texts;
        texts.setCatalogs(json["catalogs"], json["defaultCulture"].textOr());
        const Result<QList<Choice>> options = readOptions(json, texts);
        for (const ArgumentSpec& argument : readParameters(json["parameters"], texts)) {
            for (const Choice& option : options.value_or(QList<Choice>()))
                isAccepted(convertArgument(argument, option.value));
        }
    }));
}

void checkLayout(const Json& payload)
{
    const auto layout =
        readJson<Layout>(payload, [](const Field& json) { return readLayout(json, [](const Text&) {}); });
    if (!isAccepted(layout))
        return;
    Layouts layouts;
    layouts.put("a", *layout);
    checked(readJson<void>(layouts.memoryOf("a"), [&](const Field& memory) { layouts.restore("b", memory); }),
            "a remembered layout can be read");
    check(layouts.find("b::" + layout->id) == *layout, "a layout is remembered as it was");
}

/// The inspector does this to any JSON, envelope or not.
void checkMasking(const QByteArray& input)
{
    if (Result<Json> json = parseJson(input, protocol::maxJsonDepth)) {
        maskSecrets(*json, nullptr);
        checked(parseJson(json->dump()), "a masked message is still JSON");
    }
}

} // namespace

void fuzzEnvelope(const QByteArray& input)
{
    checkMasking(input);
    const Result<Envelope> message = protocol::readEnvelope(input);
    if (!isAccepted(message)) {
        const Json error = protocol::error("MALFORMED_ENVELOPE", message.error().message.english());
        return checkSendable({.type = "protocol.error", .error = error, .id = "a"});
    }
    check(message->payload.is_null() || message->error.is_null(), "a message has not both");
    checkSendable({"host.result", message->payload, message->error, message->id, "a"});
    checkDeclaration(message->payload);
    checkParameters(message->payload);
    checkLayout(message->payload);
}

} // namespace qd::fuzz
