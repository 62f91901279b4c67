#include "host/agents/McpEndpoint.h"
#include "host/deck/DeckStore.h"
#include "tests/fuzz/Check.h"
#include "tests/fuzz/Decks.h"
#include "tests/fuzz/Sandbox.h"
#include "tests/fuzz/Targets.h"
#include "tests/fuzz/Wire.h"

namespace qd::fuzz {
namespace {

using mcp::memberOf;

struct Agent {
    Agent()
    {
        tokens.create("Fuzzer",
                      [this](const Result<NewAgentToken>& made) { token = made.value().plaintext; });
        runUntil([this] { return !token.isEmpty(); });
    }

    test::FakeClock clock;
    AgentTokens tokens{Sandbox::database(), clock};
    QByteArray token;
};

/// Those that a client of the stateless era takes from its message.
QByteArray headersFor(const Json& message)
{
    const Json& params = memberOf(message, "params");
    const auto line = [](const char* name, const Json& value) {
        const QByteArray text = QByteArray::fromStdString(value.is_string() ? value.get<std::string>() : "");
        return name + text.left(100).toPercentEncoding("/") + "\r\n";
    };
    if (!params.contains("_meta"))
        return {};
    return line("MCP-Protocol-Version: ",
                memberOf(params["_meta"], "io.modelcontextprotocol/protocolVersion")) +
           line("Mcp-Method: ", memberOf(message, "method")) + line("Mcp-Name: ", memberOf(params, "name"));
}

void checkToolResult(const Json& result)
{
    if (!result.contains("structuredContent"))
        return;
    const auto& text = result.at("content").at(0).at("text").get_ref<const std::string&>();
    check(result["structuredContent"].is_object() && parseJson(text) == result["structuredContent"],
          "a result is the same object as text and as structure");
}

/// Returns whether it reports a success.
bool checkMessage(const Json& answer)
{
    check(memberOf(answer, "jsonrpc") == "2.0" && answer.contains("result") != answer.contains("error"),
          "an answer is a JSON-RPC result or error");
    checkToolResult(memberOf(answer, "result"));
    return answer.contains("result") && !answer["result"].contains("isError");
}

bool checkAnswer(const Answer& answer, const Json& request)
{
    check(QList{200, 202, 400, 404}.contains(answer.status), "the status is one of MCP's", answer.body);
    check(answer.body.isEmpty() == (answer.status == 202), "only a 202 has no body");
    if (answer.body.isEmpty())
        return false;
    const Json json = checked(parseJson(answer.body, 2 * maxDeckJsonDepth), "an answer is strict JSON");
    if (json.is_array())
        return std::ranges::count_if(json, checkMessage) > 0;
    check(answer.status != 200 || memberOf(json, "id") == memberOf(request, "id"), "an answer has its id");
    return checkMessage(json);
}

class Conversation {
public:
    explicit Conversation(Agent& agent)
        : m_agent(agent)
        , m_endpoint(m_router, agent.tokens, m_sandbox.editor, m_sandbox.engine)
    {
        attach(m_router, m_sandbox.clock);
    }

    void post(QByteArray body)
    {
        const Deck before = m_sandbox.editor.deck();
        body.replace(R"("rev":0)", R"("rev":)" + QByteArray::number(before.rev()));
        body.replace(R"(Rev":0)", R"(Rev":)" + QByteArray::number(before.revisions().automations));
        const Json request = parseJson(body).value_or(Json());

        Wire wire(m_router, m_sandbox.clock);
        wire.send("POST /mcp HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " + m_agent.token + "\r\n" +
                  headersFor(request) + "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" +
                  body);
        runUntil([&] { return !wire.received().isEmpty(); });
        const bool hasSucceeded = checkAnswer(wire.answer(), request);

        const Deck& after = m_sandbox.editor.deck();
        if (after.revisions() == before.revisions())
            return check(haveSameContent(before, after), "nothing changes without a new revision");
        check(hasSucceeded, "a refusal changes nothing");
        const Deck saved = checked(loadDeck(Sandbox::database()), "the saved deck can be read").value();
        check(haveSameContent(saved, after) && saved.revisions() == after.revisions(), "a change is on disk");
        checkUndoable(before, after);
    }

private:
    const Agent& m_agent;
    Sandbox m_sandbox;
    Router m_router;
    McpEndpoint m_endpoint;
};

} // namespace

void fuzzMcp(const QByteArray& input)
{
    constexpr std::size_t maxPosts = 12;
    static Agent& agent = *new Agent;
    Conversation conversation(agent);
    const Json posts = memberOf(parseJson(input).value_or(Json()), "posts");
    if (!posts.is_array())
        return conversation.post(input);
    for (std::size_t i = 0; i < std::min(posts.size(), maxPosts); ++i)
        conversation.post(QByteArray::fromStdString(posts[i].dump()));
}

} // namespace qd::fuzz
