#include "tests/runner/Suite.h"

namespace qd::test {

class PairingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TestHost> m_host;
    std::unique_ptr<ScriptedPlugin> m_plugin;

    void getApproval(ScriptedPlugin& plugin)
    {
        require(plugin.askToPair().status == 201, "ask to pair");
        m_host->answer(true);
    }

    PairingQuestion question() { return std::get<PairingQuestion>(m_host->awaitQuestion().subject); }

private slots:
    void init()
    {
        m_host = std::make_unique<TestHost>();
        m_plugin = std::make_unique<ScriptedPlugin>(*m_host);
        m_host->setDeveloperMode(true);
    }

    void anApprovedRequestIsRedeemedForASecretThatOpensSessions()
    {
        const HttpResponse created = m_plugin->askToPair();
        COMPARE_JSON(created.json(), {{"requestId", m_plugin->requestId},
                                      {"expiresAt", "2030-01-01T12:02:00.000+00:00"},
                                      {"pollIntervalSeconds", 1}});
        QCOMPARE(m_plugin->pairingStatus(), "pending");
        m_host->answer(true);
        QCOMPARE(m_plugin->pairingStatus(), "approved");
        const HttpResponse redeemed = m_plugin->redeem();
        QCOMPARE(redeemed.status, 201);
        QCOMPARE(redeemed.text("pluginId"), m_plugin->id);
        VERIFY_CONTAINS(m_plugin->secret, QRegularExpression("^[0-9a-f]{64}$"));
        QCOMPARE(m_plugin->openSession().status, 201);
    }

    void aPairedSecretHasNoExpiryAndSurvivesARestart()
    {
        getApproval(*m_plugin);
        m_plugin->redeem();
        m_host->advance(24h * 4000);
        m_host->restart();
        QCOMPARE(m_plugin->openSession().status, 201);
    }

    void withDeveloperModeOffARequestGets403WithTheReason()
    {
        m_host->setDeveloperMode(false);
        const HttpResponse response = m_plugin->askToPair();
        QCOMPARE(response.status, 403);
        COMPARE_JSON(response.json(), {{"code", "UNAUTHENTICATED"},
                                       {"message", "Authentication failed."},
                                       {"details", {{"reason", "developer_mode_disabled"}}},
                                       {"retryable", false}});
        QVERIFY(m_host->questions().isEmpty());
    }

    void aMalformedRequestGets400_data()
    {
        QTest::addColumn<Json>("changes");
        QTest::newRow("no name") << Json{{"displayName", nullptr}};
        QTest::newRow("one segment") << Json{{"pluginId", "studio"}};
        QTest::newRow("capitals") << Json{{"pluginId", "org.Example"}};
        QTest::newRow("trailing newline") << Json{{"pluginId", "org.example\n"}};
        QTest::newRow("long id") << Json{{"pluginId", "org." + std::string(125, 'a')}};
        QTest::newRow("plain method") << Json{{"codeChallengeMethod", "plain"}};
        QTest::newRow("short challenge") << Json{{"codeChallenge", std::string(42, 'a')}};
        QTest::newRow("number in a string") << Json{{"client", {{"processId", "7"}}}};
        QTest::newRow("too deep") << Json{
            {"extra", Json::parse(std::string(32, '[') + std::string(32, ']'))}};
    }

    void aMalformedRequestGets400()
    {
        QFETCH(Json, changes);
        const HttpResponse response = m_plugin->askToPair(changes);
        QCOMPARE(response.status, 400);
        QCOMPARE(response.text("code"), "INVALID_PAYLOAD");
    }

    void aSecondLiveRequestForAnIdGets429AndNeverReplacesTheFirst()
    {
        m_plugin->askToPair();
        const HttpResponse second = m_plugin->askToPair({{"displayName", "Impostor"}});
        QCOMPARE(second.status, 429);
        QCOMPARE(second.headers["retry-after"], "1");
        QCOMPARE(m_host->questions().size(), 1);
        QCOMPARE(question().displayName, "Studio");
        m_host->answer(true);
        QCOMPARE(m_plugin->askToPair().status, 429);
    }

    void theGlobalCapGets429WithRetryAfter()
    {
        for (int i = 0; i < 5; ++i) {
            QCOMPARE(ScriptedPlugin(*m_host, "org.example.p" + QByteArray::number(i)).askToPair().status,
                     201);
        }
        const HttpResponse response = m_plugin->askToPair();
        QCOMPARE(response.status, 429);
        QCOMPARE(response.headers["retry-after"], "1");
        m_host->answer(false);
        QCOMPARE(m_plugin->askToPair().status, 201);
    }

    void aDeniedRequestIsRejectedAndBlocksNothing()
    {
        m_plugin->askToPair();
        m_host->answer(false);
        QCOMPARE(m_plugin->pairingStatus(), "rejected");
        VERIFY_UNAUTHENTICATED(m_plugin->redeem(), 401);
        QCOMPARE(m_plugin->askToPair().status, 201);
    }

    void withNoWindowARequestIsRejected()
    {
        const TestHost headless(TestHost::headless());
        headless.setDeveloperMode(true);
        ScriptedPlugin plugin(headless);
        for (int i = 0; i < 100; ++i)
            QCOMPARE(plugin.askToPair().status, 201);
        QCOMPARE(plugin.pairingStatus(), "rejected");
    }

    void anUnknownIdPollsAsExpiredNever404()
    {
        const HttpResponse response = m_plugin->call({"GET", "/api/plugins/pairing/made-up"});
        QCOMPARE(response.status, 200);
        COMPARE_JSON(response.json(),
                     {{"status", "expired"}, {"expiresAt", "2030-01-01T12:00:00.000+00:00"}});
    }

    void aRequestExpiresAfterTwoMinutesApprovedOrNot()
    {
        getApproval(*m_plugin);
        ScriptedPlugin unanswered(*m_host, "org.example.other");
        unanswered.askToPair();
        m_host->advance(119'999ms);
        QCOMPARE(m_plugin->pairingStatus(), "approved");
        m_host->advance(1ms);
        QCOMPARE(m_plugin->pairingStatus(), "expired");
        QCOMPARE(unanswered.pairingStatus(), "expired");
        QVERIFY(m_host->questions().isEmpty());
        VERIFY_UNAUTHENTICATED(m_plugin->redeem(), 401);
    }

    void anUnapprovedRequestCannotBeRedeemed()
    {
        m_plugin->askToPair();
        VERIFY_UNAUTHENTICATED(m_plugin->redeem(), 401);
        QCOMPARE(m_plugin->pairingStatus(), "pending");
    }

    void aWrongVerifierDoesNotConsumeTheRequestButRedemptionDoes()
    {
        getApproval(*m_plugin);
        const QString right = std::exchange(m_plugin->verifier, "wrong");
        VERIFY_UNAUTHENTICATED(m_plugin->redeem(), 401);
        m_plugin->verifier = right;
        QCOMPARE(m_plugin->redeem().status, 201);
        VERIFY_UNAUTHENTICATED(m_plugin->redeem(), 401);
        QCOMPARE(m_plugin->pairingStatus(), "expired");
    }

    void turningDeveloperModeOffInvalidatesApprovalsAndPrompts()
    {
        getApproval(*m_plugin);
        ScriptedPlugin(*m_host, "org.example.other").askToPair();
        m_host->setDeveloperMode(false);
        QVERIFY(m_host->questions().isEmpty());
        VERIFY_UNAUTHENTICATED(m_plugin->redeem(), 401);
        m_host->setDeveloperMode(true);
        VERIFY_UNAUTHENTICATED(m_plugin->redeem(), 401);
    }

    void aRestartDiscardsRequests()
    {
        getApproval(*m_plugin);
        m_host->restart();
        QCOMPARE(m_plugin->pairingStatus(), "expired");
        VERIFY_UNAUTHENTICATED(m_plugin->redeem(), 401);
    }

    void aReplacementIsAskedAsSuchAndRotatesOnlyAtRedemption()
    {
        m_plugin->enrolAndConnect();
        ScriptedPlugin forgetful(*m_host);
        forgetful.askToPair();
        QVERIFY(question().replacesCredential);
        m_host->answer(true);
        m_plugin->connect(); // An approval alone leaves the old secret working.

        QCOMPARE(forgetful.redeem().status, 201);
        QCOMPARE(m_plugin->socket->closeCode(), 4003);
        VERIFY_UNAUTHENTICATED(m_plugin->call(m_plugin->upgradeRequest()), 401);
        m_host->restart();
        VERIFY_UNAUTHENTICATED(m_plugin->openSession(), 401);
        QCOMPARE(forgetful.openSession().status, 201);
    }

    void aPlainApprovalDoesNotReplaceARegistrationMadeSince()
    {
        m_plugin->askToPair();
        QVERIFY(!question().replacesCredential);
        m_host->answer(true);
        ScriptedPlugin enrolled(*m_host);
        enrolled.enrolAndOpenSession();
        VERIFY_UNAUTHENTICATED(m_plugin->redeem(), 401);
        QCOMPARE(m_plugin->pairingStatus(), "rejected");
        QCOMPARE(enrolled.openSession().status, 201);
    }

    void aRotationThatCannotBeSavedKeepsTheOldSecret()
    {
        m_plugin->enrolAndOpenSession();
        getApproval(*m_plugin);
        m_host->breakTable("plugin_registrations");
        QCOMPARE(m_plugin->redeem().text("code"), "INTERNAL_ERROR");
        QCOMPARE(m_plugin->pairingStatus(), "rejected");
        QCOMPARE(m_plugin->openSession().status, 201);
    }

    void theQuestionCarriesTidiedClaimsAndTheVerifiedListener()
    {
        m_plugin->askToPair(
            {{"displayName", " Stu\ndio" + std::string(200, '!')}, {"client", {{"sdkVersion", "3.1"}}}});
        QCOMPARE(question().displayName, "Studio" + QString(94, '!'));
        QCOMPARE(question().sdkVersion, "3.1");
        QVERIFY(question().cameOnPublicListener);
        m_host->answer(false);
        fetch(m_host->privatePort(), m_plugin->pairingRequest());
        QVERIFY(!question().cameOnPublicListener);
    }

    void theRealOwnerOfTheConnectionIsVerifiedAndLiesAreFlagged()
    {
        const QString self = QCoreApplication::applicationFilePath();
        m_plugin->askToPair(
            {{"client", {{"executablePath", self}, {"processId", QCoreApplication::applicationPid()}}}});
        QVERIFY(question().owner.value().isSameUser);
        QVERIFY(question().warnings.isEmpty());
        m_host->answer(false);

        m_plugin->askToPair({{"client", {{"executablePath", "/usr/bin/obs"}, {"processId", 1}}}});
        QCOMPARE(question().owner.value().executable, self);
        QCOMPARE(question().owner.value().processId, QCoreApplication::applicationPid());
        QCOMPARE(question().warnings.size(), 2);
    }

    void creationAndRedemptionAreRateLimitedSeparately()
    {
        getApproval(*m_plugin);
        for (int i = 0; i < 5; ++i)
            QCOMPARE(m_plugin->askToPair({{"pluginId", "bad"}}).status, 400);
        ScriptedPlugin other(*m_host, "org.example.other");
        QCOMPARE(other.askToPair().headers["retry-after"], "30");
        QCOMPARE(m_plugin->redeem().status, 201);

        for (int i = 0; i < 5; ++i)
            QCOMPARE(m_plugin->redeem().status, 401);
        m_host->advance(29s);
        QCOMPARE(m_plugin->redeem().status, 429);
        QCOMPARE(m_plugin->pairingStatus(), "expired"); // Polling is never throttled.
        m_host->advance(1s);
        QCOMPARE(other.askToPair().status, 201);
    }
};

QD_SUITE(PairingTest);

} // namespace qd::test

#include "PairingTest.moc"
