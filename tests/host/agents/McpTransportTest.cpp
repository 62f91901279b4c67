#include "tests/runner/Suite.h"

namespace qd::test {

class McpTransportTest : public QObject {
    Q_OBJECT

    static Json rpc(const char* method, const Json& params = Json::object())
    {
        return {{"jsonrpc", "2.0"}, {"id", 0}, {"method", method}, {"params", params}};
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
