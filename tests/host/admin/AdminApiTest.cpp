#include "tests/runner/Suite.h"

namespace qd::test {

class AdminApiTest : public QObject {
    Q_OBJECT

private slots:
    void onlyThisProcessesAdminTokenOpensIt()
    {
        TestHost host;
        ScriptedPlugin plugin(host);
        plugin.enrolAndOpenSession();
        const QByteArrayList others{"", host.newAgentToken().plaintext, host.newDeveloperToken().plaintext,
                                    plugin.sessionToken};
        for (const QByteArray& token : others)
            QCOMPARE(fetch(host.privatePort(), {"GET", "/api/status", {}, bearer(token)}).status, 401);
        const QByteArray earlier = host.adminToken();
        host.restart();
        QCOMPARE(fetch(host.privatePort(), {"GET", "/api/status", {}, bearer(earlier)}).status, 401);
        QCOMPARE(host.admin("GET", "/api/status").status, 200);
    }

    void browsersAreRefusedEvenWithTheToken()
    {
        const TestHost host;
        HttpRequest request = host.pressRequest("welcome");
        request.headers["Origin"] = "http://127.0.0.1:" + QByteArray::number(host.privatePort());
        QCOMPARE(fetch(host.privatePort(), request).status, 403);
    }

    void badBodiesAreExplained()
    {
        const TestHost host;
        const auto refusal = [&](const char* method, const char* path, const Json& body) {
            const HttpResponse response = host.admin(method, path, body);
            return QString::number(response.status) + ' ' + response.text("error");
        };
        VERIFY_CONTAINS(refusal("PUT", "/api/developer-mode", {{"enabled", "yes"}}),
                        "400 At /enabled: This must be true or false");
        VERIFY_CONTAINS(refusal("POST", "/api/agent-tokens", {{"name", "  "}}), "400 A token needs a name");
        VERIFY_CONTAINS(refusal("POST", "/api/plugin-tokens", {{"name", "CI"}, {"expiresInDays", 0}}),
                        "400 A token can expire after 1 to");
        VERIFY_CONTAINS(refusal("POST", "/api/widgets/welcome/press", {{"gesture", "SHORT_PRESS"}}),
                        "\"GESTURE_SHORT_PRESS\"");
    }

    void aTokenThatCannotBeSavedIsNotIssued()
    {
        const TestHost host;
        host.breakTable("agent_tokens");
        QCOMPARE(host.admin("POST", "/api/agent-tokens", {{"name", "Helper"}}).status, 500);
        QVERIFY(host.admin("GET", "/api/agent-tokens").json()["tokens"].empty());
    }
};

QD_SUITE(AdminApiTest);

} // namespace qd::test

#include "AdminApiTest.moc"
