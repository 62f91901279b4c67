#include "tests/runner/Suite.h"

namespace qd::test {

/// The ways around a naive guard. Each write is denied if it asks, so the deck stays as it was set up.
class GuardTest : public QObject {
    Q_OBJECT

    static QString verdictOf(Rig& rig, const char* tool, const Json& arguments)
    {
        const Rig::Written written = rig.write(tool, arguments, false);
        rig.advance(1min); // Past the pause that follows three denials.
        if (written.question)
            return "asks";
        return written.refusal.isEmpty()                                  ? "silent"
               : written.refusal.contains("only be added at the desktop") ? "refused"
                                                                          : written.refusal;
    }

    static QString upsert(Rig& rig, const Json& widget)
    {
        return verdictOf(rig, "upsert_widget", {{"widget", widget}});
    }
    static QString put(Rig& rig, const QList<Json>& automations)
    {
        return verdictOf(rig, "put_automations", documentOf(automations));
    }
    static QString patch(Rig& rig, const QList<Json>& operations)
    {
        return verdictOf(rig, "patch_deck", {{"patch", operations}});
    }

    static Json named(const char* id, const Json& widget) { return merged(widget, {{"id", id}}); }
    static Json typing(const Json& text) { return doing("core.text", {{"text", text}}); }
    static Json turnedOff(const Json& automation) { return merged(automation, {{"enabled", false}}); }

    static QString wordsOf(const Grant& grant)
    {
        QStringList words{grant.when.english()};
        for (const Fact& fact : grant.facts)
            words << fact.label.english() + ": " + fact.value;
        return words.join(" | ");
    }

    const Json m_launch = launching("true");
    const Json m_never = comparing(1, "eq", 2);

private slots:
    void openingAMicrophoneAsksOnlyWhenUnattended()
    {
        Rig rig;
        const auto asks = [&](const Json& step) {
            return rig.write("put_automations", documentOf({automation("a", every(60), {step})}), false)
                .question.has_value();
        };
        const Json opening = doing("system.set_input_muted", {{"muted", "false"}});
        QVERIFY(asks(opening) && asks(doing("system.toggle_input_mute")));
        QVERIFY(!asks(doing("system.toggle_mute")));
        QVERIFY(!rig.write("upsert_widget", {{"widget", keyRunning({opening})}}, false).question);
    }

    void everyLauncherActionAsksWhereverItIsNested()
    {
        Rig rig;
        for (const Json& step :
             {doing("launcher.open", {{"target", "a.sh"}}),
              doing("launcher.open_url", {{"url", "example.org"}}),
              doing("launcher.open_app", {{"app", "x"}}), doing("launcher.close_app", {{"app", "x"}})})
            QCOMPARE(upsert(rig, keyRunning({step})), "asks");
        QCOMPARE(
            upsert(rig, keyWith({onGesture("HOLD_END", {onlyIf(m_never, {}, {repeating(0, {m_launch})})})})),
            "asks");
        QCOMPARE(put(rig, {turnedOff(automation("a", onRequest, {m_launch}))}), "asks");
        VERIFY_CONTAINS(
            upsert(rig, keyRunning({doing("launcher.open_url", {{"url", "file:///etc/passwd"}})})),
            "not an http or https address");
    }

    void aPatchIsJudgedByItsResult()
    {
        Rig rig;
        rig.add(keyRunning({m_launch, doing("deck.go_to_page", {{"page", "rm"}})}));
        const QString blocks = "/profiles/0/pages/0/widgets/1/flows/0/blocks";
        QCOMPARE(patch(rig, {operation("replace", blocks + "/0/args/arguments/text", "-x")}), "asks");
        QCOMPARE(patch(rig, {{{"op", "copy"},
                              {"from", blocks + "/1/args/page"},
                              {"path", blocks + "/0/args/program"}}}),
                 "asks");
        Json whole = rig.agent.call("get_deck").value["value"];
        QCOMPARE(patch(rig, {operation("replace", "", whole)}), "silent");
        whole["profiles"][0]["pages"][0]["widgets"][0]["flows"] = launchKey("false")["flows"];
        QCOMPARE(patch(rig, {operation("replace", "", whole)}), "asks");
    }

    void harmlessStepsNeverAskWhateverStartsThem()
    {
        Rig rig;
        const QList<Json> steps{counting("n"), doing("media.next"), doing("deck.next_page"),
                                doing("notifications.notify", {{"title", "Hi"}})};
        QCOMPARE(put(rig, {automation("a", every(5), steps)}), "silent");
        QCOMPARE(upsert(rig, sliderWith({}, {onSlide(steps), onEvent("timer", "finished", {}, steps)})),
                 "silent");
        QCOMPARE(upsert(rig, keyRunning({waiting(30'000), typing(fromVariable("vars.n")),
                                         actionBlock("org.example.any", "go")})),
                 "silent");
    }

    void aPressedLaunchAsksAgainWhenItLosesItsPress()
    {
        Rig rig;
        rig.add(keyRunning({m_launch}));
        QCOMPARE(upsert(rig, keyWith({onGesture("LONG_PRESS", {onlyIf(m_never, {m_launch})})})), "silent");
        QCOMPARE(put(rig, {automation("a", onRequest, {m_launch})}), "asks");
        QCOMPARE(upsert(rig, sliderWith({}, {onSlide({m_launch})})), "asks");
        QCOMPARE(upsert(rig, keyWith({onEvent("timer", "finished", {}, {m_launch})})), "asks");
        QCOMPARE(upsert(rig, keyRunning({waiting(30'001), m_launch})), "asks");
        QCOMPARE(upsert(rig, keyRunning({repeating(1000, {m_launch})})), "asks");
    }

    void keystrokesAskOnlyIfTheyCanComeWithNobodyThere()
    {
        Rig rig;
        const Json hotkey = doing("core.hotkey", {{"keys", "enter"}});
        QCOMPARE(put(rig, {automation("a", {{"on", "widget"}, {"widgetId", "welcome"}}, {hotkey})}), "asks");
        QCOMPARE(upsert(rig, sliderWith({}, {onSlide({hotkey})})), "asks");
        QCOMPARE(upsert(rig, keyRunning({waiting(20'000), onlyIf(m_never, {waiting(20'000)}), hotkey})),
                 "asks");
        QCOMPARE(upsert(rig, keyRunning({repeating(5, {hotkey, waiting(10'000)})})), "asks");
        QCOMPARE(upsert(rig, keyRunning({waiting(fromVariable("vars.delay")), hotkey})), "asks");
        QCOMPARE(upsert(rig, keyRunning({repeating(4, {hotkey, waiting(10'000)}), waiting(86'400'000)})),
                 "silent");
    }

    void aPluginsActionAsksWhenUnattendedEvenBeforeThePluginArrives()
    {
        Rig rig;
        QCOMPARE(put(rig, {automation("a", every(60), {actionBlock("org.example.later", "go")})}), "asks");
    }

    void anApprovedAutomationIsKnownByAllOfItsContext()
    {
        Rig rig;
        const Json guarded =
            onlyIf(comparing(fromVariable("vars.armed"), "eq", true), {repeating(1, {m_launch, waiting(9)})});
        const Json approved = automation("a", every(60), {waiting(5), guarded, counting("after")});
        rig.automate({approved});
        const auto changed = [&](const char* path, const Json& value) {
            return put(rig, {approved.patch(Json::array(
                                {operation(value.is_null() ? "remove" : "replace", path, value)}))});
        };
        QCOMPARE(changed("/trigger/everySeconds", 5), "asks");
        QCOMPARE(changed("/body/0", {}), "asks");
        QCOMPARE(changed("/body/1/condition/op", "notEq"), "asks");
        QCOMPARE(changed("/body/1/then/0/times/number", 2), "asks");
        QCOMPARE(changed("/body/1/then/0/body/1", {}), "asks");
        QCOMPARE(changed("/body/1", m_launch), "asks");
        QCOMPARE(changed("/body/2", m_launch), "asks");
        QCOMPARE(put(rig, {approved, merged(approved, {{"id", "twin"}})}), "asks");
        QCOMPARE(changed("/body/2", counting("other")), "silent");
        QCOMPARE(changed("/id", "renamed"), "silent");
    }

    void aWiderFilterOrAnotherSliderRangeAsks()
    {
        Rig rig;
        const Json slider = named(
            "s", sliderWith({{"max", 10}}, {onSlide({typing(fromInput("value"))}),
                                            onEvent("timer", "finished", {{"name", "tea"}}, {m_launch})}));
        rig.add(slider);
        QCOMPARE(upsert(rig, merged(slider, {{"row", 2}, {"props", {{"label", "Moved"}}}})), "silent");
        QCOMPARE(upsert(rig, merged(slider, {{"slider", {{"max", 99}}}})), "asks");
        QCOMPARE(
            upsert(rig, slider.patch(Json::array({operation("remove", "/flows/1/trigger/event/filter")}))),
            "asks");
        QCOMPARE(upsert(rig, named("copy", slider)), "asks");
    }

    void takingAwayIsSilentAndForgetsTheApproval()
    {
        Rig rig;
        const Json both = automation("a", every(60), {launching("one"), m_launch});
        const Json one = automation("a", every(60), {m_launch});
        rig.automate({both});
        QCOMPARE(put(rig, {automation("a", every(60), {m_launch, launching("one")})}), "asks");
        QCOMPARE(put(rig, {one}), "silent");
        QCOMPARE(put(rig, {both}), "asks");
        QCOMPARE(put(rig, {turnedOff(one)}), "silent");
        QCOMPARE(put(rig, {one}), "asks");
        QCOMPARE(upsert(rig, keyRunning({m_launch})), "asks");
    }

    void keystrokesAreApprovedAsOneSequence()
    {
        Rig rig;
        const auto typingEach = [](const QStringList& parts) {
            QList<Json> steps;
            for (const QString& part : parts)
                steps << typing(part);
            return QList<Json>{automation("a", every(600), steps)};
        };
        rig.automate(typingEach({"# ", "reboot", "\n"}));
        QCOMPARE(put(rig, typingEach({"reboot", "\n"})), "asks");
        QCOMPARE(put(rig, typingEach({"reboot", "\n", "# "})), "asks");
        QCOMPARE(put(rig, typingEach({"# ", "reboot"})), "silent");
    }

    void aNewKeyThatTakesTheIdOfATriggerAsks()
    {
        Rig rig;
        rig.automate({automation("a", {{"on", "widget"}, {"widgetId", "welcome"}}, {m_launch})});
        QCOMPARE(upsert(rig, {{"id", "welcome"}, {"w", 1}}), "silent");
        QCOMPARE(verdictOf(rig, "remove_widget", {{"widgetId", "welcome"}}), "silent");
        QCOMPARE(upsert(rig, {{"id", "welcome"}}), "asks");
    }

    void aLaunchFromAVariableSliderOrTemplateIsRefused()
    {
        Rig rig;
        QCOMPARE(upsert(rig, keyRunning({launching(fromVariable("vars.program"))})), "refused");
        QCOMPARE(upsert(rig, sliderWith({}, {onSlide({launching("sleep", fromInput("value"))})})), "refused");
        QCOMPARE(
            upsert(rig, keyRunning({doing("launcher.open_url", {{"url", "example.org/{{vars.path}}"}})})),
            "refused");
        QCOMPARE(put(rig, {turnedOff(automation("a", onRequest, {launching("ls", "{{ not parsed")}))}),
                 "refused");
    }

    void oneMadeAtTheDesktopStaysOnItsOwnKeyAndGetsNoNewWriter()
    {
        Rig rig;
        const Json dynamic = named("open", keyRunning({launching("ls", "{{vars.project.path}}")}));
        rig.plant(dynamic);
        rig.plant(named("pick", keyRunning({setting("vars.project.path", fromVariable("vars.favourite"))})));
        QCOMPARE(upsert(rig, merged(dynamic, {{"row", 2}, {"props", {{"label", "Moved"}}}})), "silent");
        QCOMPARE(upsert(rig, named("copy", dynamic)), "refused");
        QCOMPARE(upsert(rig, named("open", keyWith({onEvent("timer", "finished", {},
                                                            {launching("ls", "{{vars.project.path}}")})}))),
                 "refused");
        QCOMPARE(upsert(rig, keyRunning({setting("vars.project.path", "/")})), "refused");
        QCOMPARE(upsert(rig, keyRunning({doing("vars.set", {{"name", "favourite"}, {"value", "/"}})})),
                 "refused");
        QCOMPARE(put(rig, {automation("a", every(5),
                                      {doing("vars.toggle", {{"name", fromVariable("vars.any")}})})}),
                 "refused");
        QCOMPARE(upsert(rig, keyRunning({setting("vars.project.paths", "/")})), "silent");
    }

    void aWriterOfSuchALaunchIsNeitherCutShortNorCopied()
    {
        Rig rig;
        rig.plant(keyRunning({launching("ls", fromVariable("vars.arg"))}));
        const QList<Json> steps{setting("vars.arg", "--force"), waiting(10),
                                setting("vars.arg", "--dry-run")};
        rig.plant(named("arm", keyRunning(steps)));
        QCOMPARE(upsert(rig, named("arm", keyRunning(steps, "Restyled"))), "silent");
        QCOMPARE(upsert(rig, named("arm", keyRunning(steps.first(1)))), "refused");
        QCOMPARE(upsert(rig, named("copy", keyRunning(steps))), "refused");
    }

    void aNewWriterOfWhatAnotherKeyTypesAsks()
    {
        Rig rig;
        QCOMPARE(upsert(rig, keyRunning({counting("n"), typing("Take {{vars.n}}")})), "silent");
        QCOMPARE(put(rig, {automation("a", every(5), {setting("vars.n", 1)})}), "asks");
    }

    void reorderingApprovedFlowsIsSilent()
    {
        Rig rig;
        const Json both = onEvent("timer", "finished", {}, {m_launch, launching("false")});
        const Json one = onEvent("timer", "finished", {}, {m_launch});
        rig.add(named("key", keyWith({both, one})));
        QCOMPARE(upsert(rig, named("key", keyWith({one, both}))), "silent");
    }

    void aStepThatCanSetOffOrSteerWhatWasApprovedAsks()
    {
        Rig rig;
        const QList<Json> approved{automation("launches",
                                              {{"on", "pluginEvent"},
                                               {"plugin", "timer"},
                                               {"event", "finished"},
                                               {"filter", {{"name", "tea"}}}},
                                              {m_launch}),
                                   automation("relay", whenChanged({"vars.first"}),
                                              {doing("timer.start", {{"name", "tea"}, {"minutes", 1}})}),
                                   automation("types", every(3600),
                                              {onlyIf(comparing(fromVariable("vars.armed"), "eq", true),
                                                      {typing(fromVariable("vars.words"))})})};
        rig.automate(approved);
        const Json arming = keyRunning({doing("vars.toggle", {{"name", "armed"}})});
        for (const Json& key :
             {keyRunning({doing("timer.add", {{"name", "tea"}, {"minutes", -1}})}),
              keyRunning({counting("first")}), arming, keyRunning({setting("vars.words", "reboot\n")})})
            QCOMPARE(upsert(rig, key), "asks");
        QCOMPARE(put(rig, approved + QList<Json>{automation("new", every(5), {counting("first")})}), "asks");
        QCOMPARE(upsert(rig, keyRunning({doing("timer.start", {{"name", "egg"}, {"minutes", 1}}),
                                         counting("second")})),
                 "silent");
        rig.add(arming);
        QCOMPARE(upsert(rig, arming), "silent");
    }

    void theQuestionSaysWhatRunsWhenAndAfterWhat()
    {
        Rig rig;
        const Json step = onlyIf(comparing(fromVariable("vars.n"), "greater", 3),
                                 {waiting(1500), typing("{{vars.words}}")});
        const auto question =
            rig.write("put_automations",
                      documentOf({automation("nudge", every(60), {step, counting("later")})}), true)
                .question;
        QCOMPARE(wordsOf(question->grants.at(0)),
                 "Every 60 s, with nobody at the keyboard | If: vars.n > 3 | Wait: 1.5 s | "
                 "Type text (varies): \"{{vars.words}}\" | Automation: nudge");
        QCOMPARE(wordsOf(rig.write("upsert_widget", {{"widget", keyRunning({setting("vars.n", 4)})}}, false)
                             .question->grants.at(0)),
                 "When the key is pressed | Set: vars.n = 4 | Affects: automation \"nudge\" | Key: Key");
    }

    void theQuestionNamesTheStepsThatAlreadySteerIt()
    {
        Rig rig;
        rig.automate({automation("spin", every(5), {counting("n")})});
        const Json key = keyWith({onEvent("timer", "finished", {}, {typing(fromVariable("vars.n"))})});
        VERIFY_CONTAINS(wordsOf(rig.write("upsert_widget", {{"widget", key}}, false).question->grants.at(0)),
                        "Steered by: automation \"spin\". Every 5 s: vars add(");
    }

    void aNameCannotPassForTheWordsAroundIt()
    {
        Rig rig;
        const Json forged = onlyIf(comparing(fromVariable("false and vars.x"), "eq", 1), {m_launch});
        VERIFY_CONTAINS(
            wordsOf(rig.write("put_automations", documentOf({automation("a", every(5), {forged})}), false)
                        .question->grants.at(0)),
            "If: `false and vars.x` == 1");
    }

    void aLaunchPastedMoreOftenInOneFlowAsks()
    {
        Rig rig;
        rig.add(keyRunning({m_launch, m_launch}));
        QCOMPARE(upsert(rig, keyRunning({m_launch, m_launch})), "silent");
        QCOMPARE(upsert(rig, keyRunning({m_launch, m_launch, m_launch})), "asks");
    }

    void aKeyThatPutsOffTheAutomationBehindItAsks()
    {
        Rig rig;
        rig.automate({automation("a", {{"on", "widget"}, {"widgetId", "welcome"}}, {typing("x")})});
        QCOMPARE(upsert(rig, named("welcome", keyRunning({waiting(30'000)}))), "silent");
        QCOMPARE(upsert(rig, named("welcome", keyRunning({waiting(3'600'000)}))), "asks");
    }

    void aPluginsStepIsNeitherSteeredNorDroppedFromBeforeALaunchInSilence()
    {
        Rig rig;
        const Json gate = doing("org.example.any.check", {{"what", fromVariable("vars.what")}});
        rig.automate({automation("a", every(60), {gate, m_launch})});
        QCOMPARE(put(rig, {automation("a", every(60), {m_launch})}), "asks");
        QCOMPARE(put(rig, {automation("a", every(60), {gate})}), "silent");
        QCOMPARE(upsert(rig, keyRunning({setting("vars.what", "other")})), "asks");
    }

    void aBatchIsJudgedAsOneAndAsksOnce()
    {
        Rig rig;
        const auto adding = [](const Json& widget) {
            return Json{{"tool", "upsert_widget"}, {"arguments", {{"widget", widget}}}};
        };
        const Rig::Written written = rig.write(
            "batch", {{"edits", Json::array({adding(launchKey("true")), adding(launchKey("false"))})}}, true);
        QCOMPARE(written.question->grants.size(), 2);
        COMPARE_JSON(written.value["rev"], 2);
    }

    void undoAndRedoNeverAskAndBringNothingBack()
    {
        Rig rig;
        rig.add(launchKey("true"));
        QCOMPARE(verdictOf(rig, "undo", Json::object()), "silent");
        VERIFY_CONTAINS(verdictOf(rig, "redo", Json::object()), "brings back a program launch");

        // Nor does an undo take back the user's own correction.
        rig.plant(named("fixed", launchKey("rm", "-r /")));
        rig.plant(named("fixed", launchKey("ls")));
        VERIFY_CONTAINS(verdictOf(rig, "undo", Json::object()), "brings back a program launch");
    }

    void anApprovalLapsesIfTheOtherDocumentChangesMeanwhile()
    {
        Rig rig;
        const auto waiting = rig.agent.beginUpsert(launchKey("true"));
        rig.awaitQuestion();
        QCOMPARE(rig.agent.put({automation("kept", onRequest, {})}).refusal, "");
        VERIFY_CONTAINS(ToolOutcome::of(waiting->response()).refusal, "now automationsRev 1");
    }

    void withNoWindowWhateverWouldAskIsRefused()
    {
        Rig rig(TestHost::headless());
        VERIFY_CONTAINS(put(rig, {automation("a", every(5), {typing("x")})}),
                        "types with nobody at the keyboard, and Quarterdeck has no window");
    }
};

QD_SUITE(GuardTest);

} // namespace qd::test

#include "GuardTest.moc"
