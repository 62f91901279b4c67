#include "tests/app/Receiver.h"
#include "tests/runner/Suite.h"
#include "tests/support/Program.h"
#include "tests/support/linux/PrivateBus.h"

#include <QDBusVariant>

#include <csignal>
#include <unistd.h>

namespace qd::test {

/// XTest, against the real X server that the suite runs under.
class KeystrokeTest : public QObject {
    Q_OBJECT

    static Json typing(const Json& text) { return doing("core.text", {{"text", text}}); }
    static Json pressing(const char* keys) { return doing("core.hotkey", {{"keys", keys}}); }

    static void useLayout(const QString& layout)
    {
        require(runToEnd("setxkbmap", {layout}).exitCode == 0, "set the layout");
    }
    static QString keymap()
    {
        return runToEnd("xkbcomp", {"-w0", qEnvironmentVariable("DISPLAY"), "-"}).output;
    }

    static HostOptions onDisplay(const QString& busAddress = "disabled:")
    {
        HostOptions options = TestHost::withWindow();
        options.userEnvironment.insert("DISPLAY", qEnvironmentVariable("DISPLAY"));
        for (const char* name : {"DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"})
            options.userEnvironment.insert(name, busAddress);
        return options;
    }

private slots:
    void init() { useLayout("us"); }

    void textArrivesExactly_data()
    {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<bool>("hasCapsLock");
        QTest::newRow("US") << "us" << false;
        QTest::newRow("German") << "de" << false;
        QTest::newRow("French") << "fr" << false;
        QTest::newRow("French with Caps Lock") << "fr" << true;
    }

    /// With the built program, since borrowed keys are timed against another program's real pace.
    void textArrivesExactly()
    {
        QFETCH(QString, layout);
        QFETCH(bool, hasCapsLock);
        useLayout(layout);
        Program program;
        program.start();
        Receiver receiver;
        QString text = "Zażółć ÄÖÜß éèçÉ €£µ ^`~ Привет 🙂 "
                       "いろはにほへとちりぬるをわかよたれそつねならむうゐのおくやま ";
        for (char ascii = ' '; ascii <= '~'; ++ascii)
            text += ascii;
        McpCaller(program).upsert(keyRunning({typing(text + "\t\r\n")}));
        if (hasCapsLock)
            runToEnd("xdotool", {"key", "66"});
        QCOMPARE(program.press("widget-1").text("error"), "");
        QCOMPARE(receiver.take(text + "<Tab><Return>"), text + "<Tab><Return>");
        if (hasCapsLock) {
            runToEnd("xdotool", {"key", "24", "66"});
            QCOMPARE(receiver.take("A"), "A");
        }
    }

    void aHotkeyMeansTheSameOnEveryLayoutAndLeavesNoModifierDown()
    {
        Rig rig(onDisplay());
        Receiver receiver;
        const QString id =
            rig.add(keyRunning({pressing("Ctrl+Z"), pressing("control + shift + a"), pressing("alt+F5"),
                                pressing("cmd+pgdn"), pressing("f19"), doing("media.mute"), typing("y")}));
        for (const char* layout : {"us", "de", "fr"}) {
            useLayout(layout);
            QCOMPARE(rig.press(id).text("error"), "");
            const QString expected = "<Ctrl+Z><Ctrl+Shift+A><Alt+F5><Meta+PgDown><F19><Volume Mute>y";
            QCOMPARE(receiver.take(expected), expected);
        }
        useLayout("ru,us");
        rig.run({pressing("ctrl+c")});
        QCOMPARE(receiver.take("<Ctrl+C>"), "<Ctrl+C>");
    }

    void aHotkeyPressesTheKeyThatAPersonWould()
    {
        Rig rig(onDisplay());
        Receiver receiver;
        const auto keysFor = [&](const char* layout, const char* hotkey) {
            useLayout(layout);
            rig.run({pressing(hotkey)});
            return receiver.takeKeyCodes();
        };
        constexpr quint32 control = 37;
        QCOMPARE(keysFor("fr", "ctrl+1"), (QList<quint32>{control, 10}));
        QCOMPARE(keysFor("ru", "ctrl+c"), (QList<quint32>{control, 54}));
        QCOMPARE(keysFor("us", "f13"), QList<quint32>{191});
        QCOMPARE(keysFor("us", "f19"), QList<quint32>{197});
    }

    void aMistakenHotkeyOrUntypeableTextIsNamed()
    {
        const Rig rig;
        const auto refusalOf = [&](const Json& step) { return rig.agent.upsert(keyRunning({step})).refusal; };
        VERIFY_CONTAINS(refusalOf(pressing("ctrl+shift")), "needs a key");
        VERIFY_CONTAINS(refusalOf(pressing("ctrl+control+a")), "twice");
        VERIFY_CONTAINS(refusalOf(pressing("a+b")), "only one key");
        VERIFY_CONTAINS(refusalOf(pressing("ctrl+")), "missing");
        VERIFY_CONTAINS(refusalOf(typing("bell\a")), "\"<U+0007>\" cannot be typed");
        QCOMPARE(refusalOf(pressing("alt++")), "");
    }

    void borrowedKeysAreGivenBack()
    {
        Rig rig(onDisplay());
        Receiver receiver;
        rig.run({typing("ж")});
        QCOMPARE(receiver.take("ж"), "ж");
        QVERIFY(keymap().contains("Cyrillic_zhe"));
        rig.advance(2s);
        QVERIFY(waitUntil([] { return !keymap().contains("Cyrillic_zhe"); }));
    }

    void textWaitsForAHeldModifierAndGivesUpInTheEnd()
    {
        Rig rig(onDisplay());
        Receiver receiver;
        const QString id = rig.add(keyRunning({typing("quit")}));
        const auto outcomeOf = [&](HttpClient& press) {
            waitUntil([&] {
                rig.advance(500ms);
                return press.hasInput();
            });
            return press.response().text("error");
        };
        runToEnd("xdotool", {"keydown", "37"});
        VERIFY_CONTAINS(outcomeOf(*rig.beginPress(id)), "is held down");
        const auto patient = rig.beginPress(id);
        runToEnd("xdotool", {"keyup", "37"});
        QCOMPARE(outcomeOf(*patient), "");
        QCOMPARE(receiver.take("quit"), "quit");
    }

    void nothingIsTypedWhileAPromptShows()
    {
        Rig rig(onDisplay());
        Receiver receiver;
        const QString id = rig.add(keyRunning({pressing("alt+a")}));
        const auto asking = rig.agent.beginUpsert(launchKey("true"));
        rig.awaitQuestion();
        VERIFY_CONTAINS(rig.press(id).text("error"), "while a prompt shows");
        rig.answer(false);
        rig.run({typing("after")});
        QCOMPARE(receiver.take("after"), "after");
    }

    void ourOwnWindowIsNotTypedIntoAndTheFloatingDeckLeavesTheKeyboardWhereItIs()
    {
        Receiver receiver;
        Program program;
        program.start({});
        McpCaller(program).upsert(merged(keyRunning({typing("hi")}), {{"id", "welcome"}}));
        const auto onWindow = [&](const char* title, const QStringList& commands) {
            const QStringList search{"search",        "--sync", "--all",
                                     "--onlyvisible", "--pid",  QString::number(program.process.processId()),
                                     "--name",        title};
            return runToEnd("xdotool", search + commands).exitCode;
        };
        QCOMPARE(onWindow("^Quarterdeck", {"windowfocus", "--sync"}), 0);
        QVERIFY(waitUntil([&] { return program.press("welcome").text("error").contains("Choose Float"); }));
        runToEnd("xdotool", {"key", "alt+f"});
        QCOMPARE(onWindow("^Floating deck", {"windowmove", "700", "300"}), 0);

        receiver.focus();
        QVERIFY(waitUntil([&] { return program.press("welcome").status == 200; }));
        QCOMPARE(receiver.take("hi"), "hi");
        runToEnd("xdotool", {"mousemove", "760", "400", "click", "1"});
        QCOMPARE(receiver.take("hi"), "hi");
    }

    void nothingIsTypedWhileARealLockerRuns()
    {
        Rig rig(onDisplay());
        Process locker;
        locker.setChildProcessModifier([] { setpgid(0, 0); }); // It forks a helper, which can outlive it.
        locker.start("i3lock", {"--nofork"});
        QVERIFY(locker.waitForStarted());
        VERIFY_CONTAINS(rig.run({typing("secret")}), "screen is locked");

        kill(-static_cast<pid_t>(locker.processId()), SIGKILL);
        QVERIFY(waitUntil([&] { return rig.run({pressing("f19")}).isEmpty(); }));
    }

    void aLockScreenOnTheBusStopsTextMidway()
    {
        PrivateBus bus;
        Rig rig(onDisplay(bus.address()));
        Receiver receiver;
        {
            const StandIn logind(bus, "org.freedesktop.login1", [](const QDBusMessage&) {
                return QVariantList{QVariant::fromValue(QDBusVariant(true))};
            });
            VERIFY_CONTAINS(rig.run({typing("secret")}), "screen is locked");
        }
        int checks = 0;
        const StandIn gnome(bus, "org.gnome.ScreenSaver",
                            [&](const QDBusMessage&) { return QVariantList{++checks > 1}; });
        VERIFY_CONTAINS(rig.run({typing(QString(100, 'X'))}),
                        "locked. Only the first 32 of 100 characters were typed.");
        QCOMPARE(receiver.take(QString(32, 'X')), QString(32, 'X'));
        runToEnd("xdotool", {"key", "38"}); // No Shift is left down.
        QCOMPARE(receiver.take("a"), "a");
    }

    void aStoppedRunTypesNoMore()
    {
        PrivateBus bus;
        Rig rig(onDisplay(bus.address()));
        Receiver receiver;
        int checks = 0;
        const StandIn saver(bus, "org.freedesktop.ScreenSaver", [&](const QDBusMessage&) {
            if (++checks == 2)
                rig.onHost([](Host& host) { host.engine().runner.stopAll(); });
            return QVariantList{false};
        });
        QCOMPARE(rig.run({typing(QString(100, 'X'))}), "It was stopped.");
        rig.run({typing("y")});
        QCOMPARE(receiver.take(QString(32, 'X') + 'y'), QString(32, 'X') + 'y');
    }

    void keystrokesThatSlowActionsMadeLateAreNotSent()
    {
        Rig rig(onDisplay());
        ScriptedPlugin plugin(rig);
        plugin.enrolAndConnect();
        const auto press = rig.beginPress(
            rig.add(keyRunning({waiting(20'000), actionBlock(plugin.id, "ring"), typing("late")})));
        rig.advance(20s);
        Json call;
        while ((call = plugin.socket->next())["type"] != "capability.invoke") {
        }
        rig.advance(11s);
        plugin.socket->answer(call, Json::object());
        VERIFY_CONTAINS(press->response().text("error"), "took more than 30 s");
    }

    void aDisplayThatDoesNotLetUsInIsExplained()
    {
        HostOptions options = onDisplay();
        options.userEnvironment.insert("DISPLAY", "not a display");
        VERIFY_CONTAINS(Rig(options).run({typing("x")}), "DISPLAY and XAUTHORITY");
    }
};

QD_SUITE(KeystrokeTest);

} // namespace qd::test

#include "KeystrokeTest.moc"
