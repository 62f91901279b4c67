#include "tests/host/builtins/obs/ObsRig.h"
#include "tests/support/ScriptedObs.h"

namespace qd::test {

class ObsRenamingTest : public QObject {
    Q_OBJECT

    static bool follows(ObsRig& rig, ScriptedObs& obs, const QString& from, const QString& to)
    {
        const qint64 rev = rig.deck().rev();
        obs.rename(from, to);
        return waitUntil([&] { return rig.deck().rev() == rev + 1; });
    }

    static Json keyNaming(const QString& scene)
    {
        const Json step = doing("obs.toggle_source", {{"scene", scene}, {"source", "Camera"}});
        const Json rules =
            Json::array({{{"variable", "obs.preview_scene"}, {"value", scene}, {"state", "on"}},
                         {{"when", "obs.scene == \"" + scene + '"'}, {"state", "on"}}});
        Json key = keyWith(
            {onGesture("LONG_PRESS", {onlyIf(comparing(fromVariable("obs.scene"), "eq", scene), {step}),
                                      setting("vars.word", "Live")}),
             onEvent("obs", "scene_changed", {{"scene", scene}},
                     {onlyIf(comparing(scene, "notEq", fromInput("scene")), {})})},
            scene);
        key["props"]["labelTemplate"] =
            "Live {{`obs.source." + scene + ".Camera.visible` | map(true: 'Live')}}";
        key["states"] = {{"looks", Json::array({{{"id", "on"}, {"label", scene}}})}, {"rules", rules}};
        return key;
    }

private slots:
    void aSceneKeyGoesOnWorkingAndLightingAndTheEditCanBeUndone()
    {
        ScriptedObs obs;
        ObsRig rig;
        rig.setUp(obs.address());
        rig.logEvents();
        const QString id = rig.addKey("set_scene", {{"scene", "Live"}}, "Live");
        const QString bystander = rig.add(keyRunning({setting("vars.jobs", "Live")}, "Live"));
        const Json before = rig.savedWidget(id);
        QVERIFY(follows(rig, obs, "Live", "On air 2.0"));
        QVERIFY(rig.lights(id));
        QCOMPARE(rig.shown(id).face.look.label, "On air 2.0");
        QCOMPARE(rig.shown(bystander).face.look.label, "Live");
        obs.perform("SetCurrentProgramScene", {{"sceneName", "Pause"}});
        QCOMPARE(rig.press(id).status, 200);
        QVERIFY(rig.becomes("vars.log", "Pause On air 2.0 "));
        VERIFY_CONTAINS(rig.agent.call("get_history").value.dump().c_str(), "\"by\":\"obs\"");

        rig.beginUndo();
        QVERIFY(rig.dims(id, "no scene \"Live\""));
        COMPARE_JSON(rig.savedWidget(id), before);
    }

    void theNameChangesWhereverItMeansTheSceneAndNowhereElse()
    {
        ScriptedObs obs;
        ObsRig rig;
        rig.setUp(obs.address());
        const QString id = rig.add(keyNaming("Live"));
        QVERIFY(follows(rig, obs, "Live", "Main show"));
        const Json saved = rig.savedWidget(id);
        COMPARE_JSON(saved, merged(saved, keyNaming("Main show")));
    }

    void anInputsKeysAndAutomationsFollowWithoutAPromptOrAFalseChange()
    {
        ScriptedObs obs;
        ObsRig rig;
        rig.setUp(obs.address());
        const QString mute = rig.addKey("toggle_mute", {{"input", "Mic"}});
        const QString fader = rig.addFader("Mic");
        const QString readout =
            rig.add(keyShowing("{{obs.input.Mic.volume}} {{ obs.input.Mic.volume - 1 }}"));
        rig.automate({automation("a", whenChanged({"obs.input.Mic.muted"}), {counting("changes")}),
                      automation("b", ObsRig::onObs("input_mute_changed", {{"input", "Mic"}}),
                                 {doing("obs.start_recording")})});
        QVERIFY(follows(rig, obs, "Mic", "Mic-2"));
        QVERIFY(follows(rig, obs, "Mic-2", "Røde \"NT\" 1.5"));
        QVERIFY(rig.questions().isEmpty());
        QCOMPARE(rig.press(mute).status, 200);
        QVERIFY(rig.lights(mute));
        QVERIFY(rig.becomes("obs.recording", true));
        COMPARE_JSON(rig.variable("vars.changes"), 1);
        QCOMPARE(rig.beginPress(fader, {{"value", 40}})->response().status, 200);
        QVERIFY(rig.shows(fader, [](const KeyView& key) { return key.face.slider->value == 40; }));
        QCOMPARE(rig.shown(readout).face.look.label, "40 39");
    }

    void aSourceAndItsGroupCanBothBeRenamed()
    {
        ScriptedObs obs;
        ObsRig rig;
        rig.setUp(obs.address());
        const QString id = rig.addKey("toggle_source", {{"scene", "Live"}, {"source", "Logo"}});
        obs.rename("Extras", "More");
        QVERIFY(follows(rig, obs, "Logo", "Badge"));
        QVERIFY(rig.lights(id));
        QCOMPARE(rig.press(id).status, 200);
        QVERIFY(rig.lights(id, false));
    }

    void aRenamingGivesNoStepANewPower()
    {
        ScriptedObs obs;
        ObsRig rig;
        rig.setUp(obs.address());
        const QString scene = rig.addKey("set_scene", {{"scene", "Pause"}});
        const QString mute = rig.addKey("toggle_mute", {{"input", "Mic"}});
        rig.automate(
            {automation("a", whenChanged({"obs.input.Mic.volume"}), {doing("obs.start_streaming")}),
             automation("b", every(600), {doing("obs.set_volume", {{"input", "Voice"}, {"percent", 5}})})});
        const qint64 rev = rig.deck().rev();
        obs.rename("Pause", "{{vars.any}}");
        obs.rename("Mic", "Voice");
        QVERIFY(rig.dims(scene, "no scene \"Pause\""));
        QVERIFY(rig.dims(mute, "no input \"Mic\""));
        QCOMPARE(rig.deck().rev(), rev);
    }
};

QD_SUITE(ObsRenamingTest);

} // namespace qd::test

#include "ObsRenamingTest.moc"
