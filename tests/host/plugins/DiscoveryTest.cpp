#include "tests/runner/Suite.h"

namespace qd::test {

/// The descriptor, and the gate in front of every plugin route.
class DiscoveryTest : public QObject {
    Q_OBJECT

    static Json descriptorOf(const TestHost& host)
    {
        return fetch(host.publicPort(), {"GET", "/api/plugins/protocol"}).json();
    }

    static QList<HttpRequest> allNineRoutes(const TestHost& host, const ScriptedPlugin& plugin)
    {
        return {{"GET", "/api/plugins/protocol"},
                plugin.pairingRequest(),
                {"GET", "/api/plugins/pairing/x"},
                {"POST", "/api/plugins/pairing/x/redemption", {{"codeVerifier", "v"}}},
                {"POST", "/api/plugins/registration", {{"pluginId", "a.b"}, {"displayName", "A"}}},
                plugin.sessionRequest(),
                plugin.upgradeRequest(),
                {"DELETE", "/api/plugins/sessions/" + plugin.sessionId, {}, bearer(plugin.sessionToken)},
                {"DELETE", "/api/plugins/registration/" + plugin.id, {}, bearer(host.adminToken())}};
    }

private slots:
    void theDescriptorNeedsNoCredentialAndHasAllThatTheSdkRequires()
    {
        const TestHost host;
        Json descriptor = descriptorOf(host);
        COMPARE_JSON(descriptor["supportedVersions"], {1, 2, 3});
        QCOMPARE(descriptor["capabilityKinds"].size(), 17);
        QCOMPARE(descriptor["limits"].size(), 25);
        QVERIFY(std::ranges::all_of(
            descriptor["limits"], [](const Json& limit) { return limit.is_number_integer() && limit > 0; }));
        COMPARE_JSON(descriptor["limits"]["maxMessageBytes"], 262'144);
        COMPARE_JSON(descriptor["limits"]["maxSessionsPerPlugin"], 1);
        COMPARE_JSON(descriptor["timeouts"], {{"handshake", "00:00:10"},
                                              {"defaultRequest", "00:00:30"},
                                              {"capabilityInvoke", "00:00:30"},
                                              {"assetUpload", "00:01:00"},
                                              {"keepAliveInterval", "00:00:20"},
                                              {"keepAliveTimeout", "00:01:00"},
                                              {"sessionResumeWindow", "00:01:00"},
                                              {"gracefulClose", "00:00:05"}});
    }

    void developerModeIsOffByDefaultReportedLiveAndKept()
    {
        TestHost host;
        Json expected = descriptorOf(host);
        COMPARE_JSON(expected["pairing"], {{"supported", true},
                                           {"requestLifetimeSeconds", 120},
                                           {"pollIntervalSeconds", 1},
                                           {"developerModeEnabled", false}});
        COMPARE_JSON(expected["enrollment"], {{"developerModeEnabled", false}});
        host.setDeveloperMode(true);
        expected["pairing"]["developerModeEnabled"] = expected["enrollment"]["developerModeEnabled"] = true;
        COMPARE_JSON(descriptorOf(host), expected);
        host.restart();
        COMPARE_JSON(descriptorOf(host), expected);
    }

    void everyRouteIsServedOnEveryListener()
    {
        HostOptions options = TestHost::withWindow();
        options.listen.sdkPort = freePort();
        const TestHost host(options);
        for (const quint16 port : {host.publicPort(), host.privatePort(), options.listen.sdkPort}) {
            ScriptedPlugin plugin(host, "org.example.p" + QByteArray::number(port));
            plugin.enrolAndOpenSession();
            QList<HttpRequest> routes = allNineRoutes(host, plugin);
            routes.move(5, 7); // A new session would end the one that the next two use.
            QList<int> statuses;
            for (const HttpRequest& request : std::as_const(routes))
                statuses << fetch(port, request).status;
            QCOMPARE(statuses, (QList{200, 201, 200, 401, 401, 101, 204, 201, 204}));
        }
    }

    void browserShapedAndReboundCallersGet403Everywhere_data()
    {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<QByteArray>("value");
        const QList<std::pair<QByteArray, QByteArray>> marks{{"Origin", "https://site.example"},
                                                             {"origin", "null"},
                                                             {"Sec-Fetch-Site", "cross-site"},
                                                             {"Sec-Fetch-Site", "Same-Site"},
                                                             {"Host", "site.example"},
                                                             {"Host", "localhost.site.example:80"},
                                                             {"Host", "127.0.0.1:80@site.example"}};
        for (const auto& [name, value] : marks)
            QTest::newRow(name + ' ' + value) << name << value;
    }

    void browserShapedAndReboundCallersGet403Everywhere()
    {
        QFETCH(QByteArray, name);
        QFETCH(QByteArray, value);
        HostOptions options = TestHost::withWindow();
        options.listen.sdkPort = freePort();
        const TestHost host(options);
        ScriptedPlugin plugin(host);
        plugin.enrolAndOpenSession();
        for (const quint16 port : {host.publicPort(), host.privatePort(), options.listen.sdkPort}) {
            for (HttpRequest request : allNineRoutes(host, plugin)) {
                request.headers[name] = value;
                VERIFY_UNAUTHENTICATED(fetch(port, request), 403);
            }
        }
        QCOMPARE(plugin.openSession().status, 201); // None of that counted as a failed attempt.
    }

    void localCallersPassUnderAnyLocalName()
    {
        const TestHost host;
        const QList<Headers> harmless{
            {{"Host", "LOCALHOST"}},        {{"Host", "[::1]:8193"}}, {{"Host", "[::1]"}},
            {{"Host", "127.0.0.2:1"}},      {{"Origin", ""}},         {{"Sec-Fetch-Site", "none"}},
            {{"User-Agent", "Mozilla/5.0"}}};
        for (const Headers& headers : harmless)
            QCOMPARE(fetch(host.publicPort(), {"GET", "/api/plugins/protocol", {}, headers}).status, 200);
    }
};

QD_SUITE(DiscoveryTest);

} // namespace qd::test

#include "DiscoveryTest.moc"
