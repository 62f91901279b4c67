#include "host/editing/Edits.h"
#include "tests/runner/Suite.h"
#include "tests/ui/Editing.h"
#include "ui/deck/KeyButton.h"

namespace qd::test {

/// A person and an agent on the same deck, and a disk that refuses.
class SharedEditingTest : public QObject {
    Q_OBJECT

    static constexpr QPoint cell{2, 0};

    static Json notifier(const char* title, const Json& props = Json::object())
    {
        return merged(keyRunning({doing("notifications.notify", {{"title", title}})}, "Bell"),
                      {{"id", "bell"}, {"props", props}});
    }

    static void startTyping(Editing& person)
    {
        person.host.add(notifier("Old"));
        person.clickCell(cell);
        QTest::mouseClick(person.find<TextBox>("Title").viewport(), Qt::LeftButton);
        Editing::press("Ctrl+A");
        Editing::type("Half ty");
    }

    static Json titleOf(Editing& person)
    {
        return person.keyAt(cell)["flows"][0]["blocks"][0]["args"]["title"]["text"];
    }

private slots:
    void anEditElsewhereIsMarkedBrieflyAndDisturbsNothing()
    {
        Editing person;
        startTyping(person);
        person.clock.advance(LiveDeck::markedFor);
        const QPointer field = &person.find<TextBox>("Title");
        McpCaller(person.host, person.host.newAgentToken("Claude")).upsert(keyWith({}, "New"));
        person.host.agent.write("move_widget", {{"widgetId", "bell"}, {"col", 2}, {"row", 1}});
        QVERIFY(person.waitFor([&] { return person.find<KeyButton>("New").mark() == "Claude"; }));
        QCOMPARE(person.find<KeyButton>("Welcome aboard").mark(), "");
        Desktop::screenshot(person.window(), "agent-mark");
        person.settle();
        person.clock.advance(LiveDeck::markedFor);
        QCOMPARE(person.find<KeyButton>("New").mark(), "");

        QVERIFY(field && field->hasFocus());
        Editing::type("ped");
        Editing::press("Return");
        COMPARE_JSON(person.keyAt({2, 1})["flows"][0]["blocks"][0]["args"]["title"]["text"], "Half typed");
    }

    void withNothingUnsavedTheFormTakesTheAgentsVersionAndKeepsTheKeyboard()
    {
        Editing person;
        startTyping(person);
        Editing::press("Return");
        person.settle();
        person.host.add(notifier("Theirs"));
        QVERIFY(person.waitFor([&] { return person.find<TextBox>("Title").text() == "Theirs"; }));
        QVERIFY(person.find<TextBox>("Title").hasFocus());
    }

    void aClashSavesNothingUntilThePersonChooses_data()
    {
        QTest::addColumn<QString>("choice");
        QTest::addColumn<QString>("title");
        QTest::newRow("mine") << "Keep mine"
                              << "Half typed";
        QTest::newRow("theirs") << "Take theirs"
                                << "Theirs";
    }

    void aClashSavesNothingUntilThePersonChooses()
    {
        QFETCH(QString, choice);
        QFETCH(QString, title);
        Editing person;
        startTyping(person);
        person.host.add(notifier("Theirs", {{"icon", "bell"}}));
        QVERIFY(person.waitForText("\"Test agent\" changed this while you were editing it"));
        Desktop::screenshot(person.window(), "clash");
        Editing::type("ped");
        Editing::press("Return");
        COMPARE_JSON(titleOf(person), "Theirs");

        person.click(choice);
        COMPARE_JSON(titleOf(person), title);
        COMPARE_JSON(person.keyAt(cell)["props"]["icon"], "bell");
        QCOMPARE(person.find<TextBox>("Title").text(), title);
        QVERIFY(!Desktop::textOf(person.window()).contains("while you were editing"));
    }

    void aLabelThatWasAlreadySavedLetterByLetterCanStillBeKept()
    {
        Editing person;
        person.host.add(notifier("Old"));
        person.clickCell(cell);
        Editing::press("Return");
        Editing::type("Mine");
        person.settle();
        person.host.add(notifier("Theirs", {{"label", "Overwritten"}}));
        person.click("Keep mine");
        COMPARE_JSON(person.keyAt(cell)["props"]["label"], "Mine");
        COMPARE_JSON(titleOf(person), "Theirs");
    }

    void aWriteThatCrossesTheAgentsOnTheWayIsAClashToo()
    {
        Editing person;
        startTyping(person);
        // Straight on the host, so that the window has heard nothing when its own write sets out.
        person.host.onHost([](Host& host) {
            const auto edit = [](const Deck& deck) {
                return upsertWidget(deck, notifier("Theirs"), {}).map([](const Upserted& done) {
                    return done.deck;
                });
            };
            host.editor().submit({.id = host.editor().newWriteId(),
                                  .author = {"id", "Quick"},
                                  .edit = edit,
                                  .done = [](const auto&) {}});
        });
        QKeyEvent enter(QEvent::KeyPress, Qt::Key_Return, {});
        QCoreApplication::sendEvent(QApplication::focusWidget(), &enter);
        QVERIFY(person.waitForText("\"Quick\" changed this"));
        COMPARE_JSON(titleOf(person), "Theirs");
    }

    void aKeyRemovedUnderThePersonsHandsCanBePutBackWithWhatTheyTyped()
    {
        Editing person;
        startTyping(person);
        person.host.agent.write("remove_widget", {{"widgetId", "bell"}});
        QVERIFY(person.waitForText("\"Test agent\" removed this while you were editing it"));
        QCOMPARE(person.map(), "WW.. .... ....");
        person.host.add({{"id", "bell"}, {"col", 0}, {"row", 2}, {"props", {{"label", "Namesake"}}}});
        person.click("Keep mine");
        COMPARE_JSON(titleOf(person), "Half ty");
        QCOMPARE(person.map(), "WWB. .... N...");
    }

    void halfTypedTextIsSavedWhenThePageTurnsOrTheWindowCloses()
    {
        Editing person;
        person.host.agent.write("add_page", {{"name", "Other"}});
        const QString turner =
            person.host.add(merged(keyRunning({doing("deck.next_page")}), {{"col", 0}, {"row", 2}}));
        startTyping(person);
        person.host.press(turner);
        person.settle();
        person.host.press(turner);
        COMPARE_JSON(titleOf(person), "Half ty");

        person.clickCell(cell);
        QTest::mouseClick(person.find<TextBox>("Title").viewport(), Qt::LeftButton);
        Editing::type("ped");
        person.window().close();
        person.restart();
        COMPARE_JSON(titleOf(person), "Half typed");
    }

    void aFullDiskKeepsWhatWasSavedAndWhatWasTyped()
    {
        Editing person;
        startTyping(person);
        person.host.breakTable("deck_parts");
        Editing::press("Return");
        QVERIFY(person.waitForText("Not saved. Cannot use"));
        COMPARE_JSON(titleOf(person), "Old");
        person.host.breakTable("deck_parts", false);
        person.click("Try again");
        COMPARE_JSON(titleOf(person), "Half ty");
        QVERIFY(!Desktop::textOf(person.window()).contains("Not saved"));
    }
};

QD_SUITE(SharedEditingTest);

} // namespace qd::test

#include "SharedEditingTest.moc"
