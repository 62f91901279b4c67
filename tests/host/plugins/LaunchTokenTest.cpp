#include "tests/runner/Suite.h"

namespace qd::test {

class LaunchTokenTest : public QObject {
    Q_OBJECT

    static ScriptedPlugin launch(TestHost& host)
    {
        ScriptedPlugin plugin(host);
        plugin.secret =
            host.onHost([&](Host& inside) { return inside.plugins().auth().launchTokens.mint(plugin.id); });
        return plugin;
    }

private slots:
    void itIsNeverGatedByDeveloperMode()
    {
        TestHost host;
        ScriptedPlugin plugin = launch(host);
        plugin.connect();
        host.setDeveloperMode(true);
        host.setDeveloperMode(false);
        QVERIFY(plugin.socket->drain().isEmpty());
    }

    void itLastsTwoMinutesWhileUnused()
    {
        TestHost host;
        ScriptedPlugin plugin = launch(host);
        host.advance(2min);
        VERIFY_UNAUTHENTICATED(plugin.openSession(), 401);
    }

    void onceAcquiredItsExpiryStopsMattering()
    {
        TestHost host;
        ScriptedPlugin plugin = launch(host);
        host.advance(2min - 1ms);
        QCOMPARE(plugin.openSession().status, 201);
        host.advance(72h);
        QCOMPARE(plugin.openSession().status, 201);
    }

    void itIsSpentWhileItsSessionIsConnected()
    {
        TestHost host;
        ScriptedPlugin plugin = launch(host);
        plugin.connect();
        VERIFY_UNAUTHENTICATED(plugin.openSession(), 401);
        plugin.socket.reset();
        host.settle();
        QCOMPARE(plugin.openSession().status, 201);
    }

    void itIsForOnePluginAndOneLaunch()
    {
        TestHost host;
        ScriptedPlugin earlier = launch(host);
        ScriptedPlugin later = launch(host);
        VERIFY_UNAUTHENTICATED(earlier.openSession(), 401);
        ScriptedPlugin other(host, "org.example.other");
        other.secret = later.secret;
        VERIFY_UNAUTHENTICATED(other.openSession(), 401);
        host.onHost([&](Host& inside) { inside.plugins().auth().launchTokens.discard(later.id); });
        VERIFY_UNAUTHENTICATED(later.openSession(), 401);
    }

    void itLivesInMemoryOnly()
    {
        TestHost host;
        ScriptedPlugin plugin = launch(host);
        QCOMPARE(plugin.openSession().status, 201);
        host.restart();
        VERIFY_UNAUTHENTICATED(plugin.openSession(), 401);
    }

    void wrongGuessesDoNotLockItOut()
    {
        TestHost host;
        ScriptedPlugin plugin = launch(host);
        ScriptedPlugin guesser(host);
        guesser.secret = "guess";
        for (int i = 0; i < 5; ++i)
            guesser.openSession();
        QCOMPARE(plugin.openSession().status, 201);
        QCOMPARE(guesser.openSession().status, 429);
    }

    void aManagedIdCannotBePairedEnrolledOrUsedWithAStoredSecret()
    {
        TestHost host;
        ScriptedPlugin developed(host);
        developed.enrolAndOpenSession();
        launch(host);
        VERIFY_UNAUTHENTICATED(developed.openSession(), 401);
        QCOMPARE(developed.askToPair().text("code"), "PLUGIN_ALREADY_REGISTERED");
        host.admin("DELETE", "/api/plugins/registration/" + developed.id);
        QCOMPARE(developed.enrol(host.newDeveloperToken().plaintext).status, 409);
    }
};

QD_SUITE(LaunchTokenTest);

} // namespace qd::test

#include "LaunchTokenTest.moc"
