#include "host/agents/McpEndpoint.h"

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

Response tooMuchForABatch(const Json& id)
{
    return mcp::error(200, id, ErrorCode::InvalidRequest,
                      QString("A batch's answers may have %1 bytes. Send this message by itself.")
                          .arg(McpEndpoint::maxBodyBytes));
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
    Result<Json> body = parseJson(request.body);
    if (!body)
        return reply.send(mcp::error(400, {}, ErrorCode::ParseError, body.error().message.english()));

    Post post{request, {agent->id, agent->name}, {}};
    if (body->is_array()) {
        serveBatch(post, *body, reply);
    } else {
        serveMessage(post, *body, [reply](const Response& response) { reply.send(response); });
    }
    if (post.writes.empty())
        return;
    reply.onAbandoned([this, writes = post.writes] {
        for (const WriteId write : writes)
            m_editor.withdraw(write, Text::tr("The caller left."));
    });
}

void McpEndpoint::serveBatch(Post& post, Json& messages, const Reply& reply)
{
    if (!mcp::mayBeBatched(post.request) || messages.empty() || std::ssize(messages) > maxBatchedMessages) {
        return reply.send(
            mcp::error(400, {}, ErrorCode::InvalidRequest,
                       QString("Only 2025-03-26 has batches, of 1 to %1 messages.").arg(maxBatchedMessages)));
    }
    struct Gathered {
        std::size_t unanswered;
        JsonText answers;
    };
    const auto gathered = std::make_shared<Gathered>(Gathered{messages.size(), {}});
    const auto gather = [gathered, reply](const Json& id, const Response& response) {
        // A small answer always passes, since it may tell of a write that has been made.
        constexpr std::size_t smallAnswerBytes = 256 * 1024;
        const bool fits = response.body.size() <= smallAnswerBytes ||
                          std::ssize(gathered->answers) + std::ssize(response.body) <= maxBodyBytes;
        if (!response.body.empty())
            gathered->answers.append(gathered->answers.empty() ? "[" : ",");
        gathered->answers += fits ? response.body : tooMuchForABatch(id).body;
        if (--gathered->unanswered == 0)
            reply.send(gathered->answers.empty() ? Response{202} : Response{200, gathered->answers + ']'});
    };
    // The request lasts only until the reply, which cannot come before the last message is served.
    for (Json& message : messages) {
        const Json& id = memberOf(message, "id");
        serveMessage(post, message, std::bind_front(gather, id.is_primitive() ? id : Json()));
    }
}

void McpEndpoint::serveMessage(Post& post, Json& message, const Respond& respond)
{
    const Json& id = memberOf(message, "id");
    const Json& method = memberOf(message, "method");
    const bool hasValidId = id.is_string() || id.is_number_integer();
    const bool isAnswer =
        method.is_null() && hasValidId && (message.contains("result") || message.contains("error"));
    const bool isNotification = method.is_string() && !message.contains("id");
    if (memberOf(message, "jsonrpc") != "2.0" ||
        !(isAnswer || isNotification || (method.is_string() && hasValidId))) {
        return respond(mcp::error(400, hasValidId ? id : Json(), ErrorCode::InvalidRequest,
                                  "This is no JSON-RPC 2.0 message."));
    }
    if (isNotification && method == "notifications/cancelled")
        cancel(post.agent.id, memberOf(memberOf(message, "params"), "requestId"));
    if (isAnswer || isNotification)
        return respond({202});

    const auto era = mcp::checkEra(post.request, message);
    if (!era)
        return respond(era.error());
    dispatch(post, method.get_ref<const std::string&>(), message["params"], {id, *era, respond});
}

void McpEndpoint::dispatch(Post& post, std::string_view method, Json& params, const Call& call)
{
    const bool isStateless = call.era == mcp::Era::Stateless;
    if (method == "tools/call") {
        callTool(post, params, call);
    } else if (method == "tools/list") {
        call.answer(isStateless ? mcp::cacheable(m_toolbox.listing()) : m_toolbox.listing());
    } else if (method == "server/discover" && isStateless) {
        call.answer(mcp::discovered());
    } else if (method == "initialize" && !isStateless) {
        call.answer(mcp::initialized(params));
    } else if (method == "ping" && !isStateless) {
        call.answer(JsonText("{}"));
    } else {
        // To a client of the handshake era, 404 would mean that its session is gone.
        call.respond(mcp::error(isStateless ? 404 : 200, call.id, ErrorCode::MethodNotFound,
                                "There is no such method."));
    }
}

void McpEndpoint::callTool(Post& post, Json& params, const Call& call)
{
    const Json& name = memberOf(params, "name");
    const Tool* tool = name.is_string() ? m_toolbox.find(name.get_ref<const std::string&>()) : nullptr;
    if (!tool) {
        return call.respond(
            mcp::error(200, call.id, ErrorCode::InvalidParams, "There is no such tool; see tools/list."));
    }
    Json arguments = params["arguments"].is_null() ? Json::object() : std::move(params["arguments"]);
    if (!arguments.is_object()) {
        return call.respond(
            mcp::error(200, call.id, ErrorCode::InvalidParams, "The arguments must be an object."));
    }

    qCDebug(logAgents) << post.agent.name << "calls" << QByteArrayView(tool->name);
    if (!tool->writes()) {
        return m_toolbox.read(*tool, std::move(arguments),
                              [call](const Result<ToolOutput>& output) { call.answer(output); });
    }
    const WriteId write = post.writes.emplace_back(m_editor.newWriteId());
    m_waiting.emplace(write, WaitingWrite{post.agent.id, call.id});
    m_toolbox.write(*tool, std::move(arguments), write, post.agent,
                    [this, write, call](const Result<ToolOutput>& output) {
                        m_waiting.erase(write);
                        call.answer(output);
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
