#pragma once

#include "host/agents/AgentTokens.h"
#include "host/agents/Toolbox.h"
#include "host/http/Router.h"

namespace qd {

/// `/mcp`: the Model Context Protocol over stateless HTTP, one JSON answer to each POST.
class McpEndpoint : public QObject {
public:
    static constexpr qint64 maxBodyBytes = 16 * 1024 * 1024;

    McpEndpoint(Router& router, AgentTokens& tokens, DeckEditor& editor, const Engine& engine);

private:
    struct Call {
        const AgentToken& agent;
        const Json& id;
        Json& params; ///< May be moved from.
        const Reply& reply;
    };
    struct WaitingWrite {
        QString agentId;
        Json requestId;
    };

    std::optional<Response> admit(Request& request) const;
    void serve(const Request& request, const Reply& reply);
    void answer(std::string_view method, const Call& call);
    void callTool(const Call& call);
    void callEditingTool(const Tool& tool, Json arguments, const Call& call);
    void cancel(const QString& agentId, const Json& requestId);
    void withdrawAllOf(const QString& agentId);

    AgentTokens& m_tokens;
    DeckEditor& m_editor;
    Toolbox m_toolbox;
    std::map<WriteId, WaitingWrite> m_waiting;
};

} // namespace qd
