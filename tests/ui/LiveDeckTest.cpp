#include "tests/ui/Desktop.h"
#include "ui/deck/KeyButton.h"
#include "ui/theme/Theme.h"

#include <QApplication>
#include <QMenu>
#include <QPlainTextEdit>

namespace qd::test {

class LiveDeckTest : public QObject {
    Q_OBJECT

    static bool becomes(Desktop& desktop, const char* name, const Json& value)
    {
        return desktop.waitFor([&] { return desktop.host.variable(name) == value; });
    }

    static Json styled(const Json& widget, const char* icon, const Json& more = Json::object())
    {
        return merged(merged(widget, {{"props", {{"icon", icon}}}}), more);
    }

private slots:
    void aHoldLastsFromDownToUpWhereverThePointerGoesAndThroughAPageTurn()
    {
        Desktop desktop(Desktop::withAgent);
        Rig& rig = desktop.host;
        rig.agent.patch({operation("add", "/profiles/0/pages/-", {{"id", "extras"}, {"name", "Extras"}})});
        rig.add(keyWith({onGesture("HOLD_START", {doing("deck.next_page"), counting("downs")}),
                         onGesture("HOLD_END", {doing("deck.previous_page"), counting("ups")})},
                        "Shift"));
        QAbstractButton& key = desktop.find("Shift");
        QTest::mousePress(&key, Qt::LeftButton);
        QVERIFY(desktop.waitFor([&] { return desktop.workspace().page().id == "extras"; }));
        QTest::mouseMove(&key, {-20, -20});
        COMPARE_JSON(rig.variable("ups"), nullptr);
        QTest::mouseRelease(&key, Qt::LeftButton, {}, {-20, -20});
        QVERIFY(desktop.waitForText("Home"));
        QTest::keyClick(&desktop.find("Shift"), Qt::Key_Space);
        QVERIFY(becomes(desktop, "ups", 2));
        COMPARE_JSON(rig.variable("downs"), 2);
    }

    void aSeeThroughKeyIsDarkUnderItsLightInkInTheLightThemeToo()
    {
        const auto restoreTheme = qScopeGuard([] { theme::apply(); });
        Desktop desktop(Desktop::withAgent);
        theme::apply(theme::Scheme::Light);
        desktop.host.add(merged(keyWith({}, "Clear"), {{"props", {{"bgColor", "transparent"}}}}));
        const QImage picture = desktop.find("Clear").grab().toImage();
        QVERIFY(qGray(picture.pixel(picture.width() / 2, picture.height() / 8)) < 64);
    }

    void aSliderFollowsThePointerTheKeyboardTheWheelAndItsVariable()
    {
        Desktop desktop(Desktop::withAgent);
        const Json range{{"step", 5}, {"variable", "vars.level"}};
        desktop.host.add(
            merged(sliderWith(range, {onSlide({setting("vars.level", fromInput("value"))})}), {{"h", 3}}));
        auto& slider = desktop.find<KeyButton>("Slider");
        const auto reaches = [&](double value) {
            return becomes(desktop, "level", value) &&
                   desktop.waitFor([&] { return slider.key().face.slider->value == value; });
        };
        QTest::mousePress(&slider, Qt::LeftButton);
        QVERIFY(reaches(50));
        QTest::mouseMove(&slider, {5, -300});
        QTest::mouseRelease(&slider, Qt::LeftButton, {}, {5, -300});
        QVERIFY(reaches(100));
        QTest::keyClick(&slider, Qt::Key_Down);
        QVERIFY(reaches(95));
        desktop.host.setVariable("level", 20);
        QVERIFY(reaches(20));
        QWheelEvent wheel({}, {}, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&slider, &wheel);
        QVERIFY(reaches(30));
    }

    void nothingIsFollowedWhileTheDeckIsOutOfSight()
    {
        Desktop desktop(Desktop::withAgent);
        const auto follows = [&](qsizetype count) {
            return desktop.waitFor([&] {
                return desktop.host.onHost(
                           [](Host& host) { return host.engine().variables.watchedCount(); }) == count;
            });
        };
        desktop.host.add({{"props", {{"labelTemplate", "{{vars.word}}"}}}});
        QVERIFY(follows(1));
        desktop.click("Run log");
        QVERIFY(follows(0));
        desktop.host.setVariable("word", "Fresh");
        desktop.click("Deck");
        QVERIFY(desktop.find("Fresh").isVisible());
    }

    void aFailureShowsOnTheKeyAndInTheRunLogWhereARunCanBeStopped()
    {
        Desktop desktop(Desktop::withAgent);
        Rig& rig = desktop.host;
        rig.setVariable("volume", 65);
        rig.agent.patch({operation("add", "/profiles/0/pages/-", {{"id", "two"}})});
        rig.add({{"id", "welcome"},
                 {"w", 1},
                 {"props", {{"labelTemplate", "{{time.weekday}}\n{{time.hhmm}}"}, {"bgColor", "#1e40af"}}}});
        rig.press(
            rig.add(styled(keyRunning({doing("vars.toggle", {{"name", "live"}})}, "On air"), "microphone")));
        rig.press(rig.add(styled(
            keyRunning({doing("timer.toggle", {{"name", "focus"}, {"minutes", 25}})}, "Focus"), "timer",
            {{"props",
              {{"labelTemplate", "{{timer.focus.remaining | duration}}"}, {"bgColor", "#9a3412"}}}})));
        rig.add(styled(sliderWith({{"variable", "vars.volume"}}, {}), "volume-high",
                       {{"h", 3}, {"props", {{"label", "Music"}}}}));
        // Elsewhere a media key would really be pressed.
        const Json failing = isLinux ? doing("media.next") : setting("vars.x", fromVariable("vars.never"));
        rig.add(styled(
            keyRunning({counting("n"), onlyIf(comparing(fromVariable("vars.n"), "less", 3), {failing})},
                       "Next"),
            "skip-next"));
        rig.add(styled(keyRunning({actionBlock("org.example.absent", "go")}, "Scene"), "webcam"));
        rig.add(styled(keyRunning({waiting(3'600'000)}, "Break"), "coffee"));
        rig.add(styled(sliderWith({{"variable", "vars.volume"}, {"max", 200}}, {}), "brightness-6",
                       {{"w", 3}, {"props", {{"label", "Key light"}}}}));
        desktop.click("Break");
        desktop.click("Next");
        auto& failed = desktop.find<KeyButton>("Next");
        QVERIFY(desktop.waitFor([&] { return failed.key().face.hasFailed; }));
        VERIFY_CONTAINS(failed.toolTip(), isLinux ? "No media player is running" : "has no value");
        Desktop::screenshot(desktop.window(), "live-deck");

        desktop.click("Dismiss");
        desktop.click("Run log");
        desktop.clickRow("Runs", "Next");
        VERIFY_CONTAINS(desktop.find<QPlainTextEdit>("Steps").toPlainText(),
                        isLinux ? "If vars.n < 3: yes\nNext track" : "If vars.n < 3: yes");
        Desktop::screenshot(desktop.window(), "run-log");
        desktop.clickRow("Runs", "Break");
        desktop.click("Stop");
        desktop.clickRow("Runs", "Stopped");
        desktop.click("Only failures");
        QCOMPARE(desktop.find<Table>("Runs").topLevelItemCount(), 1);
    }

    void aNoticeOfFailureMovesNoKeyAndLapsesOnceTheKeyWorks()
    {
        Desktop desktop(Desktop::withAgent);
        desktop.host.add(keyRunning({setting("vars.copy", fromVariable("vars.source"))}, "Copy"));
        const auto place = [&] { return desktop.find("Copy").mapToGlobal(QPoint()); };
        const QPoint before = place();
        desktop.click("Copy");
        QVERIFY(desktop.waitForText("has no value"));
        QCOMPARE(place(), before);
        desktop.host.setVariable("source", 1);
        desktop.click("Copy");
        QVERIFY(desktop.waitFor([&] { return desktop.window().notices().isEmpty(); }));
    }

    void anAutomationIsApprovedInPlainWordsAndRunOnRequest()
    {
        Desktop desktop(Desktop::withAgent);
        const Json nudge = onlyIf(comparing(fromVariable("vars.live"), "eq", true),
                                  {doing("core.hotkey", {{"keys", "ctrl+s"}}), launching("sh", "-c sync")});
        const auto call = desktop.host.agent.beginWrite(
            "put_automations",
            documentOf({merged(automation("save", every(600), {nudge}), {{"name", "Autosave"}}),
                        automation("count", onRequest, {counting("n")})}));
        Prompt& prompt = desktop.awaitPrompt("Confirm change");
        VERIFY_CONTAINS(Desktop::textOf(prompt), "Every 10 min, with nobody at the keyboard");
        Desktop::screenshot(prompt, "confirm-automation");
        desktop.allow(prompt);
        QCOMPARE(ToolOutcome::of(call->response()).refusal, "");

        desktop.click("Automations");
        desktop.clickRow("Automations", "count");
        desktop.click("Run now");
        QVERIFY(becomes(desktop, "n", 1));
        desktop.clickRow("Automations", "Done");
    }
};

QD_SUITE(LiveDeckTest);

} // namespace qd::test

#include "LiveDeckTest.moc"
