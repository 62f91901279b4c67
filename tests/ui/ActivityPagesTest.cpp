#include "tests/runner/Suite.h"
#include "tests/ui/Editing.h"
#include "ui/activity/VersionPreview.h"
#include "ui/theme/Table.h"

namespace qd::test {

/// Automations, variables, problems, the history and files, as a person uses them.
class ActivityPagesTest : public QObject {
    Q_OBJECT

private slots:
    void anAutomationIsBuiltDryRunRunAndLeftToItsSchedule()
    {
        Editing person;
        person.click("Automations");
        person.click("Add an automation");
        person.awaitFocusOn("Name");
        Editing::type("Tick");
        person.choose("It runs", "Again and again");
        person.choose("Unit", "minutes");
        person.enter("Every", "5");
        person.click("Add a step");
        person.searchAndChoose("add to a number");
        person.enter("Variable", "ticks");
        COMPARE_JSON(person.automations()[0],
                     merged(automation("automation-1", every(300), {doing("vars.add", {{"name", "ticks"}})}),
                            {{"name", "Tick"}}));
        QVERIFY(person.waitFor(
            [&] { return !person.find<Table>("Automations").topLevelItem(0)->text(2).isEmpty(); }));

        person.click("Dry run");
        QVERIFY(person.waitForText("Nothing was run"));
        COMPARE_JSON(person.host.variable("ticks"), nullptr);
        person.click("Run now");
        person.clickRow("Automations", "Done");
        person.host.advance(5min);
        COMPARE_JSON(person.host.variable("ticks"), 2);

        person.click("Turned on");
        person.clickRow("Automations", "Turned off");
        person.click("Delete the automation");
        COMPARE_JSON(person.automations(), Json::array());
        Editing::press("Ctrl+Z Ctrl+Z");
        COMPARE_JSON(person.automations()[0]["enabled"], nullptr);
        QCOMPARE(person.host.agent.rev(), 1);
    }

    void aLookAtAnotherWindowDoesNotSaveWhatCouldRunHalfTyped()
    {
        Editing person;
        person.host.automate({automation("say", every(5), {setting("vars.said", "whole")})});
        person.click("Automations");
        person.clickRow("Automations", "say");
        QTest::mouseClick(person.find<TextBox>("Value").viewport(), Qt::LeftButton);
        Editing::press("Ctrl+A");
        Editing::type("ha");
        QWidget other;
        other.show();
        other.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&other));
        COMPARE_JSON(person.automations()[0]["body"][0], setting("vars.said", "whole"));
        person.activate();
        Editing::type("lf");
        person.click("Run now");
        QVERIFY(person.waitFor([&] { return person.host.variable("said") == "half"; }));
    }

    void everyKindOfTriggerHasItsForm()
    {
        Editing person;
        person.host.add(keyWith({}, "Bell"));
        person.click("Automations");
        person.click("Add an automation");
        const auto trigger = [&] { return person.automations()[0]["trigger"]; };
        person.enter("Time", "25:00");
        QVERIFY(person.waitForText("is not a time"));
        person.enter("Time", "7:15");
        person.click("Saturday");
        person.click("Sunday");
        COMPARE_JSON(trigger(),
                     R"({"on": "schedule", "at": "7:15", "days": ["mon", "tue", "wed", "thu", "fri"]})"_json);

        person.choose("It runs", "When a variable changes");
        person.click("Add a variable");
        person.settle();
        person.enter("Variable", "vars.live");
        COMPARE_JSON(trigger(), whenChanged({"time.date", "vars.live"}));
        person.choose("It runs", "When something happens");
        COMPARE_JSON(trigger(), {{"on", "pluginEvent"}, {"plugin", "timer"}, {"event", "finished"}});
        person.choose("It runs", "After a key is pressed");
        person.enter("Key", "Bell (Home)");
        COMPARE_JSON(trigger(), {{"on", "widget"}, {"widgetId", "widget-1"}});
        person.clickRow("Automations", "After a press of the key \"Bell\"");
        person.choose("It runs", "Only when you ask");
        COMPARE_JSON(trigger(), onRequest);
    }

    void variablesAreLiveSearchableAndTheUsersOwnCanBeSet()
    {
        Editing person;
        person.click("Variables");
        QTest::keyClicks(&person.find<QLineEdit>("Search variables"), "vars.");
        person.host.setVariable("score", 7);
        person.clickRow("Variables", "vars.score");
        QCOMPARE(person.find<Table>("Variables").topLevelItemCount(), 1);
        QTest::keyClicks(&person.find<QLineEdit>("Its value"), "0");
        person.click("Set");
        person.clickRow("Variables", "70");
        QTest::keyClicks(&person.find<QLineEdit>("Its value"), " or so");
        person.click("Set");
        QVERIFY(person.waitFor([&] { return person.window().notices().hasError(); }));
        person.click("Delete");
        QVERIFY(person.waitFor([&] { return person.find<Table>("Variables").topLevelItemCount() == 0; }));
    }

    void aProblemLeadsToItsCauseAndGoesOnceItIsFixed()
    {
        Editing person;
        person.host.agent.write("add_page", {{"name", "Far"}, {"pageId", "far"}});
        person.host.agent.write(
            "upsert_widget",
            {{"pageId", "far"}, {"widget", keyRunning({doing("notifications.notify")}, "Bell")}});
        person.host.automate(
            {merged(automation("copy", every(5), {setting("vars.b", fromVariable("vars.a"))}),
                    {{"name", "Copier"}})});
        person.click("Problems");
        person.clickRow("Problems", "The action \"Show a notification\" needs the argument \"Title\".");
        person.click("Go to it");
        person.enter("Title", "Hello");
        QCOMPARE(person.workspace().page().name, "Far");

        person.click("Problems");
        QVERIFY(person.waitFor([&] { return person.find<Table>("Problems").topLevelItemCount() == 0; }));
        person.host.advance(5s);
        person.clickRow("Problems", "Copier");
        Editing::press("Return");
        QCOMPARE(person.find<TextBox>("Name").text(), "Copier");
    }

    void anyVersionOfTheDeckIsPreviewedAndRestoredWithoutTouchingTheAutomations()
    {
        Editing person;
        person.host.add(merged(keyRunning({counting("first")}, "A"), {{"id", "a"}}));
        person.host.add(merged(keyRunning({counting("second")}, "A"), {{"id", "a"}}));
        person.host.automate({automation("kept", onRequest, {})});
        person.host.add(keyWith({}, "B"));
        person.host.agent.write("undo");
        person.host.add(keyWith({}, "C"));
        person.restart();
        person.activate();

        person.click("History");
        person.clickRow("Changes", "Changed the key \"A\"");
        QVERIFY(person.waitFor([&] {
            return person.find<QPlainTextEdit>("Before: steps")
                .toPlainText()
                .contains("Add to a number: first");
        }));
        VERIFY_CONTAINS(person.find<QPlainTextEdit>("After: steps").toPlainText(), "second");
        person.click("Before: Restore the whole deck");
        QCOMPARE(person.map(), "WWA. .... ....");
        COMPARE_JSON(person.keyAt({2, 0})["flows"][0]["blocks"][0], counting("first"));
        QCOMPARE(person.automations().size(), 1);
        person.click("Undo");
        QCOMPARE(person.map(), "WWAC .... ....");
    }

    void theAutomationsAreRestoredWithoutTouchingTheDeck()
    {
        Editing person;
        person.host.automate({automation("one", every(60), {counting("n")})});
        person.host.automate({});
        person.click("Pages and profiles");
        person.pick("Add a profile");
        person.click("History");
        person.clickRow("Changes", "Removed the automation");
        QVERIFY(person.waitForText("Every 60 s\n    Add to a number: n"));
        person.click("Before: Restore all automations");
        COMPARE_JSON(person.automations()[0]["id"], "one");
        QCOMPARE(person.host.deck().profiles().size(), 2);
        person.click("Undo");
        COMPARE_JSON(person.automations(), Json::array());
        QCOMPARE(person.host.deck().profiles().size(), 2);
    }

    void aPageIsExportedAndImportedAndItsLaunchShownFirst()
    {
        Editing person;
        const QString id = person.host.add(launchKey("no-such-program", "--now"));
        person.settle();
        person.click("Pages and profiles");
        person.pick("Export the page…");
        person.chooseFile(person.host.scratchFile("mine"));
        QVERIFY(person.waitForText("mine.quarterdeck. Secrets stay"));
        person.host.agent.write("remove_widget", {{"widgetId", id}});

        Editing::press("Ctrl+O");
        person.chooseFile(person.host.scratchFile("mine.quarterdeck"));
        Prompt& prompt = person.awaitPrompt("Confirm change from mine.quarterdeck");
        VERIFY_CONTAINS(Desktop::textOf(prompt), "--now");
        Desktop::screenshot(prompt, "confirm-import");
        person.allow(prompt);
        person.click("Show the problems");
        person.clickRow("Problems", "There is no program");
        QCOMPARE(person.workspace().page().name, "Home 2");
    }

    void theWindowSaysWhenItHasFallenBackOnABackup()
    {
        Editing person;
        person.host.add(keyWith({}, "Precious"));
        person.workspace().preferences().set(preference::startsHidden, true);
        person.restart(
            [&] { writeFile(person.host.dataFolder() + "/quarterdeck.sqlite", QByteArray(9000, 0)); });
        QVERIFY(person.waitForText("The saved deck was damaged. This is the backup of"));
        QCOMPARE(person.map(), "WWP. .... ....");
    }
};

QD_SUITE(ActivityPagesTest);

} // namespace qd::test

#include "ActivityPagesTest.moc"
