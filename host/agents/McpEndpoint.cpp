#include "host/agents/McpEndpoint.h"

#include "host/agents/McpMessages.h"
#include "host/base/Log.h"
#include "host/http/Callers.h"

namespace qd {
namespace {

using mcp::ErrorCode;
using mcp::memberOf;

Response tokenRequired()
{
    return Response::error(
               401, "This needs an agent token. Create one in Quarterdeck under Setup > Coding agents.")
        .with("WWW-Authenticate", "Bearer");
}

bool hasForeignOrigin(const Request& request)
{
    const std::string_view origin = request.header("origin");
    return !origin.empty() && origin != std::string("http://").append(request.header("host"));
}

} // namespace

McpEndpoint::McpEndpoint(Router& router, AgentTokens& tokens, DeckEditor& editor, const Engine& engine)
    : m_tokens(tokens)
    , m_editor(editor)
    , m_toolbox(editor, engine)
{
    router.addArea(
        {.path = "/mcp", .maxBodyBytes = maxBodyBytes, .gate = std::bind_front(&McpEndpoint::admit, this)});
    router.route("POST", "/mcp", std::bind_front(&McpEndpoint::serve, this));
    connect(&tokens, &AgentTokens::revoked, this, &McpEndpoint::withdrawAllOf);
}

std::optional<Response> McpEndpoint::admit(Request& request) const
{
    if (!isLocalCaller(request) || hasForeignOrigin(request))
        return Response::error(403, "This answers only programs on the computer it runs on.");
    const AgentToken* agent = m_tokens.authenticate(request.bearerToken());
    if (!agent)
        return tokenRequired();
    request.principal = agent->id;
    return std::nullopt;
}

void McpEndpoint::serve(const Request& request, const Reply& reply)
{
    const AgentToken* agent = m_tokens.find(request.principal);
    if (!agent) // Revoked while the body was arriving.
        return reply.send(tokenRequired());
    Result<Json> message = parseJson(request.body);
    if (!message)
        return reply.send(mcp::error(400, {}, ErrorCode::ParseError, message.error().message.english()));

    const Json& id = memberOf(*message, "id");
    const Json& method = memberOf(*message, "method");
    const bool isRequest = id.is_string() || id.is_number_integer();
    const bool isNotification = !message->contains("id");
    if (memberOf(*message, "jsonrpc") != "2.0" || !method.is_string() || !(isRequest || isNotification)) {
        return reply.send(mcp::error(400, isRequest ? id : Json(), ErrorCode::InvalidRequest,
                                     "Send one JSON-RPC 2.0 request or notification."));
    }
    const std::string_view methodName = method.get_ref<const std::string&>();
    const std::string_view version = request.header("mcp-protocol-version");
    if (!version.empty() && !mcp::supportsVersion(version) && methodName != "initialize")
        return reply.send(mcp::unsupportedVersion(id, version));

    Json& params = (*message)["params"];
    if (isRequest)
        return answer(methodName, {*agent, id, params, reply});
    if (methodName == "notifications/cancelled")
        cancel(agent->id, memberOf(params, "requestId"));
    reply.send({202});
}

void McpEndpoint::answer(std::string_view method, const Call& call)
{
    if (method == "tools/call") {
        callTool(call);
    } else if (method == "tools/list") {
        call.reply.send(mcp::result(call.id, {{"tools", m_toolbox.definitions()}}));
    } else if (method == "initialize") {
        call.reply.send(mcp::initialized(call.id, call.params));
    } else if (method == "ping") {
        call.reply.send(mcp::result(call.id, Json::object()));
    } else {
        call.reply.send(mcp::error(200, call.id, ErrorCode::MethodNotFound, "There is no such method."));
    }
}

void McpEndpoint::callTool(const Call& call)
{
    const Json& name = memberOf(call.params, "name");
    const Tool* tool = name.is_string() ? m_toolbox.find(name.get_ref<const std::string&>()) : nullptr;
    if (!tool) {
        return call.reply.send(
            mcp::error(200, call.id, ErrorCode::InvalidParams, "There is no such tool; see tools/list."));
    }
    Json& arguments = call.params["arguments"];
    if (arguments.is_null())
        arguments = Json::object();
    if (!arguments.is_object()) {
        return call.reply.send(
            mcp::error(200, call.id, ErrorCode::InvalidParams, "The arguments must be an object."));
    }

    qCDebug(logAgents) << call.agent.name << "calls" << QByteArrayView(tool->name);
    if (tool->isEditor())
        return callEditingTool(*tool, std::move(arguments), call);
    m_toolbox.read(*tool, arguments, [id = call.id, reply = call.reply](const Result<JsonText>& outcome) {
        reply.send(mcp::toolResult(id, outcome));
    });
}

void McpEndpoint::callEditingTool(const Tool& tool, Json arguments, const Call& call)
{
    const WriteId write = m_editor.newWriteId();
    m_waiting.emplace(write, WaitingWrite{call.agent.id, call.id});
    call.reply.onAbandoned([this, write] { m_editor.withdraw(write, Text::tr("The caller left.")); });
    m_toolbox.edit(tool, std::move(arguments), write, {call.agent.id, call.agent.name},
                   [this, write, reply = call.reply](const Result<JsonText>& outcome) {
                       reply.send(mcp::toolResult(m_waiting.extract(write).mapped().requestId, outcome));
                   });
}

void McpEndpoint::cancel(const QString& agentId, const Json& requestId)
{
    const auto matches = [&](const auto& entry) {
        return entry.second.agentId == agentId && entry.second.requestId == requestId;
    };
    // Two clients can share a token and a request id, and then we cannot tell which call is meant.
    if (std::ranges::count_if(m_waiting, matches) == 1) {
        m_editor.withdraw(std::ranges::find_if(m_waiting, matches)->first,
                          Text::tr("The call was cancelled."));
    }
}

void McpEndpoint::withdrawAllOf(const QString& agentId)
{
    for (const auto& [write, waiting] : std::map(m_waiting)) {
        if (waiting.agentId == agentId)
            m_editor.withdraw(write, Text::tr("The agent's token was revoked."));
    }
}

} // namespace qd
