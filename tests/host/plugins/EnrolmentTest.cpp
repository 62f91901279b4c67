#include "tests/runner/Suite.h"

namespace qd::test {

/// Developer tokens, the registrations that they mint, and revoking either.
class EnrolmentTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TestHost> m_host;
    std::unique_ptr<ScriptedPlugin> m_plugin;
    Instance::Token m_token;

    Json revokeToken()
    {
        return m_host->admin("POST", "/api/plugin-tokens/" + m_token.id + "/revoke").json();
    }
    Json deleteToken() { return m_host->admin("DELETE", "/api/plugin-tokens/" + m_token.id).json(); }
    Json listedTokens() { return m_host->admin("GET", "/api/plugin-tokens").json()["tokens"]; }

private slots:
    void init()
    {
        m_host = std::make_unique<TestHost>();
        m_plugin = std::make_unique<ScriptedPlugin>(*m_host);
        m_host->setDeveloperMode(true);
        m_token = m_host->newDeveloperToken(7);
    }

    void aTokenEnrolsWithoutAPromptAndIsListedWithItsPlugins()
    {
        QCOMPARE(m_plugin->enrol(m_token.plaintext).status, 201);
        m_plugin->connect();
        const char* now = "2030-01-01T12:00:00.000+00:00";
        const Json registration{{"pluginId", m_plugin->id},
                                {"displayName", "Studio"},
                                {"createdAt", now},
                                {"lastSeenAt", now},
                                {"online", true}};
        Json expected{{"id", m_token.id},
                      {"name", "CI"},
                      {"scopes", Json::array({"plugin:enroll"})},
                      {"createdAt", now},
                      {"expiresAt", "2030-01-08T12:00:00.000+00:00"},
                      {"lastUsedAt", now},
                      {"activeSessionCount", 1},
                      {"registrations", Json::array({registration})}};
        COMPARE_JSON(listedTokens()[0], expected);
        m_host->restart();
        expected["activeSessionCount"] = 0;
        expected["registrations"][0]["online"] = false;
        COMPARE_JSON(listedTokens()[0], expected);
    }

    void aTokenHasNoExpiryByDefault()
    {
        const Instance::Token lasting = m_host->newDeveloperToken();
        m_host->advance(24h * 4000);
        QCOMPARE(m_plugin->enrol(lasting.plaintext).status, 201);
    }

    void aMissingUnknownOrWrongKindOfTokenGetsTheOne401()
    {
        for (const QByteArray& token :
             {QByteArray(), QByteArray(64, '0'), m_host->adminToken(), m_host->newAgentToken().plaintext})
            VERIFY_UNAUTHENTICATED(m_plugin->enrol(token), 401);
    }

    void aTokenOpensNoSession()
    {
        m_plugin->enrol(m_token.plaintext);
        m_plugin->secret = m_token.plaintext;
        VERIFY_UNAUTHENTICATED(m_plugin->openSession(), 401);
    }

    void withDeveloperModeOffEnrolmentGets403WithTheReason()
    {
        m_host->setDeveloperMode(false);
        const HttpResponse response = m_plugin->enrol(m_token.plaintext);
        QCOMPARE(response.status, 403);
        COMPARE_JSON(response.json()["details"], {{"reason", "developer_mode_disabled"}});
    }

    void aBadIdIsReportedOnlyToAValidToken()
    {
        m_plugin->id = "Bad";
        VERIFY_UNAUTHENTICATED(m_plugin->enrol("wrong"), 401);
        QVERIFY(m_plugin->enrol(m_token.plaintext).json()["details"].contains("pluginId"));
    }

    void aRegisteredIdGets409AndKeepsItsSecret()
    {
        m_plugin->enrol(m_token.plaintext);
        const HttpResponse again = m_plugin->enrol(m_token.plaintext);
        QCOMPARE(again.status, 409);
        QCOMPARE(again.text("code"), "PLUGIN_ALREADY_REGISTERED");
        QCOMPARE(m_plugin->openSession().status, 201);
    }

    void expiryStopsEnrolmentAndNewSessionsButNotAnOpenSocket()
    {
        m_plugin->enrol(m_token.plaintext);
        m_host->advance(24h * 7 - 1ms);
        m_plugin->connect();
        m_host->advance(1ms);
        VERIFY_UNAUTHENTICATED(m_plugin->openSession(), 401);
        VERIFY_UNAUTHENTICATED(ScriptedPlugin(*m_host, "org.example.late").enrol(m_token.plaintext), 401);
        QVERIFY(m_plugin->socket->drain().isEmpty());
        QCOMPARE(m_plugin->enrol(m_host->newDeveloperToken().plaintext).status, 201);
    }

    void revokingATokenCutsOffItsPluginsAndNoOthers()
    {
        m_plugin->enrol(m_token.plaintext);
        m_plugin->connect();
        ScriptedPlugin other(*m_host, "org.example.other");
        other.enrolAndConnect();

        COMPARE_JSON(revokeToken(), {{"success", true}, {"terminatedSessions", 1}});
        QCOMPARE(m_plugin->socket->closeCode(), 4003);
        QVERIFY(other.socket->drain().isEmpty());
        m_host->restart();
        VERIFY_UNAUTHENTICATED(m_plugin->openSession(), 401);
        VERIFY_UNAUTHENTICATED(m_plugin->enrol(m_token.plaintext), 401);
        QVERIFY(listedTokens()[0]["registrations"][0].contains("revokedAt"));
        COMPARE_JSON(revokeToken()["error"]["code"], "already_revoked");
    }

    void aSecretFromPairingDoesNotDependOnTheTokenItReplaced()
    {
        m_plugin->enrol(m_token.plaintext);
        m_plugin->askToPair();
        m_host->answer(true);
        m_plugin->redeem();
        revokeToken();
        deleteToken();
        m_host->restart();
        QCOMPARE(m_plugin->openSession().status, 201);
    }

    void onlyARevokedTokenCanBeDeletedAndItsRegistrationsGoWithIt()
    {
        m_plugin->enrol(m_token.plaintext);
        COMPARE_JSON(deleteToken()["error"]["code"], "not_revoked");
        revokeToken();
        COMPARE_JSON(deleteToken(), {{"success", true}});
        COMPARE_JSON(deleteToken()["error"]["code"], "not_found");
        for (int run = 0; run < 2; ++run) {
            QVERIFY(listedTokens().empty());
            QVERIFY(
                m_host->onHost([](Host& host) { return host.plugins().overview().registrations.isEmpty(); }));
            m_host->restart();
        }
    }

    void onlyTheAdminTokenRevokesARegistration()
    {
        m_plugin->enrol(m_token.plaintext);
        m_plugin->connect();
        const QByteArray path = "/api/plugins/registration/" + m_plugin->id;
        for (const QByteArray& token : {QByteArray(), m_plugin->sessionToken, m_token.plaintext})
            VERIFY_UNAUTHENTICATED(m_plugin->call({"DELETE", path, {}, bearer(token)}), 401);

        QCOMPARE(m_host->admin("DELETE", path).status, 204);
        QCOMPARE(m_plugin->socket->closeCode(), 4003);
        m_host->restart();
        VERIFY_UNAUTHENTICATED(m_plugin->openSession(), 401);
        QCOMPARE(m_plugin->enrol(m_token.plaintext).status, 201);
        QCOMPARE(m_host->admin("DELETE", "/api/plugins/registration/org.example.unknown").status, 204);
    }

    void enrolmentSharesOneBucket()
    {
        for (int i = 0; i < 5; ++i) {
            QCOMPARE(ScriptedPlugin(*m_host, "org.example.p" + QByteArray::number(i)).enrol("wrong").status,
                     401);
        }
        QCOMPARE(m_plugin->enrol(m_token.plaintext).status, 429);
        m_host->advance(30s);
        QCOMPARE(m_plugin->enrol(m_token.plaintext).status, 201);
    }
};

QD_SUITE(EnrolmentTest);

} // namespace qd::test

#include "EnrolmentTest.moc"
