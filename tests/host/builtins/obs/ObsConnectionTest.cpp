#include "host/builtins/obs/ObsConnection.h"
#include "tests/host/builtins/obs/ObsRig.h"
#include "tests/support/Program.h"
#include "tests/support/ScriptedObs.h"

namespace qd::test {

class ObsConnectionTest : public QObject {
    Q_OBJECT

    static bool reports(ObsRig& rig, const QString& problem)
    {
        return waitUntil([&] {
            return rig.onHost([](Host& host) { return host.workbench().obs().problem(); })
                .english()
                .contains(problem);
        });
    }

    /// Once whatever the host had begun has reached OBS, and the answer has come back.
    static int connectionsOf(ObsRig& rig, const ScriptedObs& obs)
    {
        for (int i = 0; i < 10; ++i)
            rig.settle();
        return obs.connections;
    }

private slots:
    void untilItIsSetUpKeysSayWhereToDoThat()
    {
        ObsRig rig;
        const QString id = rig.addKey("start_recording");
        QVERIFY(rig.dims(id, "Setup > Connections"));
        QCOMPARE(rig.press(id).status, 503);
        COMPARE_JSON(rig.variable("obs.connected"), false);
        COMPARE_JSON(rig.variable("obs.recording"), nullptr);
        ScriptedObs obs;
        rig.setUp(obs.address());
        QVERIFY(rig.lights(id, false));
    }

    void onlyWhatWantsObsConnectsToIt_data()
    {
        QTest::addColumn<QString>("wanting");
        for (const char* wanting : {"key", "variable", "flow", "automation", "press"})
            QTest::newRow(wanting) << wanting;
    }

    void onlyWhatWantsObsConnectsToIt()
    {
        QFETCH(QString, wanting);
        ScriptedObs obs;
        ObsRig rig;
        rig.setUp(obs.address());
        rig.restart();
        const QString id = rig.addKey("save_replay");
        rig.advance(1h);
        QCOMPARE(connectionsOf(rig, obs), 1);
        if (wanting == "key") {
            rig.show();
        } else if (wanting == "variable") {
            rig.automate({automation("a", whenChanged({"obs.scene"}), {})});
        } else if (wanting == "flow") {
            rig.add(keyWith({onEvent("obs", "scene_changed", Json::object(), {})}));
        } else if (wanting == "automation") {
            rig.automate({automation("a", ObsRig::onObs("connected"), {})});
        } else {
            rig.press(id);
        }
        QVERIFY(waitUntil([&] { return obs.connections == 2; }));
    }

    void aListenerConnectsAtStart()
    {
        ScriptedObs obs;
        ObsRig rig;
        rig.setUp(obs.address());
        rig.logEvents();
        rig.restart();
        QVERIFY(rig.becomes("vars.log", "up "));
    }

    void obsStartsLateCrashesAndComesBackWithoutFalseAlarms()
    {
        ScriptedObs obs;
        obs.stop();
        ObsRig rig;
        rig.logEvents();
        const QString id = rig.addKey("set_scene", {{"scene", "Live"}});
        rig.setUp(obs.address());
        QVERIFY(rig.dims(id, "the connection was refused"));
        QCOMPARE(rig.press(id).status, 503);
        obs.start();
        QVERIFY(rig.lights(id));
        obs.stop();
        QVERIFY(rig.dims(id, "OBS"));
        obs.program = "Pause";
        obs.running = {"Stream"};
        obs.inputs.first().isMuted = true;
        obs.start();
        QVERIFY(rig.lights(id, false));
        COMPARE_JSON(rig.variable("obs.streaming"), true);
        QVERIFY(rig.becomes("vars.log", "up down up "));
    }

    void aVariableThatIsTheSameAfterAReconnectHasNotChanged()
    {
        ScriptedObs obs;
        ObsRig rig;
        rig.automate(
            {automation("a", whenChanged({"obs.scene", "obs.input.Mic.muted"}), {counting("changes")})});
        rig.setUp(obs.address());
        obs.stop();
        QVERIFY(reports(rig, "closed the connection"));
        obs.start();
        QCOMPARE(rig.act("set_scene", {{"scene", "Pause"}}), "");
        QVERIFY(rig.becomes("obs.scene", "Pause"));
        rig.settle();
        COMPARE_JSON(rig.variable("vars.changes"), 1);
    }

    void retriesBackOffAndEndWhenNobodyWantsObs()
    {
        ScriptedObs obs;
        obs.isReady = false;
        ObsRig rig;
        rig.logEvents();
        VERIFY_CONTAINS(rig.setUp(obs.address()).value("why", QString()), "still loading");
        for (const Duration rest : {500ms, 1000ms, 2000ms, 4000ms, 4000ms}) {
            const int before = obs.connections;
            rig.advance(rest - 1ms);
            rig.variable("obs.scene");
            QCOMPARE(connectionsOf(rig, obs), before);
            rig.advance(1ms);
            QVERIFY(waitUntil([&] { return obs.connections == before + 1 && !obs.isConnected(); }));
        }
        rig.automate({});
        const int before = obs.connections;
        rig.advance(1h);
        QCOMPARE(connectionsOf(rig, obs), before);
    }

    void aWrongPasswordIsNotHammeredAndARightOneTakesEffectAtOnce()
    {
        ScriptedObs obs;
        obs.password = "Sesam öffne dich";
        ObsRig rig;
        const QString id = rig.addKey("set_scene", {{"scene", "Live"}});
        VERIFY_CONTAINS(rig.setUp(obs.address()).value("why", QString()), "wants a password");
        const Json status = rig.setUp(obs.address(), "wrong");
        QVERIFY(rig.dims(id, "refused the password"));
        const int before = obs.connections;
        VERIFY_CONTAINS(rig.press(id).text("error"), "refused the password");
        rig.advance(ObsConnection::restAfterWrongPassword - 2s);
        QCOMPARE(connectionsOf(rig, obs), before);
        rig.admin("PUT", "/api/secrets/" + status["passwordId"].get<QString>().toUtf8(),
                  {{"value", obs.password}});
        QVERIFY(waitUntil([&] { return obs.connections == before + 1; }));
        QVERIFY(rig.lights(id));
        QVERIFY(!rig.storedBytes().contains(obs.password.toUtf8()));
    }

    void thePasswordGoesOnlyToItsAddressAndIsReadOnlyOnDemand()
    {
        ScriptedObs obs;
        ScriptedObs other;
        other.password = obs.password = "secret";
        ObsRig rig;
        COMPARE_JSON(rig.setUp(obs.address(), "secret")["connected"], true);
        VERIFY_CONTAINS(rig.setUp(other.address()).value("why", QString()), "wants a password");
        COMPARE_JSON(rig.setUp(obs.address())["connected"], true);

        rig.restart([&] { rig.loseMasterKey(); });
        VERIFY_CONTAINS(rig.act("stop_recording"), "the key to your secrets");
        obs.password.clear();
        QCOMPARE(rig.act("stop_recording"), "");

        QCOMPARE(rig.admin("DELETE", "/api/obs").status, 204);
        QVERIFY(waitUntil([&] { return !obs.isConnected(); }));
        rig.restart();
        COMPARE_JSON(rig.admin("GET", "/api/secrets").json()["secrets"], Json::array());
        VERIFY_CONTAINS(rig.act("stop_recording"), "not set up");
    }

    void aFrozenObsFailsEveryWaitingPressInOneTimeLimit()
    {
        ScriptedObs obs;
        ObsRig rig;
        rig.setUp(obs.address());
        const QString id = rig.addKey("toggle_recording");
        const QString other = rig.addKey("toggle_streaming");
        obs.answers = false;
        const std::array presses{rig.beginPress(id), rig.beginPress(other)};
        rig.advance(ObsLink::patience);
        for (const auto& press : presses)
            VERIFY_CONTAINS(press->response().text("error"), "does not answer");
        obs.answers = true;
        QVERIFY(rig.lights(id, false));
        QVERIFY(obs.running.isEmpty());
    }

    void aDeadNetworkIsNoticedWithoutAPress()
    {
        ScriptedObs obs;
        FakeClock clock;
        bool isIdentified = false;
        Text loss;
        ObsLink link(clock, {.identified = [&] { isIdentified = true; },
                             .lost = [&](const ObsTrouble& trouble) { loss = trouble.cause; }});
        link.open(ObsAddress::parse(obs.address()).value());
        QVERIFY(waitUntil([&] { return isIdentified; }));
        link.watchPulse();
        obs.answers = false;
        clock.advance(ObsLink::pulsePeriod + ObsLink::patience);
        VERIFY_CONTAINS(loss.english(), "does not answer");
    }

    void eachMessageIsAcknowledgedSoThatObsDoesNotHoldBackTheNext()
    {
        ScriptedObs obs;
        ObsRig rig;
        rig.setUp(obs.address());
        QVERIFY(waitUntil([&] { return obs.pongs == 2 + obs.batches; }));
    }

    void whatIsNotObsWebsocket5IsNamed()
    {
        ScriptedObs obs;
        obs.greets = false;
        ObsRig rig;
        const auto connectAnew = [&] {
            const int before = obs.connections;
            auto call = std::make_unique<HttpClient>(rig.privatePort());
            call->send({"PUT", "/api/obs", {{"address", obs.address()}}, bearer(rig.adminToken())});
            require(waitUntil([&] { return obs.connections > before; }), "connect");
            return call;
        };
        auto call = connectAnew();
        rig.advance(ObsLink::patience);
        VERIFY_CONTAINS(call->response().text("why"), "too old");
        for (const auto& [text, why] :
             {std::pair<QString, QString>("{\"update-type\": \"Heartbeat\"}", "version 28"),
              {"no JSON", "does not speak"},
              {QString(ObsLink::maxMessageBytes + 1, ' '), "more than"}}) {
            call = connectAnew();
            obs.sendText(text);
            VERIFY_CONTAINS(call->response().text("why"), why);
        }
        VERIFY_CONTAINS(rig.setUp(QString("127.0.0.1:%1").arg(rig.publicPort())).value("why", QString()),
                        "cannot be reached");
    }

    void aSessionThatWasEndedInObsComesBackOnlyForAPress()
    {
        ScriptedObs obs;
        ObsRig rig;
        rig.setUp(obs.address());
        const QString id = rig.addKey("set_scene", {{"scene", "Live"}});
        obs.closeWith(4011);
        QVERIFY(rig.dims(id, "ended in OBS"));
        rig.advance(1h);
        QCOMPARE(connectionsOf(rig, obs), 1);
        QCOMPARE(rig.press(id).status, 200);
    }

    void anAddressIsAHostAndAPortAndNothingElse()
    {
        QCOMPARE(ObsAddress::parse(" Studio-PC ")->toString(), "studio-pc:4455");
        QCOMPARE(ObsAddress::parse("[::1]:80")->toString(), "[::1]:80");
        for (const char* text :
             {"", ":4455", "a:0", "a:65536", "a:b", "a b", "ws://a:1", "me@a", "a/b", "a?b", "::1"})
            QVERIFY2(!ObsAddress::parse(text), text);
    }

    void theCommandLineSetsItUp()
    {
        ScriptedObs obs;
        Program program;
        program.start();
        VERIFY_CONTAINS(program.command({"obs", "status"}).output, "obs connect");
        QCOMPARE(program.command({"obs", "connect", "a/b"}).exitCode, 1);
        VERIFY_CONTAINS(program.command({"obs", "connect", obs.address()}).output, "State:    connected");
        VERIFY_CONTAINS(program.command({"obs", "status"}).output,
                        "secret set " + program.admin("GET", "/api/obs").text("passwordId"));
        QCOMPARE(program.command({"obs", "forget"}).exitCode, 0);
        QVERIFY(waitUntil([&] { return !obs.isConnected(); }));
    }
};

QD_SUITE(ObsConnectionTest);

} // namespace qd::test

#include "ObsConnectionTest.moc"
