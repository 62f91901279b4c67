#include "host/agents/McpMessages.h"

namespace qd::mcp {
namespace {

constexpr std::array<std::string_view, 3> versions{"2025-11-25", "2025-06-18", "2025-03-26"};

constexpr const char* instructions = "Quarterdeck is a deck of keys that run actions. Start with "
                                     "deck_overview, and see list_actions for what a "
                                     "key can do. Every write takes the rev that you last read and returns "
                                     "the next one. The user approves each "
                                     "new program launch in the Quarterdeck window.";

Response withResultText(const Json& id, std::string_view resultText)
{
    JsonText body = R"({"jsonrpc":"2.0","id":)";
    body.reserve(body.size() + resultText.size() + 32);
    body.append(id.dump()).append(R"(,"result":)").append(resultText).append("}");
    return {200, std::move(body)};
}

} // namespace

bool supportsVersion(std::string_view version)
{
    return std::ranges::find(versions, version) != versions.end();
}

const Json& memberOf(const Json& json, std::string_view name)
{
    static const Json absent;
    const auto found = json.find(name);
    return found == json.end() ? absent : *found;
}

Response result(const Json& id, const Json& value)
{
    return withResultText(id, value.dump());
}

Response error(int status, const Json& id, ErrorCode code, const QString& message)
{
    return Response::json(
        status,
        withoutNulls({{"jsonrpc", "2.0"}, {"id", id}, {"error", {{"code", code}, {"message", message}}}}));
}

Response unsupportedVersion(const Json& id, std::string_view requested)
{
    constexpr int unsupportedProtocolVersion = -32022;
    const Json data{{"supported", versions}, {"requested", QString::fromUtf8(requested)}};
    const Json problem{
        {"code", unsupportedProtocolVersion}, {"message", "Unsupported protocol version."}, {"data", data}};
    return Response::json(400, withoutNulls({{"jsonrpc", "2.0"}, {"id", id}, {"error", problem}}));
}

Response initialized(const Json& id, const Json& params)
{
    const Json& wanted = memberOf(params, "protocolVersion");
    const bool isSupported = wanted.is_string() && supportsVersion(wanted.get_ref<const std::string&>());
    return result(id, {{"protocolVersion", isSupported ? wanted : Json(versions.front())},
                       {"capabilities", {{"tools", Json::object()}}},
                       {"serverInfo", {{"name", "quarterdeck"}, {"version", QUARTERDECK_VERSION}}},
                       {"instructions", instructions}});
}

Response toolResult(const Json& id, const Result<JsonText>& outcome)
{
    if (!outcome) {
        const Json text{{"type", "text"}, {"text", outcome.error().message.english()}};
        return result(id, {{"content", Json::array({text})}, {"isError", true}});
    }
    return withResultText(id, R"({"content":[{"type":"text","text":)" + Json(*outcome).dump() +
                                  R"(}],"structuredContent":)" + *outcome + '}');
}

} // namespace qd::mcp
