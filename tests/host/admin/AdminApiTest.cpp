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

    void aRevocationThatCannotBeSavedHoldsAndIsSavedLater_data()
    {
        QTest::addColumn<QString>("table");
        for (const char* table : {"agent_tokens", "developer_tokens", "plugin_registrations", "settings"})
            QTest::newRow(table) << table;
    }

    void aRevocationThatCannotBeSavedHoldsAndIsSavedLater()
    {
        QFETCH(QString, table);
        TestHost host;
        const McpCaller agent(host);
        const Instance::Token token = host.newDeveloperToken();
        ScriptedPlugin plugin(host);
        host.setDeveloperMode(true);
        plugin.enrol(token.plaintext);
        const QMap<QString, HttpRequest> revocations{
            {"agent_tokens", {"DELETE", "/api/agent-tokens/" + agent.token.id}},
            {"developer_tokens", {"POST", "/api/plugin-tokens/" + token.id + "/revoke"}},
            {"plugin_registrations", {"DELETE", "/api/plugins/registration/" + plugin.id}},
            {"settings", {"PUT", "/api/developer-mode", {{"enabled", false}}}},
        };
        const HttpRequest revocation = revocations[table];
        const auto hasAccess = [&] {
            return table == "agent_tokens" ? agent.call("deck_overview").refusal.isEmpty()
                                           : plugin.openSession().status == 201;
        };

        QVERIFY(hasAccess());
        host.breakTable(table);
        for (int attempt = 0; attempt < 2; ++attempt)
            QCOMPARE(host.admin(revocation.method, revocation.path, revocation.body).status, 500);
        QVERIFY(!hasAccess());
        host.breakTable(table, false);
        host.restart();
        QVERIFY(!hasAccess());
    }

    void developerModeStaysOffIfOnCannotBeSaved()
    {
        const TestHost host;
        host.breakTable("settings");
        QCOMPARE(host.admin("PUT", "/api/developer-mode", {{"enabled", true}}).status, 500);
        COMPARE_JSON(host.admin("GET", "/api/status").json()["developerMode"], false);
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
