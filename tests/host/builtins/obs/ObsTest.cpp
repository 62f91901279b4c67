#include "host/builtins/obs/ObsFader.h"
#include "host/builtins/obs/ObsMirror.h"
#include "tests/host/builtins/obs/ObsRig.h"
#include "tests/support/ScriptedObs.h"

namespace qd::test {

class ObsTest : public QObject {
    Q_OBJECT

private slots:
    void eachToggleLightsItsKeyWhoeverThrowsIt_data()
    {
        QTest::addColumn<QString>("action");
        QTest::addColumn<Json>("arguments");
        QTest::addColumn<QString>("undoing");
        QTest::addColumn<Json>("data");
        const auto row = [](const char* action, const Json& arguments, const char* undoing,
                            const Json& data) {
            QTest::newRow(action) << action << arguments << undoing << data;
        };
        const Json none = Json::object();
        row("set_scene", {{"scene", "Pause"}}, "SetCurrentProgramScene", {{"sceneName", "Live"}});
        row("toggle_studio_mode", none, "SetStudioModeEnabled", {{"studioModeEnabled", false}});
        row("toggle_recording", none, "StopRecord", none);
        row("toggle_streaming", none, "StopStream", none);
        row("toggle_virtual_camera", none, "StopVirtualCam", none);
        row("toggle_mute", {{"input", "Mic"}}, "ToggleInputMute", {{"inputName", "Mic"}});
        row("set_mute", {{"input", "Mic"}, {"muted", "true"}}, "ToggleInputMute", {{"inputName", "Mic"}});
        row("toggle_source", {{"scene", "Live"}, {"source", "Logo"}}, "SetSceneItemEnabled",
            {{"sceneName", "Extras"}, {"sceneItemId", 1}, {"sceneItemEnabled", false}});
    }

    void eachToggleLightsItsKeyWhoeverThrowsIt()
    {
        QFETCH(QString, action);
        QFETCH(Json, arguments);
        QFETCH(QString, undoing);
        QFETCH(Json, data);
        ScriptedObs obs;
        obs.items.last().isEnabled = false;
        ObsRig rig;
        rig.setUp(obs.address());
        const QString id = rig.addKey(qPrintable(action), arguments);
        QVERIFY(rig.lights(id, false));
        QCOMPARE(rig.press(id).status, 200);
        QVERIFY(rig.lights(id));
        obs.perform(undoing, data);
        QVERIFY(rig.lights(id, false));
    }

    void studioModeHasAPreviewAndATransition()
    {
        ScriptedObs obs;
        ObsRig rig;
        rig.setUp(obs.address());
        VERIFY_CONTAINS(rig.act("transition"), "not in studio mode");
        QCOMPARE(rig.act("toggle_studio_mode"), "");
        QVERIFY(rig.becomes("obs.preview_scene", "Live"));
        const QString id = rig.addKey("set_preview_scene", {{"scene", "Pause"}});
        QCOMPARE(rig.press(id).status, 200);
        QVERIFY(rig.lights(id));
        COMPARE_JSON(rig.variable("obs.scene"), "Live");
        QCOMPARE(rig.act("transition"), "");
        QVERIFY(rig.becomes("obs.scene", "Pause"));
        QCOMPARE(rig.act("toggle_studio_mode"), "");
        QVERIFY(rig.becomes("obs.preview_scene", ""));
    }

    void outputsRaiseOneEventAStepAndStartingTwiceIsNoFailure()
    {
        ScriptedObs obs;
        ObsRig rig;
        rig.logEvents();
        rig.setUp(obs.address());
        VERIFY_CONTAINS(rig.act("toggle_recording_pause"), "not recording");
        VERIFY_CONTAINS(rig.act("save_replay"), "replay buffer is not running");
        obs.perform("StartReplayBuffer");
        for (const char* action : {"start_recording", "start_recording", "toggle_recording_pause"})
            QCOMPARE(rig.act(action), "");
        QVERIFY(rig.becomes("obs.record_paused", true));
        COMPARE_JSON(rig.variable("obs.recording"), true);
        for (const char* action :
             {"toggle_recording_pause", "stop_recording", "stop_recording", "save_replay", "start_streaming"})
            QCOMPARE(rig.act(action), "");
        obs.raise("StreamStateChanged",
                  {{"outputState", "OBS_WEBSOCKET_OUTPUT_RECONNECTING"}, {"outputActive", false}});
        QCOMPARE(rig.act("set_mute", {{"input", "Mic"}, {"muted", true}}), "");
        QCOMPARE(rig.act("stop_streaming"), "");
        QCOMPARE(rig.act("set_scene", {{"scene", "Pause"}}), "");
        QVERIFY(rig.becomes("vars.log", "up record-started record-paused record-resumed record-stopped "
                                        "stream-started Mic-true stream-stopped Pause "));
    }

    void theTimesTickWithoutAskingObsAndStandStillInAPause()
    {
        ScriptedObs obs;
        obs.running = {"Record", "Stream"};
        obs.milliseconds = 3'599'000;
        ObsRig rig;
        rig.setUp(obs.address());
        const QString id = rig.add(keyShowing("{{obs.record_time}} {{obs.stream_time}}"));
        const int batches = obs.batches;
        QCOMPARE(rig.shown(id).face.look.label, "00:59:59 00:59:59");
        rig.advance(2s);
        QCOMPARE(rig.shown(id).face.look.label, "01:00:01 01:00:01");
        obs.perform("ToggleRecordPause");
        QVERIFY(rig.becomes("obs.record_paused", true));
        rig.advance(5s);
        QCOMPARE(rig.shown(id).face.look.label, "01:00:01 01:00:06");
        QCOMPARE(obs.batches, batches);
        obs.perform("StopRecord");
        QVERIFY(rig.becomes("obs.record_time", "00:00:00"));
    }

    void aPercentIsThePlaceOfObsFader()
    {
        for (const auto& [percent, decibels] : {std::pair(10.0, -70.83), {25, -44.23}, {50, -18.74}})
            QVERIFY(std::abs(20 * std::log10(obsFader::gainAt(percent)) - decibels) < 0.01);
        for (int tenths = 0; tenths <= 1000; ++tenths) {
            QCOMPARE(obsFader::percentFor(static_cast<float>(obsFader::gainAt(tenths / 10.0))),
                     tenths / 10.0);
        }
        QCOMPARE(obsFader::gainAt(0), 0);
        QCOMPARE(obsFader::percentFor(20), 100);
    }

    void aDraggedSliderSendsOnlyItsNewestValueAndFollowsObs()
    {
        ScriptedObs obs;
        ObsRig rig;
        rig.setUp(obs.address());
        const QString id = rig.addFader("Mic");
        obs.requests.clear();
        rig.onHost([&](Host& host) {
            for (int value = 0; value <= 60; ++value)
                host.engine().keys.slide(host.editor().deck().findWidget(id)->widget, value);
        });
        QVERIFY(rig.shows(id, [](const KeyView& key) { return key.face.slider->value == 60; }));
        QCOMPARE(std::ranges::count(obs.requests, Json("SetInputVolume"),
                                    [](const Json& each) { return each["requestType"]; }),
                 2);
        obs.perform("SetInputVolume", {{"inputName", "Mic"}, {"inputVolumeMul", 0}});
        QVERIFY(rig.shows(id, [](const KeyView& key) { return key.face.slider->value == 0; }));
    }

    void choicesAreLiveAndNamesMayHoldAnything()
    {
        const QString scene = "Szene 1.5 – 日本語";
        const QString input = "Mic/Aux 2.muted 🎤";
        ScriptedObs obs;
        ObsRig rig;
        const auto choices = [&](const char* action, const char* argument,
                                 const Json& others = Json::object()) {
            const auto listed = std::make_shared<std::optional<QStringList>>();
            rig.onHost([&](Host& host) {
                host.catalogue().provider(u"obs")->choices(
                    {action, argument, others}, [listed](const auto& found) {
                        listed->emplace();
                        for (const Choice& choice : found.value_or(QList<Choice>{{found ? "" : "failed"}}))
                            **listed << choice.value;
                    });
            });
            waitUntil([&] { return rig.onHost([&](Host&) { return listed->has_value(); }); });
            return listed->value().join('|');
        };
        QCOMPARE(choices("set_scene", "scene"), "failed");
        rig.setUp(obs.address());
        obs.scenes << scene;
        obs.inputs.append({input, true});
        obs.items.append({scene, 7, input, false});
        obs.raise("SceneItemCreated");
        QVERIFY(rig.becomes("obs.source." + scene + '.' + input + ".visible", false));
        QCOMPARE(choices("set_scene", "scene"), "Live|Pause|" + scene);
        QCOMPARE(choices("set_volume", "input"), "Mic|" + input);
        QCOMPARE(choices("toggle_source", "source", {{"scene", "Live"}}), "Extras|Logo|Camera");

        for (const QString& id : {rig.addKey("toggle_source", {{"scene", scene}, {"source", input}}),
                                  rig.addKey("toggle_mute", {{"input", input}})}) {
            QCOMPARE(rig.press(id).status, 200);
            QVERIFY(rig.lights(id));
        }
        const QString listing = rig.admin("GET", "/api/variables").body;
        VERIFY_CONTAINS(listing, "obs.input." + input + ".volume");
        QVERIFY(!listing.contains("obs.input.Camera"));
    }

    void aNameThatObsLacksDimsTheKeyUntilItIsThere()
    {
        ScriptedObs obs;
        ObsRig rig;
        rig.setUp(obs.address());
        const auto warningFor = [&](const char* scene) {
            return rig.agent.upsert(keyRunning({doing("obs.set_scene", {{"scene", scene}})}))
                .value.value("warning", QString());
        };
        QCOMPARE(warningFor("Pause"), "");
        QCOMPARE(warningFor("Paus"), "OBS has no scene \"Paus\". The nearest valid choice is \"Pause\".");
        QVERIFY(rig.dims(rig.addKey("toggle_mute", {{"input", "Camera"}}), "no input \"Camera\" with sound"));
        QVERIFY(rig.dims(rig.addKey("toggle_source", {{"scene", "Live"}, {"source", "Logos"}}),
                         "choice is \"Logo\""));
        const QString id = rig.addKey("set_scene", {{"scene", "Lives"}});
        QVERIFY(rig.dims(id, "choice is \"Live\""));
        VERIFY_CONTAINS(rig.press(id).text("error"), "choice is \"Live\"");
        obs.scenes << "Lives";
        obs.raise("SceneCreated");
        QVERIFY(rig.lights(id, false));
    }

    void aSourceThatMovedWithoutAnEventIsFoundAgain()
    {
        ScriptedObs obs;
        ObsRig rig;
        rig.setUp(obs.address());
        obs.items.last() = {"Live", 3, "Logo", false};
        VERIFY_CONTAINS(rig.act("toggle_source", {{"scene", "Live"}, {"source", "Logo"}}), "code 600");
        QVERIFY(rig.becomes("obs.source.Live.Logo.visible", false));
        QCOMPARE(rig.press("actor").status, 200);
    }

    void nothingIsAskedWhileTheSceneCollectionChanges()
    {
        ScriptedObs obs;
        ObsRig rig;
        rig.setUp(obs.address());
        const int batches = obs.batches;
        obs.raise("CurrentSceneCollectionChanging");
        obs.raise("SceneRemoved");
        VERIFY_CONTAINS(rig.act("toggle_recording"), "loading its scenes");
        QCOMPARE(obs.batches, batches);
        obs.scenes = QStringList{obs.program = "Other"};
        obs.raise("CurrentSceneCollectionChanged");
        QVERIFY(rig.becomes("obs.scene", "Other"));
    }

    void aChangeDuringASurveyIsNotLost()
    {
        ScriptedObs obs;
        obs.beforeAnswering = [&](const Json& requests) {
            if (requests[0]["requestType"] == "GetInputMute")
                obs.perform("SetCurrentProgramScene", {{"sceneName", "Pause"}});
        };
        ObsRig rig;
        rig.setUp(obs.address());
        COMPARE_JSON(rig.variable("obs.scene"), "Pause");
    }

    void eventsThatOvertookEachOtherArePutRight()
    {
        ScriptedObs obs;
        ObsRig rig;
        rig.setUp(obs.address());
        for (const bool isMuted : {false, true})
            obs.raise("InputMuteStateChanged", {{"inputName", "Mic"}, {"inputMuted", isMuted}});
        QVERIFY(rig.becomes("obs.input.Mic.muted", true));
        rig.advance(ObsMirror::settlingTime);
        QVERIFY(rig.becomes("obs.input.Mic.muted", false));
    }

    void anAgentMustAskBeforeObsGoesLiveWithNobodyThere()
    {
        ObsRig rig;
        const auto asks = [&](const Json& step) {
            return rig.write("put_automations", documentOf({automation("a", every(60), {step})}), true)
                .question.has_value();
        };
        for (const char* action :
             {"start_streaming", "toggle_streaming", "stop_streaming", "start_recording", "stop_recording",
              "toggle_recording", "toggle_recording_pause", "toggle_virtual_camera"})
            QVERIFY2(asks(doing(QString("obs.") + action)), action);
        QVERIFY(asks(doing("obs.toggle_mute", {{"input", "Mic"}})));
        QVERIFY(asks(doing("obs.set_mute", {{"input", "Mic"}, {"muted", "false"}})));
        QVERIFY(!asks(doing("obs.set_scene", {{"scene", "Live"}})));
        QVERIFY(!rig.write("upsert_widget", {{"widget", keyRunning({doing("obs.start_streaming")})}}, false)
                     .question);
    }

    void norCanItGoLiveByWayOfAHarmlessStep()
    {
        ObsRig rig;
        rig.automate(
            {automation("live", whenChanged({"obs.preview_scene"}), {doing("obs.start_streaming")})});
        const auto asks = [&](const Json& step) {
            return rig.write("upsert_widget", {{"widget", keyRunning({step})}}, true).question.has_value();
        };
        QVERIFY(asks(doing("obs.set_scene", {{"scene", "Live"}})));
        QVERIFY(asks(doing("obs.toggle_studio_mode")));
        QVERIFY(!asks(doing("obs.set_volume", {{"input", "Mic"}, {"percent", 5}})));
    }
};

QD_SUITE(ObsTest);

} // namespace qd::test

#include "ObsTest.moc"
