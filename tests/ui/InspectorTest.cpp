#include "tests/runner/Suite.h"
#include "tests/support/ScriptedPlugin.h"
#include "tests/ui/Editing.h"
#include "ui/deck/KeyButton.h"
#include "ui/flows/TrialPanel.h"

#include <QApplication>

namespace qd::test {

class InspectorTest : public QObject {
    Q_OBJECT

    static constexpr QPoint cell{2, 0};

    static QString open(Editing& person, const Json& key)
    {
        QString id = person.host.add(key);
        person.clickCell(cell);
        return id;
    }

    static Json blocksOf(Editing& person, int flow = 0)
    {
        return person.keyAt(cell)["flows"][flow]["blocks"];
    }

    static void addStep(Editing& person, const char* button, const char* query)
    {
        person.click(button);
        person.searchAndChoose(query);
    }

private slots:
    void aLabelShowsAsItIsTypedAndIsOneStepOfTheHistoryOrNone()
    {
        Editing person;
        open(person, keyWith({}, "Old"));
        const auto entries = [&] { return person.host.agent.call("get_history").value["entries"].size(); };
        Editing::press("Return");
        Editing::type("Two");
        Editing::press("Shift+Return");
        Editing::type("lines");
        QVERIFY(person.find<KeyButton>("Two\nlines").isVisible());
        Editing::press("Return");
        QCOMPARE(entries(), 2);

        Editing::press("Ctrl+End");
        Editing::type("!");
        Editing::press("Backspace Return Escape");
        person.settle();
        QCOMPARE(entries(), 2);
        Editing::press("Ctrl+Z");
        COMPARE_JSON(person.keyAt(cell)["props"]["label"], "Old");
        QCOMPARE(person.find<TextBox>("Label").text(), "Old");
    }

    void anIconIsSearchedForOrIsAPictureAndColoursAreOneClick()
    {
        Editing person;
        open(person, keyWith({}));
        person.click("Icon");
        person.searchAndChoose("rocket");
        person.clickTab("Look");
        person.click("Colour: Teal");
        person.click("Text colour: Amber");
        COMPARE_JSON(person.keyAt(cell)["props"],
                     {{"label", "Key"}, {"icon", "rocket"}, {"bgColor", "#0f766e"}, {"fgColor", "#fde047"}});
        person.click("Colour: Automatic");
        COMPARE_JSON(person.keyAt(cell)["props"]["bgColor"], nullptr);

        QImage photo(64, 64, QImage::Format_RGB32);
        photo.fill(Qt::magenta);
        photo.save(person.host.scratchFile("photo.png"));
        person.click("Icon");
        person.click("Use your own picture…");
        person.chooseFile(writeFile(person.host.scratchFile("words.png"), "No picture"));
        QVERIFY(person.waitForText("cannot be read as a picture"));
        person.click("Use your own picture…");
        person.chooseFile(person.host.scratchFile("photo.png"));
        person.settle();
        QCOMPARE(person.find<KeyButton>("Key").grab().toImage().pixelColor(30, 30), QColor(Qt::magenta));
    }

    void aTemplateIsCompletedShowsItsResultLiveAndIsNotSavedBroken()
    {
        Editing person;
        person.host.setVariable("viewers", 41);
        open(person, keyWith({}));
        person.clickTab("Look");
        QTest::mouseClick(person.find<TextBox>("Live label").viewport(), Qt::LeftButton);
        Editing::type("Live: {{viewe");
        QVERIFY(person.waitFor([&] { return person.find<TextBox>("Live label").isSuggesting(); }));
        Editing::press("Return Return");
        QVERIFY(person.waitForText("Now: Live: 41"));
        person.host.setVariable("viewers", 42);
        QVERIFY(person.waitForText("Now: Live: 42"));

        person.enter("Live label", "{{vars.viewers | sparkle}}");
        QVERIFY(person.waitForText("sparkle"));
        VERIFY_CONTAINS(person.find<TextBox>("Live label").accessibleDescription(), "sparkle");
        COMPARE_JSON(person.keyAt(cell)["props"]["labelTemplate"], "Live: {{vars.viewers}}");
        Editing::press("Escape");
        QCOMPARE(person.find<TextBox>("Live label").text(), "Live: {{vars.viewers}}");

        person.click("Done");
        person.click("Run log");
        QVERIFY(person.waitFor([&] {
            return person.host.onHost([](Host& host) { return host.engine().variables.watchedCount(); }) == 0;
        }));
    }

    void aNestedFlowIsBuiltFromEveryKindOfBlockAndTested()
    {
        Editing person;
        open(person, {{"props", {{"label", "Laps"}}}});
        addStep(person, "Add a step", "remember");
        person.enter("Variable", "laps");
        person.enter("Value", "2");
        addStep(person, "Add a step", "if");
        person.enter("Value to check", "laps");
        person.choose("Comparison", "is below");
        person.enter("Compared with", "8");
        addStep(person, "Add a step for yes", "repeat steps");
        person.enter("Times", "{{vars.laps}}");
        addStep(person, "Add a step to repeat", "add to a number");
        person.awaitFocusOn("Variable");
        Editing::type("total");
        addStep(person, "Add a step for no", "wait");
        COMPARE_JSON(blocksOf(person),
                     {setting("vars.laps", 2),
                      onlyIf(comparing(fromVariable("vars.laps"), "less", 8),
                             {repeating(fromVariable("vars.laps"), {doing("vars.add", {{"name", "total"}})})},
                             {waiting(500)})});

        person.click("Test");
        QVERIFY(person.waitForText("It ran."));
        VERIFY_CONTAINS(person.find<QPlainTextEdit>("What it did").toPlainText(), "If vars.laps < 8: yes");
        COMPARE_JSON(person.host.variable("total"), 2);
    }

    void aTestRunsWhatIsShownOrNothing()
    {
        Editing person;
        const QString id = open(person, keyRunning({counting("n")}));
        QTest::mouseClick(person.find<TextBox>("Amount").viewport(), Qt::LeftButton);
        Editing::press("Ctrl+A");
        Editing::type("10");
        Editing::press("F5");
        QVERIFY(person.waitFor([&] { return person.host.variable("n") == 10; }));
        Editing::type("x");
        Editing::press("F5");
        QVERIFY(person.waitForText("not saved yet, so nothing was run"));
        Editing::press("Escape");

        person.dragAction("Type text", cell);
        person.click("Test");
        person.host.add(merged(keyRunning({counting("swapped")}), {{"id", id}}));
        person.clock.advance(std::chrono::seconds(TrialPanel::secondsToSwitch));
        QVERIFY(person.waitForText("not what you saw"));
        QCOMPARE(person.host.runs().size(), 1);
    }

    void conditionsAreCombinedAndCasesAdded()
    {
        Editing person;
        const Json first = comparing(fromVariable("vars.a"), "eq", "5");
        const Json fresh = comparing(fromVariable("time.hour"), "less", 12);
        open(person, keyRunning({onlyIf(first, {})}));
        QCOMPARE(person.find<TextBox>("Compared with").text(), "\"5\"");
        person.click("Change the condition");
        person.pick("Or…");
        person.choose("How they combine", "All of these");
        person.click("Change the condition");
        person.pick("Turn it around");
        COMPARE_JSON(blocksOf(person)[0]["condition"],
                     {{"kind", "all"}, {"conditions", {first, {{"kind", "not"}, {"condition", fresh}}}}});

        person.click("Move, copy or remove the step");
        person.pick("Add another case");
        addStep(person, "Add a step for this case", "next page");
        COMPARE_JSON(blocksOf(person)[0]["elseIf"][0]["blocks"][0]["action"], "next_page");
        person.click("Change the condition");
        person.pick("Remove");
        COMPARE_JSON(blocksOf(person)[0]["elseIf"], Json::array());
    }

    void stepsAreReorderedAndCarriedToOtherTriggersAndAReportingStepIsFollowed()
    {
        Editing person;
        const Json reporting = doing("media.session_play_pause");
        const Json states{{"looks", Json::array({{{"id", "playing"}}})}, {"provider", {{"path", {1}}}}};
        open(person, merged(keyRunning({counting("a"), reporting}), {{"states", states}}));
        const auto lastStep = [&](const char* entry) {
            person.click("Move, copy or remove the step");
            person.pick(entry);
        };
        lastStep("Move up");
        COMPARE_JSON(blocksOf(person), {reporting, counting("a")});
        COMPARE_JSON(person.keyAt(cell)["states"]["provider"], {{"flow", 0}, {"path", {0}}});

        lastStep("Cut");
        person.click("Add another trigger");
        person.pick("On a long press");
        addStep(person, "Add a step", "paste");
        lastStep("Duplicate");
        COMPARE_JSON(person.keyAt(cell)["flows"][1], onGesture("LONG_PRESS", {counting("a"), counting("a")}));

        person.choose("Trigger", "When something happens");
        person.enter("Only if its \"name\" is", "tea");
        COMPARE_JSON(person.keyAt(cell)["flows"][1]["trigger"],
                     onEvent("timer", "finished", {{"name", "tea"}}, {})["trigger"]);
        person.click("Remove the trigger and its steps");
        person.settle();
        lastStep("Remove");
        COMPARE_JSON(person.keyAt(cell)["states"]["provider"], nullptr);
    }

    void aHotkeyIsRecordedEvenIfItIsOneOfOursAndATestOfItWaitsForTheRightWindow()
    {
        Editing person;
        person.dragAction("Press a hotkey", cell);
        person.enter("Keys", "ctrl+banana");
        QVERIFY(person.waitForText("There is no key \"banana\""));
        for (const auto& [pressed, written] : {std::pair("Ctrl+Z", "ctrl+z"),
                                               {"Ctrl+Alt+PgUp", "ctrl+alt+pageup"},
                                               {"Meta+Space", "meta+space"},
                                               {"Shift+F13", "shift+f13"}}) {
            person.click("Record");
            Editing::press(pressed);
            COMPARE_JSON(blocksOf(person)[0]["args"]["keys"]["text"], written);
        }
        person.click("Test");
        QVERIFY(person.waitForText("It starts in 3 s"));
        COMPARE_JSON(person.host.runs(), Json::array());
        person.clock.advance(std::chrono::seconds(TrialPanel::secondsToSwitch));
        QVERIFY(person.waitFor([&] { return person.host.runs().size() == 1; }));
    }

    void aPluginsFormHasItsChoicesByNameAndTakesItsSecretUnseen()
    {
        Editing person;
        ScriptedPlugin plugin(person.host);
        plugin.declared["actions"][0]["parameters"] = R"([
            {"name": "scene", "label": "Scene", "type": "Choice", "options": [{"value": "Live"}, {"value": "Break"}]},
            {"name": "source", "label": "Source", "type": "Choice", "dynamicOptions": true},
            {"name": "fade", "label": "Fade", "type": "Number"}, {"name": "mute", "label": "Mute", "type": "Boolean"},
            {"name": "pin", "label": "PIN", "type": "Password"}])"_json;
        plugin.enrolAndConnect();
        const QString id = open(person, keyRunning({doing(plugin.id + ".set-scene")}));
        const Json options{{"options", Json::array({{{"value", "cam-7"}, {"label", "Camera"}}})}};
        plugin.socket->answer(plugin.socket->next(), options);

        person.choose("Scene", "Break");
        person.choose("Mute", "Yes");
        person.enter("Fade", "soon");
        QVERIFY(person.waitForText("\"soon\" is not a number."));
        person.enter("Fade", "1.5");
        person.click("Choose: Source");
        Json asked = plugin.socket->next();
        COMPARE_JSON(asked["payload"]["arguments"]["currentParameters"]["scene"], "Break");
        plugin.socket->answer(asked, options);
        QVERIFY(person.waitFor([&] { return person.find<TextBox>("Source").isSuggesting(); }));
        Editing::press("Down Return");
        QCOMPARE(person.find<TextBox>("Source").text(), "Camera");

        auto& pin = person.find<QLineEdit>("PIN");
        QTest::mouseClick(&pin, Qt::LeftButton);
        Editing::type("471108");
        QVERIFY(!pin.displayText().contains("47"));
        Editing::press("Return");
        QVERIFY(person.waitFor([&] { return pin.placeholderText().startsWith("Set"); }));
        const auto press = person.host.beginPress(id);
        COMPARE_JSON(
            plugin.socket->next()["payload"]["arguments"]["parameters"],
            {{"scene", "Break"}, {"source", "cam-7"}, {"fade", 1.5}, {"mute", true}, {"pin", "471108"}});
        QVERIFY(!person.host.storedBytes().contains("471108"));
    }

    void aSecretCannotBeRedirectedWhileThePersonFetchesItAndItsStepCanBeMoved()
    {
        Editing person;
        ScriptedPlugin plugin(person.host);
        plugin.enrolAndConnect();
        const auto keyFor = [&](const char* scene) {
            return merged(keyRunning({waiting(1), doing(plugin.id + ".set-scene", {{"scene", scene}})}),
                          {{"id", "k"}});
        };
        open(person, keyFor("Live"));
        QTest::mouseClick(&person.find<QLineEdit>("pin"), Qt::LeftButton);
        person.host.add(keyFor("Break"));
        QVERIFY(person.waitForText("changed this while you were editing it"));
        Editing::type("471108");
        Editing::press("Return");
        person.click("Take theirs");
        person.settle();
        QVERIFY(person.waitFor(
            [&] { return person.host.admin("GET", "/api/secrets").body.contains("detached"); }));
        QCOMPARE(person.find<QLineEdit>("pin").placeholderText(), "Not set");

        person.click("Move, copy or remove the step");
        person.pick("Move up");
        COMPARE_JSON(blocksOf(person)[1], waiting(1));
    }

    void theLightAndTheReadoutFollowTheActionUntilThePersonMakesThemTheirOwn()
    {
        Editing person;
        person.dragAction("Start or pause a timer", cell);
        person.clickTab("States");
        person.click("Colour of the look: Red");
        person.clickTab("Steps");
        person.enter("Timer", "green-tea");
        person.enter("Minutes", "3");
        Json key = person.keyAt(cell);
        COMPARE_JSON(key["states"]["variable"]["variable"], "timer.green-tea.running");
        COMPARE_JSON(key["states"]["looks"][1]["bgColor"], "#b91c1c");
        QVERIFY(person.find<KeyButton>("3:00").isVisible());

        person.clickTab("Look");
        person.enter("Live label", "");
        person.clickTab("Steps");
        person.enter("Minutes", "4");
        COMPARE_JSON(person.keyAt(cell)["props"]["labelTemplate"], nullptr);
    }

    void statesAreMadeRenamedAndRemovedWithWhatRefersToThem()
    {
        Editing person;
        const QString id = open(person, keyWith({}, "Mic"));
        person.clickTab("States");
        person.choose("Its look changes", "With a variable");
        person.enter("Variable", "vars.muted");
        person.enter("Label of the look", "Muted");
        person.enter("Name of the look", "quiet");
        person.host.setVariable("muted", true);
        QVERIFY(person.find<KeyButton>("Muted").isVisible());

        person.click("Add a rule");
        person.settle();
        person.enter("When", "vars.muted and false");
        COMPARE_JSON(person.keyAt(cell)["states"]["rules"],
                     Json::array({{{"when", "vars.muted and false"}, {"state", "quiet"}}}));
        person.choose("Its look changes", "With the gesture");
        person.choose("On a double tap", "off");
        person.click("Remove the look");
        COMPARE_JSON(person.keyAt(cell)["states"], R"({"looks": [{"id": "off"}], "rules": [],
            "gesture": {"looks": [{"gesture": "GESTURE_DOUBLE_TAP", "state": "off"}]}})"_json);
        person.click("Remove the look");
        COMPARE_JSON(person.keyAt(cell)["states"], nullptr);
    }

    void aKeyBecomesASliderThatFeedsItsSteps()
    {
        Editing person;
        const QString id = open(person, keyRunning({setting("vars.level", 0)}));
        person.clickTab("Look");
        person.choose("Kind", "Slider");
        person.enter("Height", "3");
        person.enter("Width", "3");
        QVERIFY(person.waitForText("It does not fit."));
        person.enter("Lowest", "10");
        COMPARE_JSON(person.keyAt(cell)["slider"], {{"min", 10}, {"max", 100}});
        person.enter("Highest", "20");
        person.clickTab("Steps");
        person.enter("Value", "{{input.value}}");
        QCOMPARE(person.map(), "WWK. ..K. ..K.");
        person.host.beginPress(id, {{"value", 99}})->response();
        COMPARE_JSON(person.host.variable("level"), 20);
    }

    void tabGoesThroughAFormFromTopToBottom()
    {
        Editing person;
        open(person, keyRunning({counting("a")}));
        addStep(person, "Add a step", "wait");
        person.clickCell(cell);
        Editing::press("Return");
        QStringList stops;
        for (int i = 0; i < 13; ++i) {
            Editing::press("Tab");
            const QWidget* focus = QApplication::focusWidget();
            stops << (focus->accessibleName().isEmpty() ? focus->property("text").toString().trimmed()
                                                        : focus->accessibleName())
                         .section(',', 0, 0);
        }
        QCOMPARE(stops.join(" | "), "Parts of the key | Trigger | Test | Remove the trigger and its steps | "
                                    "Add to a number | Move | Variable | "
                                    "Choose: Variable | Amount | Wait | Move | Milliseconds | Add a step");
    }
};

QD_SUITE(InspectorTest);

} // namespace qd::test

#include "InspectorTest.moc"
