#include "tests/runner/Suite.h"
#include "tests/support/linux/SoundServer.h"

namespace qd::test {

class SoundTest : public QObject {
    Q_OBJECT

    struct Studio : Rig {
        explicit Studio(const SoundServer& server) : Rig(optionsFor(server)) { show(); }

        static HostOptions optionsFor(const SoundServer& server)
        {
            HostOptions options = withWindow();
            options.userEnvironment.insert("PULSE_SERVER", server.address());
            return options;
        }

        QString key(const QString& action, const Json& arguments = Json::object())
        {
            return add(keyRunning({doing("system." + action, arguments)}));
        }

        QString step(const QString& action, const Json& arguments = Json::object())
        {
            return run({doing("system." + action, arguments)});
        }

        Json audio(const QString& name) const { return variable("system.audio." + name); }

        bool lights(const QString& id, bool isLit = true)
        {
            return waitUntil([&] {
                const KeyView view = shown(id);
                return view.face.isLit == isLit && view.problem.isEmpty();
            });
        }

        bool dims(const QString& id, const QString& reason)
        {
            return waitUntil([&] {
                const KeyView view = shown(id);
                return view.face.isUnavailable && !view.face.isLit && view.problem.english().contains(reason);
            });
        }
    };

    /// Each channel's, such as "50% 25%".
    static QString percentsIn(const QString& text)
    {
        QStringList percents;
        for (const auto& match : QRegularExpression("\\d+%").globalMatch(text))
            percents << match.captured();
        return percents.join(' ');
    }

    static QString volumeOf(const SoundServer& server, const char* sink)
    {
        return percentsIn(server.pactl({"get-sink-volume", sink}));
    }

    static bool isMuted(const SoundServer& server, const char* sink)
    {
        return server.pactl({"get-sink-mute", sink}) == "Mute: yes";
    }

    static qsizetype connectionsTo(const SoundServer& server)
    {
        return server.pactl({"list", "clients"}).count("application.name = \"Quarterdeck\"");
    }

    static QStringList choicesOf(const Rig& rig, const char* action, const char* argument)
    {
        Json listed = rig.agent.call("list_choices", {{"plugin", "system"}, {"action", action}}).value;
        QStringList values;
        for (const Json& choice : listed["arguments"][argument])
            values << choice["value"].get<QString>();
        return values;
    }

private slots:
    void everyDeviceActionReachesItsDeviceAndItsVariable()
    {
        SoundServer server;
        server.start();
        Studio rig(server);
        struct Case {
            const char* action;
            Json arguments;
            QString question;
            const char* answer;
            const char* variable;
            Json value;
        };
        const QList<Case> cases{
            {"set_volume", {{"percent", 40}}, "get-sink-volume speakers", " 40%", "volume", 40},
            {"volume_up", {{"step", 7}}, "get-sink-volume speakers", " 47%", "device.speakers.volume", 47},
            {"volume_down", Json::object(), "get-sink-volume speakers", " 42%", "volume", 42},
            {"set_muted", {{"muted", true}}, "get-sink-mute speakers", "yes", "muted", true},
            {"toggle_mute", Json::object(), "get-sink-mute speakers", "no", "muted", false},
            {"set_device_volume",
             {{"device", "headset 7.1"}, {"percent", 12}},
             "get-sink-volume headset",
             " 12%",
             "device.Headset 7.1.volume",
             12},
            {"toggle_device_mute",
             {{"device", "headset"}},
             "get-sink-mute headset",
             "yes",
             "device.Headset 7.1.muted",
             true},
            {"set_output_device",
             {{"device", "Headset 7.1"}},
             "get-default-sink",
             "headset",
             "output_device",
             "Headset 7.1"},
            {"set_input_volume", {{"percent", 66}}, "get-source-volume mic", " 66%", "input.volume", 66},
            {"set_input_muted", {{"muted", "true"}}, "get-source-mute mic", "yes", "input.muted", true},
            {"toggle_input_mute", Json::object(), "get-source-mute mic", "no", "input.muted", false},
            {"set_input_device_volume",
             {{"device", "Headset Mic"}, {"percent", 33}},
             "get-source-volume headmic",
             " 33%",
             "input_device.headmic.volume",
             33},
            {"toggle_input_device_mute",
             {{"device", "Headset Mic"}},
             "get-source-mute headmic",
             "yes",
             "input_device.Headset Mic.muted",
             true},
            {"set_input_device",
             {{"device", "headmic"}},
             "get-default-source",
             "headmic",
             "input_device",
             "Headset Mic"},
        };
        for (const Case& each : cases) {
            QCOMPARE(rig.step(each.action, each.arguments), "");
            COMPARE_JSON(rig.audio(each.variable), each.value);
            VERIFY_CONTAINS(server.pactl(each.question.split(' ')), each.answer);
        }
        for (const char* nonsense : {"default", "device.volume", "device..volume", "app.", "input.loud", ""})
            COMPARE_JSON(rig.audio(nonsense), nullptr);
    }

    void keysFollowChangesMadeElsewhere()
    {
        SoundServer server;
        server.start();
        Studio rig(server);
        const QString mute = rig.key("toggle_mute");
        const QString unmute = rig.key("set_input_muted", {{"muted", "false"}});
        const QString byName = rig.key("set_output_device", {{"device", "HEADSET 7.1"}});
        const QString byId = rig.key("set_output_device", {{"device", "headset"}});
        QVERIFY(rig.lights(unmute) && rig.lights(mute, false) && rig.lights(byName, false));

        server.pactl({"set-sink-mute", "speakers", "1"});
        server.pactl({"set-source-mute", "mic", "1"});
        QVERIFY(rig.lights(mute) && rig.lights(unmute, false));
        server.pactl({"set-default-sink", "headset"});
        QVERIFY(rig.lights(byName) && rig.lights(byId) && rig.lights(mute, false));
    }

    void balanceIsKeptEvenThroughSilenceAndABoostIsLeftAlone()
    {
        SoundServer server;
        server.start();
        Studio rig(server);
        server.pactl({"set-sink-volume", "speakers", "80%", "40%"});
        rig.step("set_volume", {{"percent", 0}});
        QCOMPARE(volumeOf(server, "speakers"), "0% 0%");
        rig.step("set_volume", {{"percent", 96}});
        QCOMPARE(volumeOf(server, "speakers"), "96% 48%");
        rig.step("volume_up");
        QCOMPARE(volumeOf(server, "speakers"), "100% 50%");

        server.pactl({"set-sink-volume", "speakers", "130%"});
        QCOMPARE(rig.step("volume_up"), "");
        QCOMPARE(volumeOf(server, "speakers"), "130% 130%");
        rig.step("volume_down");
        COMPARE_JSON(rig.audio("volume"), 125);
    }

    void pressesThatPileUpEachCount()
    {
        SoundServer server;
        server.start();
        Studio rig(server);
        const QString down = rig.key("volume_down", {{"step", 3}});
        const QString mute = rig.key("toggle_mute");
        QCOMPARE(rig.step("set_volume", {{"percent", 50}}), "");
        server.freeze(true);
        std::vector<std::unique_ptr<HttpClient>> presses;
        for (const QString& id : {down, mute, down, mute, down, mute, down})
            presses.push_back(rig.beginPress(id));
        rig.settle();
        server.freeze(false);
        for (const auto& press : presses)
            QCOMPARE(press->response().status, 200);
        QCOMPARE(volumeOf(server, "speakers"), "38% 38%");
        QVERIFY(isMuted(server, "speakers"));
    }

    void anApplicationIsAllItsStreams()
    {
        SoundServer server;
        server.start();
        Studio rig(server);
        const QString mute = rig.key("toggle_app_mute", {{"app", "Firefox.exe"}});
        QVERIFY(rig.dims(mute, "\"Firefox.exe\" is not playing sound"));
        std::array<Process, 3> players;
        server.play(players[0], "firefox");
        server.play(players[1], "mpv");
        server.play(players[2], "firefox");
        QVERIFY(rig.lights(mute, false));
        const auto streams = [&](const char* label) {
            return server.pactl({"list", "sink-inputs"}).split('\n').filter(label).join(' ').simplified();
        };

        QCOMPARE(rig.step("set_app_volume", {{"app", "firefox"}, {"percent", 30}}), "");
        QCOMPARE(percentsIn(streams("Volume:")), "30% 30% 100% 100% 30% 30%");
        QCOMPARE(choicesOf(rig, "set_app_volume", "app"), (QStringList{"firefox", "mpv"}));
        COMPARE_JSON(rig.audio("app.firefox.volume"), 30);

        server.pactl(
            {"set-sink-input-mute", server.pactl({"list", "short", "sink-inputs"}).section('\t', 0, 0), "1"});
        QCOMPARE(rig.press(mute).status, 200);
        QCOMPARE(streams("Mute:"), "Mute: yes Mute: no Mute: yes");
        QVERIFY(rig.lights(mute));
        QCOMPARE(rig.step("set_app_muted", {{"app", "firefox"}, {"muted", false}}), "");
        QCOMPARE(streams("Mute:"), "Mute: no Mute: no Mute: no");
    }

    void aKeyClosesTheMicrophoneThatItOpenedThoughTheDefaultHasChanged()
    {
        SoundServer server;
        server.start();
        Studio rig(server);
        const auto muting = [](const char* isMuted) {
            return doing("system.set_input_muted", {{"muted", isMuted}});
        };
        const QString key = rig.add(keyWith(
            {onGesture("SHORT_PRESS", {muting("false")}), onGesture("LONG_PRESS", {muting("true")})}));
        QCOMPARE(rig.step("set_input_device", {{"device", "Desk Mic"}}), "");
        const QString first = server.pactl({"get-default-source"});
        QCOMPARE(rig.press(key).status, 200);
        QCOMPARE(rig.step("set_input_device", {{"device", "Headset Mic"}}), "");
        QCOMPARE(
            rig.admin("POST", "/api/widgets/" + key.toUtf8() + "/press", {{"gesture", "GESTURE_LONG_PRESS"}})
                .status,
            200);
        QCOMPARE(server.pactl({"get-source-mute", first}), "Mute: yes");
        QCOMPARE(server.pactl({"get-source-mute", "@DEFAULT_SOURCE@"}), "Mute: yes");
    }

    void aMonitorIsNoMicrophone()
    {
        SoundServer server;
        server.start();
        Studio rig(server);
        QCOMPARE(choicesOf(rig, "set_input_device", "device"), (QStringList{"Desk Mic", "Headset Mic"}));
        server.pactl({"set-default-source", "speakers.monitor"});
        QVERIFY(rig.dims(rig.key("toggle_input_mute"), "no default microphone"));
        VERIFY_CONTAINS(rig.step("toggle_input_device_mute", {{"device", "Desk Mik"}}),
                        "is missing. The nearest valid choice is \"Desk Mic\"");
    }

    void aRepluggedDeviceIsFoundUnderItsNewId()
    {
        SoundServer server;
        server.start();
        server.plug("usb1", "Speakers (USB Audio)");
        Studio rig(server);
        const QString byName = rig.key("toggle_device_mute", {{"device", "Speakers (USB Audio)"}});
        const QString byId = rig.key("toggle_device_mute", {{"device", "usb1"}});
        QCOMPARE(rig.press(byId).status, 200);
        QVERIFY(rig.lights(byName));

        server.unplug("usb1");
        QVERIFY(rig.dims(byName, "is missing") && rig.dims(byId, "is missing"));
        VERIFY_CONTAINS(rig.press(byName).text("error"), "is missing");
        QVERIFY(!isMuted(server, "speakers"));

        server.plug("usb2", "Speakers (2- USB Audio)");
        QVERIFY(rig.lights(byName, false) && rig.lights(byId, false));
        QCOMPARE(rig.press(byName).status, 200);
        QVERIFY(isMuted(server, "usb2") && rig.lights(byId));
    }

    void anImportKeepsAndNamesTheKeysOfDevicesThatAreNotHere()
    {
        SoundServer server;
        server.start();
        Rig rig(Studio::optionsFor(server));
        Json keys = Json::array();
        for (const char* device : {"Desk Speakers", "Studio Monitors"}) {
            keys.push_back(merged(keyRunning({doing("system.toggle_device_mute", {{"device", device}})}),
                                  {{"id", device}, {"col", keys.size()}, {"w", 1}, {"h", 1}}));
        }
        const Json page{{"id", "guest"}, {"widgets", keys}};
        const QString path = writeFile(rig.scratchFile("page.json"), QByteArray::fromStdString(page.dump()));
        const Json notes = rig.admin("POST", "/api/import", {{"path", path}}).json()["notes"];
        QCOMPARE(notes.size(), 1);
        VERIFY_CONTAINS(notes[0].get<QString>(), "\"Studio Monitors\" is missing");
        COMPARE_JSON(rig.savedWidget("Studio Monitors"), keys[1]);
    }

    void oneOfTwinsNeverStandsInForTheOther()
    {
        SoundServer server;
        server.start();
        server.plug("left", "Monitor");
        server.plug("right", "Monitor");
        Studio rig(server);
        QCOMPARE(choicesOf(rig, "set_output_device", "device"),
                 (QStringList{"Desk Speakers", "Headset 7.1", "left", "right"}));
        const QString byName = rig.key("toggle_device_mute", {{"device", "Monitor"}});
        QVERIFY(rig.dims(byName, "Choose one by its id: left, right."));
        VERIFY_CONTAINS(rig.press(byName).text("error"), "Several devices are called \"Monitor\"");
        QCOMPARE(rig.step("set_output_device", {{"device", "right"}}), "");
        COMPARE_JSON(rig.audio("output_device"), "right");

        server.unplug("left");
        VERIFY_CONTAINS(rig.step("toggle_device_mute", {{"device", "left"}}), "is missing");
        QVERIFY(!isMuted(server, "right"));
    }

    void aServerThatStartsLateOrRestartsIsFoundUnaided()
    {
        SoundServer server;
        Studio rig(server);
        const QString id = rig.key("toggle_mute");
        for (const bool isSetMuted : {true, false}) {
            QVERIFY(rig.dims(id, "cannot be reached"));
            VERIFY_CONTAINS(rig.press(id).text("error"), "cannot be reached");
            server.start();
            server.pactl({"set-sink-mute", "speakers", isSetMuted ? "1" : "0"});
            QVERIFY(rig.lights(id, isSetMuted)); // Each look lets a frame pass.
            server.kill();
        }
    }

    void aHungServerFailsAPressInTimeAndNeverActsOnIt()
    {
        SoundServer server;
        server.start();
        Studio rig(server);
        const QString id = rig.key("toggle_mute");
        QCOMPARE(rig.step("set_muted", {{"muted", false}}), "");
        server.freeze(true);
        const auto press = rig.beginPress(id);
        rig.advance(3s);
        VERIFY_CONTAINS(press->response().text("error"), "does not answer");
        QVERIFY(rig.dims(id, "does not answer"));
        VERIFY_CONTAINS(rig.press(id).text("error"), "does not answer");
        COMPARE_JSON(rig.audio("volume"), nullptr);

        server.freeze(false);
        QVERIFY(rig.lights(id, false));
        QVERIFY(!isMuted(server, "speakers"));

        server.freeze(true);
        const auto unanswered = rig.beginPress(id);
        rig.settle();
        rig.restart(); // Quitting does not wait for it.
    }

    void itIsConnectedOnlyWhileOfUse()
    {
        SoundServer server;
        server.start();
        Studio rig(server);
        rig.variable("system.cpu.usage");
        QCOMPARE(connectionsTo(server), 0);
        COMPARE_JSON(rig.audio("volume"), 100);
        QCOMPARE(connectionsTo(server), 1);
        rig.advance(30s);
        QVERIFY(waitUntil([&] { return connectionsTo(server) == 0; }));

        server.pactl({"set-sink-volume", "speakers", "20%"});
        COMPARE_JSON(rig.audio("volume"), 20);
        const QString id = rig.key("toggle_mute");
        rig.advance(1h);
        server.pactl({"set-sink-mute", "speakers", "1"});
        QVERIFY(rig.lights(id));
    }
};

QD_SUITE(SoundTest);

} // namespace qd::test

#include "SoundTest.moc"
