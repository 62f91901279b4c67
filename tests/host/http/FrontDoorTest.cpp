#include "host/http/HttpConnection.h"
#include "host/http/Listener.h"
#include "tests/runner/Suite.h"

namespace qd::test {

class FrontDoorTest : public QObject {
    Q_OBJECT

    const QByteArray m_get = "GET /api/plugins/protocol HTTP/1.1\r\nHost: localhost\r\n";
    const QByteArray m_post = "POST /api/plugins/pairing/x/redemption HTTP/1.1\r\nHost: localhost\r\n";
    const QByteArray m_chunked = m_post + "Transfer-Encoding: chunked\r\n\r\n";

private slots:
    void badFramingGetsTheProtocolsErrorAndCloses_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("status");
        QByteArray manyHeaders;
        for (int i = 0; i < 90; ++i)
            manyHeaders += "X-" + QByteArray::number(i) + ": 1\r\n";
        QTest::newRow("other version")
            << QByteArray("GET /api/plugins/protocol HTTP/2.0\r\nHost: localhost\r\n\r\n") << 400;
        QTest::newRow("no host") << QByteArray("GET /api/plugins/protocol HTTP/1.1\r\n\r\n") << 400;
        QTest::newRow("bare line feeds")
            << QByteArray("GET /api/plugins/protocol HTTP/1.1\nHost: localhost\n\n") << 400;
        QTest::newRow("mixed line ends") << m_get + "\n" << 400;
        QTest::newRow("no colon") << m_get + "Origin\r\n\r\n" << 400;
        QTest::newRow("space before colon") << m_get + "Origin : x\r\n\r\n" << 400;
        QTest::newRow("folded line") << m_get + "A: b\r\n c: d\r\n\r\n" << 400;
        QTest::newRow("two authorizations") << m_get + "Authorization: a\r\nauthorization: b\r\n\r\n" << 400;
        QTest::newRow("two lengths") << m_post + "Content-Length: 1\r\nContent-Length: 1\r\n\r\n" << 400;
        QTest::newRow("length and chunks")
            << m_post + "Content-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n"
            << 400;
        QTest::newRow("negative length") << m_post + "Content-Length: -1\r\n\r\n" << 400;
        QTest::newRow("other encoding") << m_post + "Transfer-Encoding: gzip\r\n\r\n" << 501;
        QTest::newRow("bad chunk size") << m_chunked + "zz\r\n" << 400;
        QTest::newRow("chunk runs over") << m_chunked + "1\r\nab\r\n" << 400;
        QTest::newRow("endless chunk line") << m_chunked + QByteArray(2000, '0') << 400;
        QTest::newRow("91 headers") << m_get + manyHeaders + "\r\n" << 431;
        QTest::newRow("long head") << m_get + "X: " + QByteArray(Request::maxHeadBytes, 'a') << 431;
        QTest::newRow("long body") << m_post + "Content-Length: 262145\r\n\r\n" << 413;
        QTest::newRow("long chunks") << m_chunked + "40000\r\n" + QByteArray(262'144, ' ') + "\r\n1\r\n"
                                     << 413;
        QTest::newRow("huge chunk") << m_chunked + "7fffffffffffffff\r\n" << 413;
    }

    void badFramingGetsTheProtocolsErrorAndCloses()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(int, status);
        TestHost host;
        HttpClient client(host.publicPort());
        client.write(bytes);
        const HttpResponse response = client.response();
        QCOMPARE(response.status, status);
        QCOMPARE(response.text("code"),
                 status == 413 || status == 431 ? "PAYLOAD_TOO_LARGE" : "INVALID_PAYLOAD");
        COMPARE_JSON(response.json()["retryable"], false);
        host.advance(HttpConnection::lingerAfterRefusal);
        QVERIFY(client.waitForClose());
    }

    void aBodyOfExactlyTheLimitIsRead()
    {
        const TestHost host;
        HttpClient client(host.publicPort());
        client.write(m_post + "Content-Length: 262144\r\n\r\n" +
                     QByteArray(R"({"codeVerifier":"v"})").rightJustified(262'144));
        QCOMPARE(client.response().status, 401);
    }

    void aChunkedRequestMayBeSplitAnywhere()
    {
        TestHost host;
        const QByteArray bytes =
            "PUT /api/developer-mode HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " +
            host.adminToken() +
            "\r\nTransfer-Encoding: chunked\r\n\r\nA;note=1\r\n{\"enabled\"\r\n6\r\n:true}\r\n0\r\nTrailer: "
            "x\r\n\r\n";
        HttpClient client(host.privatePort());
        for (qsizetype split = 1; split < bytes.size(); ++split) {
            client.write(bytes.first(split));
            host.settle();
            client.write(bytes.sliced(split));
            COMPARE_JSON(client.response().json(), {{"enabled", true}});
        }
    }

    void expectContinueIsAnswered()
    {
        const TestHost host;
        HttpClient client(host.publicPort());
        client.write(m_post + "Content-Length: 20\r\nExpect: 100-continue\r\n\r\n");
        QCOMPARE(client.response().status, 100);
        client.write(R"({"codeVerifier":"v"})");
        QCOMPARE(client.response().status, 401);
    }

    void aRequestBehindAParkedOneIsAnsweredAfterIt()
    {
        TestHost host;
        const McpCaller agent(host);
        const auto client = agent.beginUpsert(launchKey("true"));
        client->write(m_get + "\r\n");
        host.awaitQuestion();
        host.advance(HttpConnection::requestDeadline * 2);
        QVERIFY(!client->hasInput());
        host.answer(true);
        COMPARE_JSON(ToolOutcome::of(client->response()).value["rev"], 2);
        QVERIFY(client->response().json().contains("supportedVersions"));
    }

    void aSlowRequestTimesOutHoweverItTrickles()
    {
        TestHost host;
        HttpClient silent(host.publicPort());
        HttpClient slow(host.publicPort());
        slow.write(m_post);
        host.advance(9s);
        slow.write("Content-Length: 9\r\n\r\n{");
        host.advance(999ms);
        QVERIFY(!slow.hasInput());
        host.advance(1ms);
        QCOMPARE(slow.response().text("code"), "TIMEOUT");
        QVERIFY(silent.waitForClose());
    }

    void anIdleConnectionIsKept()
    {
        TestHost host;
        HttpClient client(host.publicPort());
        for (int i = 0; i < 2; ++i) {
            client.write(m_get + "\r\n");
            QCOMPARE(client.response().status, 200);
            host.advance(1h);
        }
    }

    void closeAndOldHttpAreHonoured()
    {
        const TestHost host;
        for (const QByteArray& bytes :
             {m_get + "Connection: close\r\n\r\n", QByteArray(m_get).replace("1.1", "1.0") + "\r\n"}) {
            HttpClient client(host.publicPort());
            client.write(bytes);
            QCOMPARE(client.response().status, 200);
            QVERIFY(client.waitForClose());
        }
    }

    void aWrongMethodIs405AndHeadGetsNoBody()
    {
        const TestHost host;
        HttpClient client(host.publicPort());
        client.send({"HEAD", "/api/plugins/protocol"});
        const HttpResponse head = client.response(false);
        QCOMPARE(head.status, 405);
        QCOMPARE(head.headers["allow"], "GET");
        client.send({"BREW", "/api/plugins/nothing"});
        QCOMPARE(client.response().status, 404);
        client.write(m_get + "\r\n");
        QCOMPARE(client.response().status, 200);
    }

    void aRefusalThatFollowsAHeadHasItsBody()
    {
        const TestHost host;
        HttpClient client(host.publicPort());
        client.send({"HEAD", "/api/plugins/protocol"});
        client.response(false);
        client.write("GET /nothing\r\n\r\n");
        QCOMPARE(client.response().text("error"), "The request line is not HTTP/1.1.");
    }

    void theLongestStalledConnectionMakesRoom()
    {
        TestHost host;
        std::vector<std::unique_ptr<HttpClient>> stalled;
        stalled.push_back(std::make_unique<HttpClient>(host.publicPort()));
        host.advance(1s);
        while (std::ssize(stalled) < Listener::maxConnections)
            stalled.push_back(std::make_unique<HttpClient>(host.publicPort()));
        QCOMPARE(fetch(host.publicPort(), {"GET", "/api/plugins/protocol"}).status, 200);
        QVERIFY(stalled[0]->waitForClose());
        stalled[1]->write(m_get + "\r\n");
        QCOMPARE(stalled[1]->response().status, 200);
    }

    void aCallerThatReadsLateGetsEveryAnswer()
    {
        const TestHost host;
        HttpClient client(host.publicPort());
        constexpr int requests = 5000;
        client.write((m_get + "\r\n").repeated(requests));
        for (int i = 0; i < requests; ++i)
            QCOMPARE(client.response().status, 200);
    }

    void noSpellingOfAPathSkipsItsGate()
    {
        const TestHost host;
        for (const char* path :
             {"/api/plugins/../status", "/api/plugins/%2e%2e/status", "/api/plugins/..%2fstatus",
              "//x/api/status", "/%61pi/status", "/plugins/../mcp"})
            QCOMPARE(fetch(host.privatePort(), {"GET", path}).status, 404);
    }

    void onlyPluginRoutesAreOnThePublicListeners()
    {
        HostOptions options = TestHost::headless();
        options.listen.sdkPort = freePort();
        const TestHost host(options);
        const McpCaller agent(host);
        for (const quint16 port : {host.publicPort(), options.listen.sdkPort}) {
            QCOMPARE(fetch(port, {"GET", "/api/plugins/protocol"}).status, 200);
            QCOMPARE(fetch(port, {"GET", "/api/status", {}, bearer(host.adminToken())}).status, 404);
            QCOMPARE(fetch(port, agent.request(McpCaller::toolCall("deck_overview", {}))).status, 404);
        }
    }
};

QD_SUITE(FrontDoorTest);

} // namespace qd::test

#include "FrontDoorTest.moc"
