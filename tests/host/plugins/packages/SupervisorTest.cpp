#include "host/plugins/supervisor/OutputReader.h"
#include "host/plugins/supervisor/RestartBudget.h"
#include "tests/runner/Suite.h"
#include "tests/support/DeckParts.h"
#include "tests/support/PackageRig.h"

namespace qd::test {

class SupervisorTest : public QObject {
    Q_OBJECT

    using State = InstalledPlugin::State;

    /// In steps that let the plugin answer each ping.
    static bool stayConnected(PackageRig& rig, Duration duration)
    {
        for (; duration > 0s; duration -= 20s) {
            const qsizetype pings = rig.traces.events().count("pinged");
            rig.advance(20s);
            if (!waitUntil([&] { return rig.traces.events().count("pinged") > pings; }))
                return false;
        }
        return true;
    }

    static bool leave(PackageRig& rig)
    {
        return rig.awaitReady(1) && rig.run({actionBlock(Package::usualId, "leave")}).isEmpty() &&
               waitUntil([&] { return rig.plugin().why.english().contains("connects again"); });
    }

private slots:
    void eachLaunchGetsTheDocumentedEnvironment()
    {
        HostOptions options = TestHost::headless();
        options.userEnvironment.insert("USERS_OWN", "kept = as it is");
        options.userEnvironment.insert("MACRO_DECK_PLUGIN_ENROLLMENT_TOKEN", "inherited");
        options.userEnvironment.insert("ASPNETCORE_URLS", "http://0.0.0.0:80");
        // On Windows the plugin finds Qt by the PATH.
        const char* hostsOwn = isWindows ? "USERNAME" : "PATH";
        options.userEnvironment.remove(hostsOwn);
        PackageRig rig(options);
        const QStringList arguments{"two words", "\"quoted\" $HOME", "Grüße", ""};
        QCOMPARE(rig.install(Package("1.0.0", arguments)), "");
        const Json first = rig.traces.launch();
        COMPARE_JSON(first["arguments"], arguments);
        COMPARE_JSON(first["folder"], QDir(rig.traces.folder + "/versions/1.0.0").canonicalPath());

        const auto setting = [](const Json& launch, const std::string& name) {
            return launch["environment"].value("MACRO_DECK_PLUGIN_" + name, QString());
        };
        COMPARE_JSON(first["environment"]["USERS_OWN"], "kept = as it is");
        QVERIFY(!first["environment"].contains(hostsOwn));
        VERIFY_CONTAINS(first["environment"]["ASPNETCORE_URLS"].get<QString>(), "http://127.0.0.1:");
        QCOMPARE(setting(first, "ENROLLMENT_TOKEN"), "");
        QCOMPARE(setting(first, "MODE"), "Managed");
        QCOMPARE(setting(first, "ID"), Package::usualId);
        QCOMPARE(setting(first, "HOST_URL"), QString("http://127.0.0.1:%1").arg(rig.publicPort()));
        QCOMPARE(setting(first, "DATA_DIRECTORY"), rig.traces.folder + "/data");
        QCOMPARE(setting(first, "HOST_PROCESS_ID").toLongLong(), QCoreApplication::applicationPid());
        VERIFY_CONTAINS(setting(first, "HOST_STARTED_AT"),
                        QRegularExpression(R"(^[\d-]{10}T[\d:]{8}\.\d{7}\+00:00$)"));
        VERIFY_CONTAINS(rig.log(), "Starting with the secret");
        QVERIFY(!rig.log().contains(setting(first, "SECRET")));

        QCOMPARE(rig.manage("POST", "/restart").status, 200);
        for (const char* name : {"SECRET", "INSTANCE_ID", "LAUNCH_ID"})
            QVERIFY2(setting(rig.traces.launch(), name) != setting(first, name), name);
    }

    void crashesBackOffUntilTheBudgetIsSpent()
    {
        PackageRig rig;
        QCOMPARE(rig.install(Package()), "");
        QList<Notice> notices;
        rig.onHost([&](Host& host) {
            connect(&host, &Host::notice, &host, [&](const Notice& notice) { notices << notice; });
        });
        rig.traces.setModes("crash");
        killProcess(rig.traces.pid());
        // The first restart comes at once, and so does the one free retry.
        for (const auto& [launches, longestDelay] : {std::pair{3, 1s}, {4, 2s}, {5, 4s}}) {
            QVERIFY(rig.awaitState(State::Backoff));
            QCOMPARE(rig.traces.launches(), launches);
            rig.advance(longestDelay);
        }
        QVERIFY(rig.awaitState(State::Failed));
        rig.advance(1h);
        QCOMPARE(rig.traces.launches(), 6);
        VERIFY_CONTAINS(rig.log(),
                        isWindows ? "host: It exited with code 9" : "host: It was ended by signal 9");
        VERIFY_CONTAINS(rig.plugin().why.english(), "It exited with code 3. It has failed 5 times");
        QCOMPARE(notices.size(), 1);

        rig.traces.setModes("");
        QCOMPARE(rig.manage("POST", "/restart").text("state"), "running");
    }

    void oneThatHangsAtEveryStartIsGivenUpOnAndCanStillBeManaged()
    {
        PackageRig rig;
        QCOMPARE(rig.install(Package()), "");
        rig.traces.setModes("never-connect");
        killProcess(rig.traces.pid());
        QVERIFY(waitUntil([&] {
            rig.advance(2s);
            return rig.plugin().state == State::Failed;
        }));
        VERIFY_CONTAINS(rig.plugin().why.english(), "within 30 seconds");
        const int launches = rig.traces.launches();
        rig.advance(1h);
        QCOMPARE(rig.traces.launches(), launches);

        QCOMPARE(rig.run({counting("n")}), "");
        const Json step = actionBlock(Package::usualId, "any");
        QCOMPARE(rig.agent.upsert(keyRunning({step})).refusal, "");
        QCOMPARE(rig.manage("PUT", "/enabled", {{"enabled", false}}).text("state"), "disabled");
    }

    void rareFailuresNeverSpendTheBudget()
    {
        RestartBudget budget;
        for (int i = 0; i < 20; ++i)
            QVERIFY(budget.countFailure(Instant(i * 3min)).value_or(1h) <= 30s);
    }

    void twoConnectedMinutesMakeUpForEarlierFailures()
    {
        PackageRig rig;
        QCOMPARE(rig.install(Package("1.0.0", {"healthy"})), "");
        killProcess(rig.traces.pid());
        QVERIFY(rig.awaitReady(2));
        QVERIFY(stayConnected(rig, 2min));
        QVERIFY(rig.traces.events().filter("probed").isEmpty());
        killProcess(rig.traces.pid());
        QVERIFY(rig.awaitReady(3));
        killProcess(rig.traces.pid());
        QVERIFY(rig.awaitState(State::Backoff));
    }

    void aPassedProbeCountsAsRunningOnceItIsInstalled()
    {
        PackageRig rig;
        QCOMPARE(rig.install(Package().with({{"health", {{"path", "/up now"}}}})), "");
        rig.traces.setModes("healthy never-connect");
        killProcess(rig.traces.pid());
        QVERIFY(rig.traces.awaitLaunches(2));
        rig.advance(2s);
        QVERIFY(rig.awaitState(State::Running));
        VERIFY_CONTAINS(rig.plugin().why.english(), "has yet to connect");
        QVERIFY(waitUntil([&] { return rig.traces.events().contains("probed /up%20now"); }));
    }

    void failedProbesRestartItOnlyOnceItCannotResume()
    {
        PackageRig rig;
        QCOMPARE(rig.install(Package().with({{"health", {{"intervalSeconds", 5}}}})), "");
        QVERIFY(leave(rig));
        rig.advance(60s);
        QCOMPARE(rig.plugin().state, State::Running);
        rig.advance(7s);
        QVERIFY(rig.awaitReady(2));
        VERIFY_CONTAINS(rig.log(), "does not answer its health checks");
    }

    void aHealthyProcessThatStaysWithoutASessionIsRestarted()
    {
        PackageRig rig;
        QCOMPARE(rig.install(Package("1.0.0", {"healthy"})), "");
        QVERIFY(leave(rig));
        for (int probes = 1; probes <= 5; ++probes) {
            rig.advance(15s);
            QVERIFY(waitUntil([&] { return rig.traces.events().filter("probed").size() == probes; }));
        }
        QCOMPARE(rig.traces.launches(), 1);
        rig.advance(15s);
        QVERIFY(rig.awaitReady(2));
        VERIFY_CONTAINS(rig.log(), "without a connection for 90 seconds");
    }

    void aHungProcessIsKilledAndReplaced()
    {
        PackageRig rig;
        QCOMPARE(rig.install(Package("1.0.0", {"healthy"})), "");
        const int hung = rig.traces.pid();
        freezeProcess(hung);
        rig.advance(61s);
        QVERIFY(waitUntil([&] { return !rig.plugin().why.isEmpty(); }));
        rig.advance(100s);
        QVERIFY(rig.awaitReady(2));
        QVERIFY(!isProcessAlive(hung));
    }

    void aStopIsAGoodbyeAndThen4004()
    {
        PackageRig rig;
        QCOMPARE(rig.install(Package()), "");
        QCOMPARE(rig.manage("PUT", "/enabled", {{"enabled", false}}).text("state"), "disabled");
        QCOMPARE(rig.traces.events(), (QStringList{"launched", "goodbye", "closed 4004"}));
        VERIFY_CONTAINS(rig.log(), "Stopped. It exited with code 0.");
        VERIFY_CONTAINS(rig.manage("POST", "/restart").text("error"), "turned off");
        QCOMPARE(rig.manage("PUT", "/enabled", {{"enabled", true}}).text("state"), "running");
    }

    void oneWithoutASocketIsAskedToExitBySigtermOrCtrlC()
    {
        PackageRig rig;
        QCOMPARE(rig.install(Package()), "");
        QVERIFY(leave(rig));
        // The clock stands still, so its time never runs out.
        QCOMPARE(rig.manage("PUT", "/enabled", {{"enabled", false}}).text("state"), "disabled");
        VERIFY_CONTAINS(rig.log(), "Stopped. It exited with code 5.");
    }

    void oneThatWillNotStopGetsItsTimeAndIsThenKilled()
    {
        PackageRig rig;
        QCOMPARE(
            rig.install(
                Package("1.0.0", {"deaf", "child"}).with({{"shutdown", {{"gracefulTimeoutSeconds", 20}}}})),
            "");
        rig.onHost(
            [](Host& host) { host.installed().setEnabled(Package::usualId, false, [](const Result<>&) {}); });
        QVERIFY(rig.awaitState(State::Stopping));
        rig.advance(20s - 1ms);
        QVERIFY(!rig.log().contains("did not exit"));
        rig.advance(1ms);
        QVERIFY(rig.awaitState(State::Disabled));
        VERIFY_CONTAINS(rig.log(), "did not exit within 20 s");
        QVERIFY(!isProcessAlive(rig.traces.pid()));
        QVERIFY(!isProcessAlive(rig.traces.pid("childPid")));
    }

    void itsChildrenEndWhenItExits()
    {
        PackageRig rig;
        QCOMPARE(rig.install(Package()), "");
        rig.traces.setModes("child");
        QCOMPARE(rig.manage("POST", "/restart").status, 200);
        rig.traces.setModes("");
        const int child = rig.traces.pid("childPid");
        QVERIFY(isProcessAlive(child));
        killProcess(rig.traces.pid());
        QVERIFY(rig.awaitReady(3));
        QVERIFY(!isProcessAlive(child));
    }

    void aFloodOfOutputIsCountedRatherThanKept()
    {
        PackageRig rig;
        QCOMPARE(rig.install(Package("1.0.0", {"flood"})), "");
        QVERIFY(rig.awaitReady(1));
        QVERIFY(waitUntil([&] { return rig.log().contains("Chatter"); }));
        QVERIFY(rig.log().count("Chatter") <= OutputReader::lineBurst);
        rig.advance(1s);
        VERIFY_CONTAINS(rig.log(), "Lines left out");
        QCOMPARE(rig.plugin().state, State::Running);
    }

    void oneThatPrintsTooFastHasToWait()
    {
        PackageRig rig;
        QCOMPARE(rig.install(Package("1.0.0", {"flood"})), "");
        QVERIFY(rig.awaitReady(1));
        QVERIFY(waitUntil([&] { return rig.log().contains("Chatter"); }));
        QVERIFY(stayConnected(rig, 40s));
        const qint64 printed = rig.traces.events().filter("flooded").last().section(' ', 1).toLongLong();
        QVERIFY2(printed < 1024 * 1024, qPrintable(QString::number(printed)));
    }
};

QD_SUITE(SupervisorTest);

} // namespace qd::test

#include "SupervisorTest.moc"
