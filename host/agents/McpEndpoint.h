#pragma once

#include "host/agents/AgentTokens.h"
#include "host/agents/McpMessages.h"
#include "host/agents/Toolbox.h"
#include "host/http/Router.h"

namespace qd {

/// `/mcp`: the Model Context Protocol over stateless HTTP, one JSON answer to each POST.
class McpEndpoint : public QObject {
public:
    static constexpr qint64 maxBodyBytes = 16 * 1024 * 1024;
    static constexpr qsizetype maxBatchedMessages = 32;

    McpEndpoint(Router& router, AgentTokens& tokens, DeckEditor& editor, const Engine& engine);

private:
    using Respond = std::function<void(Response)>;
    /// One POST, which may hold several messages.
    struct Post {
        const Request& request;
        Author agent;
        std::vector<WriteId> writes;
    };
    struct Call {
        Json id;
        mcp::Era era;
        Respond respond;

        void answer(const JsonText& result) const { respond(mcp::result(id, era, result)); }
        void answer(const Result<ToolOutput>& output) const
        {
            output ? answer(output->result) : answer(ToolOutput::ofRefusal(output.error()).result);
        }
    };
    struct WaitingWrite {
        QString agentId;
        Json requestId;
    };

    std::optional<Response> admit(Request& request) const;
    void serve(const Request& request, const Reply& reply);
    void serveBatch(Post& post, Json& messages, const Reply& reply);
    void serveMessage(Post& post, Json& message, const Respond& respond);
    void dispatch(Post& post, std::string_view method, Json& params, const Call& call);
    void callTool(Post& post, Json& params, const Call& call);
    void cancel(const QString& agentId, const Json& requestId);
    void withdrawAllOf(const QString& agentId);

    AgentTokens& m_tokens;
    DeckEditor& m_editor;
    Toolbox m_toolbox;
    std::map<WriteId, WaitingWrite> m_waiting;
};

} // namespace qd
