#include "tests/support/linux/RealObs.h"
#include "tests/host/builtins/obs/ObsRig.h"

#include <QTcpServer>

namespace qd::test {

/// `packaging/build.sh test-obs` runs it.
class RealObsTest : public QObject {
    Q_OBJECT

    struct Studio {
        Studio()
        {
            obs.start();
            other.emplace(obs.port(), obs.password(), false);
            require(rig.setUp(obs.address(), obs.password())["connected"] == true, "connect the deck to OBS");
        }

        RealObs obs{"Sesam-öffne-dich"};
        std::optional<ObsClient> other;
        ObsRig rig;
    };

private slots:
    void scenesSourcesAndSoundWorkBothWays()
    {
        Studio studio;
        auto& [obs, other, rig] = studio;
        const QString scene = rig.addKey("set_scene", {{"scene", "Pause"}});
        QCOMPARE(rig.press(scene).status, 200);
        QVERIFY(rig.lights(scene));
        other->call("SetCurrentProgramScene", {{"sceneName", "Live"}});
        QVERIFY(rig.lights(scene, false));

        VERIFY_CONTAINS(rig.act("transition"), "not in studio mode");
        QCOMPARE(rig.act("toggle_studio_mode"), "");
        QVERIFY(rig.becomes("obs.preview_scene", "Live"));
        QCOMPARE(rig.act("set_preview_scene", {{"scene", "Pause"}}), "");
        QVERIFY(rig.becomes("obs.preview_scene", "Pause"));
        QCOMPARE(rig.act("transition"), "");
        QVERIFY(rig.lights(scene));
        other->call("SetStudioModeEnabled", {{"studioModeEnabled", false}});
        QVERIFY(rig.becomes("obs.studio_mode", false));

        for (const auto& [source, holder] : {std::pair("Camera", "Live"), {"Logo", "Extras"}}) {
            const QString id = rig.addKey("toggle_source", {{"scene", "Live"}, {"source", source}});
            QVERIFY(rig.lights(id));
            QCOMPARE(rig.press(id).status, 200);
            QVERIFY(rig.lights(id, false));
            other->call("SetSceneItemEnabled",
                        {{"sceneName", holder}, {"sceneItemId", 1}, {"sceneItemEnabled", true}});
            QVERIFY(rig.lights(id));
        }

        const Json mic{{"inputName", "Mic"}};
        QCOMPARE(rig.act("toggle_mute", {{"input", "Mic"}}), "");
        COMPARE_JSON(other->call("GetInputMute", mic)["inputMuted"], true);
        QCOMPARE(rig.act("set_mute", {{"input", "Mic"}, {"muted", "false"}}), "");
        QVERIFY(rig.becomes("obs.input.Mic.muted", false));
        other->call("ToggleInputMute", mic);
        QVERIFY(rig.becomes("obs.input.Mic.muted", true));
        QCOMPARE(rig.act("set_volume", {{"input", "Mic"}, {"percent", 50}}), "");
        QCOMPARE(std::round(other->call("GetInputVolume", mic)["inputVolumeDb"].get<double>() * 10), -187);
        other->call("SetInputVolume", merged(mic, {{"inputVolumeMul", 0}}));
        QVERIFY(rig.becomes("obs.input.Mic.volume", 0));
        VERIFY_CONTAINS(rig.act("toggle_mute", {{"input", "Camera"}}), "no input \"Camera\" with sound");

        other->call("CreateSceneCollection", {{"sceneCollectionName", "Empty"}});
        QVERIFY(rig.dims(scene, "no scene \"Pause\""));
        other->call("SetCurrentSceneCollection", {{"sceneCollectionName", "Test"}});
        QVERIFY(rig.shows(scene, [](const KeyView& key) { return key.problem.isEmpty(); }));
    }

    void itRecordsStreamsAndSavesAReplay()
    {
        QTcpServer service;
        QVERIFY(service.listen(QHostAddress::LocalHost));
        Studio studio;
        ObsRig& rig = studio.rig;
        ObsClient& other = *studio.other;
        const auto hasFile = [&](const char* pattern) {
            return waitUntil(
                [&] { return !QDir(studio.obs.recordingsFolder()).entryList({pattern}).isEmpty(); });
        };
        const auto hasFrames = [&](const char* status) {
            return waitUntil([&] { return other.call(status)["outputDuration"] >= 1000; });
        };
        rig.logEvents();
        QCOMPARE(rig.act("start_recording"), "");
        QVERIFY(hasFrames("GetRecordStatus"));
        for (const bool isPaused : {true, false}) {
            QCOMPARE(rig.act("toggle_recording_pause"), "");
            QVERIFY(rig.becomes("obs.record_paused", isPaused));
        }
        rig.restart();
        QVERIFY(rig.variable("obs.record_time").get<QString>() >= "00:00:01");
        QCOMPARE(rig.act("stop_recording"), "");
        QVERIFY(rig.becomes("obs.recording", false));
        QVERIFY(hasFile("*.mkv"));

        const Json settings{{"server", QString("tcp://127.0.0.1:%1").arg(service.serverPort())}, {"key", ""}};
        other.call("SetStreamServiceSettings",
                   {{"streamServiceType", "rtmp_custom"}, {"streamServiceSettings", settings}});
        for (const auto& [start, stop] :
             {std::pair("start_streaming", "toggle_streaming"), {"toggle_streaming", "stop_streaming"}}) {
            QCOMPARE(rig.act(start), "");
            QVERIFY(rig.becomes("obs.streaming", true));
            QVERIFY(waitUntil([&] { return service.hasPendingConnections(); }));
            const QTcpSocket* stream = service.nextPendingConnection();
            QVERIFY(waitUntil([&] { return stream->bytesAvailable() > 0; }));
            QCOMPARE(rig.act(stop), "");
            QVERIFY(rig.becomes("obs.streaming", false));
        }
        QCOMPARE(rig.act("toggle_recording"), "");
        QVERIFY(hasFrames("GetRecordStatus"));
        other.call("StopRecord");
        QVERIFY(rig.becomes("vars.log",
                            "record-started record-paused record-resumed up record-stopped stream-started "
                            "stream-stopped stream-started stream-stopped record-started record-stopped "));

        VERIFY_CONTAINS(rig.act("save_replay"), "replay buffer is not running");
        other.call("StartReplayBuffer");
        QVERIFY(waitUntil([&] { return rig.act("save_replay").isEmpty(); }));
        QVERIFY(hasFile("Replay*"));
        // Where there is one, starting it would load a module into the kernel.
        if (other.call("GetVirtualCamStatus").is_null())
            VERIFY_CONTAINS(rig.act("toggle_virtual_camera"), "no virtual camera");
    }

    void keysOutlastALateStartAWrongPasswordARenamingAndACrash()
    {
        RealObs obs("right");
        ObsRig rig;
        const QString scene = rig.addKey("set_scene", {{"scene", "Live"}}, "Live");
        const QString mute = rig.addKey("toggle_mute", {{"input", "Mic"}});
        rig.setUp(obs.address(), "wrong");
        QVERIFY(rig.dims(scene, "the connection was refused"));
        obs.start();
        QVERIFY(rig.dims(scene, "refused the password"));
        rig.setUp(obs.address(), "right");
        QVERIFY(rig.lights(scene));
        rig.logEvents();

        obs.kill();
        QVERIFY(rig.dims(scene, "OBS"));
        obs.start();
        QVERIFY(rig.lights(scene));

        ObsClient other(obs.port(), obs.password(), false);
        other.call("SetSceneName", {{"sceneName", "Live"}, {"newSceneName", "Sendung 2.0 – 日本語"}});
        other.call("SetInputName", {{"inputName", "Mic"}, {"newInputName", "Voice"}});
        QVERIFY(waitUntil(
            [&] { return QString::fromStdString(rig.savedWidget(mute).dump()).contains("Voice"); }));
        QVERIFY(rig.lights(scene));
        QCOMPARE(rig.shown(scene).face.look.label, "Sendung 2.0 – 日本語");
        other.call("SetCurrentProgramScene", {{"sceneName", "Pause"}});
        QVERIFY(rig.lights(scene, false));
        for (const QString& id : {scene, mute}) {
            QCOMPARE(rig.press(id).status, 200);
            QVERIFY(rig.lights(id));
        }
        QVERIFY(rig.becomes("vars.log", "down up Pause Sendung 2.0 – 日本語 Voice-true "));
    }
};

QD_SUITE(RealObsTest);

} // namespace qd::test

#include "RealObsTest.moc"
