#include "host/agents/McpMessages.h"

namespace qd::mcp {
namespace {

constexpr std::string_view statelessVersion = "2026-07-28";
constexpr std::array<std::string_view, 4> versions{statelessVersion, "2025-11-25", "2025-06-18",
                                                   "2025-03-26"};
constexpr std::span handshakeVersions = std::span(versions).subspan<1>();

constexpr std::string_view versionHeader = "mcp-protocol-version";
constexpr std::string_view versionMember = "io.modelcontextprotocol/protocolVersion";
constexpr std::string_view capabilitiesMember = "io.modelcontextprotocol/clientCapabilities";

constexpr const char* instructions = "Quarterdeck is a deck of keys and sliders that run actions. Read "
                                     "get_guide, then deck_overview and list_actions. "
                                     "Every write takes the rev that you last got and returns the next one; "
                                     "batch makes many edits in one call. The "
                                     "user approves each new program launch in the Quarterdeck window.";

Json serverInfo()
{
    return {{"name", "quarterdeck"}, {"version", QUARTERDECK_VERSION}};
}

Json aboutUs()
{
    return {{"capabilities", {{"tools", Json::object()}}}, {"instructions", instructions}};
}

std::string_view textOf(const Json& json)
{
    return json.is_string() ? std::string_view(json.get_ref<const std::string&>()) : std::string_view();
}

bool isHandshakeVersion(std::string_view version)
{
    return std::ranges::find(handshakeVersions, version) != handshakeVersions.end();
}

QByteArray decodedName(std::string_view header)
{
    constexpr QByteArrayView opening = "=?base64?";
    constexpr QByteArrayView closing = "?=";
    const QByteArray text(header.data(), std::ssize(header));
    if (!text.startsWith(opening) || !text.sliced(opening.size()).endsWith(closing))
        return text;
    const auto decoded = QByteArray::fromBase64Encoding(text.sliced(opening.size()).chopped(closing.size()),
                                                        QByteArray::AbortOnBase64DecodingErrors);
    return decoded ? *decoded : QByteArray();
}

tl::unexpected<Response> unsupported(const Json& id, std::string_view requested)
{
    return tl::unexpected(error(400, id, ErrorCode::UnsupportedVersion, "Unsupported protocol version.",
                                {{"supported", versions}, {"requested", QString::fromUtf8(requested)}}));
}

tl::expected<Era, Response> checkStateless(const Request& request, const Json& message)
{
    const Json& id = memberOf(message, "id");
    const Json& params = memberOf(message, "params");
    const Json& meta = memberOf(params, "_meta");
    if (!memberOf(meta, versionMember).is_string() || !memberOf(meta, capabilitiesMember).is_object()) {
        return tl::unexpected(
            error(400, id, ErrorCode::InvalidParams,
                  "params._meta must have the protocolVersion and the clientCapabilities."));
    }
    const auto mismatch = [&](const QString& header) {
        return tl::unexpected(error(400, id, ErrorCode::HeaderMismatch,
                                    "The header " + header + " must be there, and match the body."));
    };
    const std::string_view version = textOf(memberOf(meta, versionMember));
    const std::string_view method = textOf(memberOf(message, "method"));
    if (request.header(versionHeader) != version)
        return mismatch("MCP-Protocol-Version");
    if (version != statelessVersion)
        return unsupported(id, version);
    if (request.header("mcp-method") != method)
        return mismatch("Mcp-Method");
    if (method == "tools/call" &&
        decodedName(request.header("mcp-name")) != QByteArrayView(textOf(memberOf(params, "name"))))
        return mismatch("Mcp-Name");
    return Era::Stateless;
}

} // namespace

const Json& memberOf(const Json& json, std::string_view name)
{
    static const Json absent;
    const auto found = json.find(name);
    return found == json.end() ? absent : *found;
}

tl::expected<Era, Response> checkEra(const Request& request, const Json& message)
{
    const std::string_view version = request.header(versionHeader);
    if (version == statelessVersion || memberOf(memberOf(message, "params"), "_meta").contains(versionMember))
        return checkStateless(request, message);
    if (!version.empty() && !isHandshakeVersion(version) && memberOf(message, "method") != "initialize")
        return unsupported(memberOf(message, "id"), version);
    return Era::Handshake;
}

/// Only the oldest revision has batches, and a client that names none is taken to speak it.
bool mayBeBatched(const Request& request)
{
    const std::string_view version = request.header(versionHeader);
    return version.empty() || version == versions.back();
}

Response result(const Json& id, Era era, const JsonText& object)
{
    // With room for all that follows, so that a large result is copied only once.
    constexpr std::size_t roomForTheRest = 512;
    JsonText body = R"({"jsonrpc":"2.0","id":)" + id.dump() + R"(,"result":)";
    body.reserve(body.size() + object.size() + roomForTheRest);
    body += object;
    if (era == Era::Stateless) {
        static const JsonText meta = Json{{"io.modelcontextprotocol/serverInfo", serverInfo()}}.dump();
        body = withMember(withMember(std::move(body), "resultType", R"("complete")"), "_meta", meta);
    }
    return {200, std::move(body += '}')};
}

Response error(int status, const Json& id, ErrorCode code, const QString& message, const Json& data)
{
    const Json problem{{"code", code}, {"message", message}, {"data", data}};
    return Response::json(status, withoutNulls({{"jsonrpc", "2.0"}, {"id", id}, {"error", problem}}));
}

JsonText initialized(const Json& params)
{
    const std::string_view wanted = textOf(memberOf(params, "protocolVersion"));
    Json answer = aboutUs();
    answer["protocolVersion"] = isHandshakeVersion(wanted) ? wanted : handshakeVersions.front();
    answer["serverInfo"] = serverInfo();
    return answer.dump();
}

JsonText discovered()
{
    Json answer = aboutUs();
    answer["supportedVersions"] = versions;
    return cacheable(answer.dump());
}

JsonText cacheable(JsonText object)
{
    // The tools change only with the program, which a client cannot see being updated.
    return withMember(withMember(std::move(object), "ttlMs", "300000"), "cacheScope", R"("private")");
}

} // namespace qd::mcp
