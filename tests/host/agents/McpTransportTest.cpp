#include "tests/runner/Suite.h"

namespace qd::test {

class McpTransportTest : public QObject {
    Q_OBJECT

    static Json rpc(const char* method, const Json& params = Json::object())
    {
        return {{"jsonrpc", "2.0"}, {"id", 0}, {"method", method}, {"params", params}};
    }

    /// As a client of 2026-07-28 sends it.
    static HttpRequest stateless(const McpCaller& agent, Json message)
    {
        message["params"]["_meta"] = {{"io.modelcontextprotocol/protocolVersion", "2026-07-28"},
                                      {"io.modelcontextprotocol/clientCapabilities", Json::object()}};
        HttpRequest request = agent.request(message);
        request.headers["MCP-Protocol-Version"] = "2026-07-28";
        request.headers["Mcp-Method"] = message["method"].get<QString>().toUtf8();
        if (message["params"].contains("name"))
            request.headers["Mcp-Name"] = message["params"]["name"].get<QString>().toUtf8();
        return request;
    }

private slots:
    void onlyAnAgentTokenOpensIt()
    {
        const TestHost host;
        ScriptedPlugin plugin(host);
        plugin.enrolAndOpenSession();
        for (const QByteArray& token :
             {QByteArray(), QByteArray(64, 'a'), host.adminToken(), plugin.sessionToken, plugin.secret}) {
            const HttpResponse response = McpCaller(host, {"", token}).post(rpc("ping"));
            QCOMPARE(response.status, 401);
            QCOMPARE(response.headers["www-authenticate"], "Bearer");
            VERIFY_CONTAINS(response.text("error"), "Setup > Coding agents");
        }
    }

    void aRevokedTokenStaysRevoked()
    {
        TestHost host;
        const McpCaller agent(host);
        const McpCaller other(host);
        QCOMPARE(host.admin("DELETE", "/api/agent-tokens/" + agent.token.id).status, 204);
        QCOMPARE(agent.post(rpc("ping")).status, 401);
        host.restart();
        QCOMPARE(agent.post(rpc("ping")).status, 401);
        QCOMPARE(other.post(rpc("ping")).status, 200);
        QVERIFY(!host.storedBytes().contains(other.token.plaintext));
    }

    void webPagesAreRefused()
    {
        const TestHost host;
        const McpCaller agent(host);
        const auto statusWith = [&](const QByteArray& name, const QByteArray& value) {
            HttpRequest request = agent.request(rpc("ping"));
            request.headers[name] = value;
            return fetch(host.privatePort(), request).status;
        };
        QCOMPARE(statusWith("Origin", "https://site.example"), 403);
        QCOMPARE(statusWith("Host", "site.example"), 403);
        QCOMPARE(statusWith("Origin", "http://127.0.0.1:" + QByteArray::number(host.privatePort())), 200);
    }

    void initializeEchoesAKnownVersionOrOffersOurs()
    {
        const TestHost host;
        const McpCaller agent(host);
        const auto agreed = [&](const char* wanted) {
            return agent.post(rpc("initialize", {{"protocolVersion", wanted}}))
                .json()["result"]["protocolVersion"];
        };
        COMPARE_JSON(agreed("2025-06-18"), "2025-06-18");
        COMPARE_JSON(agreed("1999-01-01"), "2025-11-25");

        HttpRequest request = agent.request(rpc("tools/list"));
        request.headers["MCP-Protocol-Version"] = "1999-01-01";
        const HttpResponse response = fetch(host.privatePort(), request);
        QCOMPARE(response.status, 400);
        COMPARE_JSON(response.json()["error"]["data"]["requested"], "1999-01-01");
    }

    void faultsGetTheirJsonRpcCodes()
    {
        const TestHost host;
        const McpCaller agent(host);
        const auto fault = [&](const Json& message) {
            const HttpResponse response = agent.post(message);
            return Json::array({response.status, response.json()["error"]["code"]});
        };
        COMPARE_JSON(fault(rpc("resources/list")), {200, -32601});
        COMPARE_JSON(fault(McpCaller::toolCall("press", {})), {200, -32602});
        COMPARE_JSON(fault(McpCaller::toolCall("get_deck", 5)), {200, -32602});
        COMPARE_JSON(fault(rpc("tools/call", "text")), {200, -32602});
        COMPARE_JSON(fault({{"jsonrpc", "2.0"}, {"id", nullptr}, {"method", "ping"}}), {400, -32600});
        COMPARE_JSON(fault({{"id", 1}, {"method", "ping"}}), {400, -32600});
        COMPARE_JSON(fault(7), {400, -32600});
        COMPARE_JSON(fault(Json()), {400, -32700});
    }

    void idsKeepTheirTypeAndNotificationsGetNoBody()
    {
        const TestHost host;
        const McpCaller agent(host);
        COMPARE_JSON(agent.post(rpc("ping")).json(), R"({"jsonrpc":"2.0","id":0,"result":{}})"_json);
        COMPARE_JSON(agent.post({{"jsonrpc", "2.0"}, {"id", "a\"b"}, {"method", "ping"}}).json()["id"],
                     "a\"b");
        const HttpResponse noted = agent.post({{"jsonrpc", "2.0"}, {"method", "notifications/initialized"}});
        QCOMPARE(noted.status, 202);
        QVERIFY(noted.body.isEmpty());
    }

    void theStatelessRevisionNeedsNoHandshake()
    {
        const TestHost host;
        const McpCaller agent(host);
        const auto resultOf = [&](const Json& message) {
            return fetch(host.privatePort(), stateless(agent, message)).json()["result"];
        };
        Json discovered = resultOf(rpc("server/discover"));
        COMPARE_JSON(discovered["supportedVersions"],
                     {"2026-07-28", "2025-11-25", "2025-06-18", "2025-03-26"});
        COMPARE_JSON(discovered["_meta"]["io.modelcontextprotocol/serverInfo"]["name"], "quarterdeck");
        COMPARE_JSON(resultOf(rpc("tools/list"))["cacheScope"], "private");
        Json called = resultOf(McpCaller::toolCall("remove_widget", {{"widgetId", "welcome"}, {"rev", 1}}));
        COMPARE_JSON(called["resultType"], "complete");
        COMPARE_JSON(called["structuredContent"], {{"rev", 2}});
        QCOMPARE(fetch(host.privatePort(), stateless(agent, rpc("initialize"))).status, 404);
    }

    void aStatelessCallWhoseHeadersDisagreeWithItsBodyDoesNothing()
    {
        const TestHost host;
        const McpCaller agent(host);
        const Json removal = McpCaller::toolCall("remove_widget", {{"widgetId", "welcome"}, {"rev", 1}});
        const auto answerWith = [&](const char* header, const char* value) {
            HttpRequest request = stateless(agent, removal);
            request.headers[header] = value;
            return fetch(host.privatePort(), request);
        };
        for (const char* header : {"Mcp-Name", "Mcp-Method", "MCP-Protocol-Version"})
            QCOMPARE(answerWith(header, "get_deck").status, 400);
        QCOMPARE(agent.rev(), 1);
        QCOMPARE(answerWith("Mcp-Name", "=?base64?cmVtb3ZlX3dpZGdldA==?=").status, 200);
        QCOMPARE(agent.rev(), 2);
    }

    void onlyTheOldestRevisionHasBatches()
    {
        const TestHost host;
        const McpCaller agent(host);
        const Json note{{"jsonrpc", "2.0"}, {"method", "notifications/initialized"}};
        const Json write = McpCaller::toolCall("add_page", {{"rev", 1}});
        HttpRequest request = agent.request(Json::array({write, note, rpc("ping"), 7}));
        QStringList ids;
        for (const Json& answer : fetch(host.privatePort(), request).json())
            ids << QString::fromStdString(answer.value("id", Json()).dump());
        ids.sort();
        QCOMPARE(ids, (QStringList{"0", "1", "null"}));
        QCOMPARE(agent.post(Json::array({note})).status, 202);
        QCOMPARE(agent.post(Json::array()).status, 400);
        request.headers["MCP-Protocol-Version"] = "2025-06-18";
        COMPARE_JSON(fetch(host.privatePort(), request).json()["error"]["code"], -32600);
    }

    void aTokensLastUseIsKept()
    {
        TestHost host;
        const McpCaller agent(host);
        const auto lastUse = [&] {
            return host.admin("GET", "/api/agent-tokens").json()["tokens"][0]["lastUsedAt"];
        };
        COMPARE_JSON(lastUse(), nullptr);
        host.advance(1h);
        agent.post(rpc("ping"));
        host.restart();
        VERIFY_CONTAINS(lastUse().get<QString>(), "2030-01-01T13:00:00");
    }

    void thereIsNoStreamAndNoOAuth()
    {
        const TestHost host;
        const McpCaller agent(host);
        const HttpResponse stream =
            fetch(host.privatePort(), {"GET", "/mcp", {}, bearer(agent.token.plaintext)});
        QCOMPARE(stream.status, 405);
        QCOMPARE(stream.headers["allow"], "POST");
        QCOMPARE(fetch(host.privatePort(), {"GET", "/.well-known/oauth-protected-resource/mcp"}).status, 404);
    }

    void aBodyOverSixteenMebibytesIsRefusedUnread()
    {
        const TestHost host;
        Headers headers = bearer(host.newAgentToken().plaintext);
        headers["Content-Length"] = "16777217";
        QCOMPARE(fetch(host.privatePort(), {"POST", "/mcp", {}, headers}).status, 413);
    }
};

QD_SUITE(McpTransportTest);

} // namespace qd::test

#include "McpTransportTest.moc"
