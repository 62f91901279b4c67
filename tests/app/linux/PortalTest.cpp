#include "tests/runner/Suite.h"
#include "tests/support/Phone.h"
#include "tests/support/linux/PrivateBus.h"

#include <QDBusArgument>

namespace qd::test {

/// Typing on Wayland: the real xdg-desktop-portal, with a stand-in for the compositor behind it and Xvfb for
/// XWayland.
class PortalTest : public QObject {
    Q_OBJECT

    struct Compositor {
        explicit Compositor(PrivateBus& bus)
            : backend(bus, "org.example.Compositor",
                      [this](const QDBusMessage& call) { return answer(call); })
        {
            QFile description(folder.filePath("test.portal"));
            QFile choice(folder.filePath("portals.conf"));
            require(description.open(QIODevice::WriteOnly) && choice.open(QIODevice::WriteOnly),
                    "describe the backend");
            description.write("[portal]\nDBusName=org.example.Compositor\nInterfaces=org.freedesktop.impl."
                              "portal.RemoteDesktop\nUseIn=test\n");
            choice.write("[preferred]\ndefault=test\n");
            description.close();
            choice.close();
            portal.setVariable("XDG_DESKTOP_PORTAL_DIR", folder.path());
            portal.setVariable("XDG_CURRENT_DESKTOP", "test");
            bus.start(portal, "/usr/libexec/xdg-desktop-portal", {}, "org.freedesktop.portal.Desktop");
        }

        std::optional<QVariantList> answer(const QDBusMessage& call)
        {
            if (call.member() == "GetAll")
                return QVariantList{QVariantMap{{"AvailableDeviceTypes", 7U}, {"version", 1U}}};
            if (call.member() == "NotifyKeyboardKeysym") {
                keys << QString("%1%2")
                            .arg(call.arguments()[3] == 1U ? '+' : '-')
                            .arg(call.arguments()[2].toInt(), 0, 16);
            }
            isClosed |= call.member() == "Close" && call.path() == session;
            if (call.member() == "CreateSession")
                session = call.arguments()[1].value<QDBusObjectPath>().path();
            if (call.member() == "Start") {
                dialog = call;
                return std::nullopt;
            }
            return call.member().startsWith("Notify") || call.member() == "Close"
                       ? QVariantList()
                       : QVariantList{0U, QVariantMap()};
        }

        void answerDialog(bool allows)
        {
            require(waitUntil([this] { return dialog.has_value(); }), "get the desktop's dialog");
            backend.connection.send(
                std::exchange(dialog, std::nullopt)
                    ->createReply({allows ? 0U : 1U, QVariantMap{{"devices", allows ? 1U : 0U}}}));
        }

        QString takeKeys(qsizetype count)
        {
            waitUntil([&] { return keys.size() >= count; });
            return std::exchange(keys, {}).join(' ');
        }

        QTemporaryDir folder;
        StandIn backend;
        Process portal;
        std::optional<QDBusMessage> dialog;
        QString session;
        QStringList keys;
        bool isClosed = false;
    };

    static HostOptions onWayland(const PrivateBus& bus)
    {
        HostOptions options = TestHost::withWindow();
        options.userEnvironment.insert("WAYLAND_DISPLAY", "wayland-test");
        options.userEnvironment.insert("DISPLAY", qEnvironmentVariable("DISPLAY"));
        options.userEnvironment.insert("DBUS_SESSION_BUS_ADDRESS", bus.address());
        return options;
    }

    static Json typing(const char* text) { return doing("core.text", {{"text", text}}); }

private slots:
    void onceAllowedKeysGoThroughOneSessionInOrder()
    {
        PrivateBus bus;
        Compositor compositor(bus);
        Rig rig(onWayland(bus));
        const auto text = rig.beginPress(rig.add(keyRunning({typing("Hi\n")})));
        compositor.answerDialog(true);
        QCOMPARE(text->response().text("error"), "");
        QCOMPARE(compositor.takeKeys(6), "+48 -48 +69 -69 +ff0d -ff0d");

        const auto hotkey = rig.beginPress(rig.add(keyRunning({doing("core.hotkey", {{"keys", "ctrl+c"}})})));
        QCOMPARE(compositor.takeKeys(2), "+ffe3 +63");
        QVERIFY(waitUntil([&] {
            rig.advance(50ms);
            return hotkey->hasInput();
        }));
        QCOMPARE(compositor.takeKeys(2), "-63 -ffe3");
    }

    void aHotkeyThatIsDownIsReleasedWhateverEndsItsRun()
    {
        PrivateBus bus;
        Compositor compositor(bus);
        Rig rig(onWayland(bus));
        const QString id =
            rig.add(keyWith({onGesture("HOLD_START", {doing("core.hotkey", {{"keys", "ctrl+c"}})})}));
        const auto released = [&] {
            waitUntil([&] {
                rig.advance(50ms);
                return compositor.keys.size() >= 2;
            });
            return compositor.takeKeys(2);
        };
        Phone phone(rig, {400, 300});
        phone.touch("down", id);
        compositor.answerDialog(true);
        QCOMPARE(compositor.takeKeys(2), "+ffe3 +63");
        phone.socket.abort();
        QCOMPARE(released(), "-63 -ffe3");

        const auto stopped = rig.beginPress(id);
        QCOMPARE(compositor.takeKeys(2), "+ffe3 +63");
        QCOMPARE(rig.admin("POST", "/api/runs/all/stop").status, 200);
        QCOMPARE(released(), "-63 -ffe3");

        // The compositor releases what a closed session had down.
        const auto interrupted = rig.beginPress(id);
        QCOMPARE(compositor.takeKeys(2), "+ffe3 +63");
        rig.restart();
        QVERIFY(waitUntil([&] { return compositor.isClosed; }));
    }

    void aRefusalOrAnOpenDialogFailsTheStepAndSaysHowToAllowIt()
    {
        PrivateBus bus;
        Compositor compositor(bus);
        Rig rig(onWayland(bus));
        const QString id = rig.add(keyRunning({typing("a")}));
        const auto denied = rig.beginPress(id);
        compositor.answerDialog(false);
        VERIFY_CONTAINS(denied->response().text("error"), "allow the use of the keyboard");

        const auto kept = rig.beginPress(id);
        QVERIFY(waitUntil([&] { return compositor.dialog.has_value(); }));
        rig.advance(2s);
        VERIFY_CONTAINS(kept->response().text("error"), "Allow it there, and press the key again");
        compositor.answerDialog(true);
        QCOMPARE(rig.run({typing("b")}), "");
        QCOMPARE(compositor.takeKeys(2), "+62 -62");
    }

    void afterTheDesktopEndsTheSessionTheNextPressAsksAgain()
    {
        PrivateBus bus;
        Compositor compositor(bus);
        Rig rig(onWayland(bus));
        const QString id = rig.add(keyRunning({typing("a")}));
        const auto first = rig.beginPress(id);
        compositor.answerDialog(true);
        QCOMPARE(first->response().status, 200);
        compositor.backend.connection.send(
            QDBusMessage::createSignal(compositor.session, "org.freedesktop.impl.portal.Session", "Closed"));
        QVERIFY(waitUntil([&] {
            const auto press = rig.beginPress(id);
            waitUntil([&] { return press->hasInput() || compositor.dialog; });
            return compositor.dialog.has_value();
        }));
    }

    void whatTheLayoutLacksOrAMissingPortalIsNamed()
    {
        const PrivateBus bus;
        Rig rig(onWayland(bus));
        VERIFY_CONTAINS(rig.run({typing("plain ж")}), "no key was found for \"ж\". Nothing was typed.");
        VERIFY_CONTAINS(rig.run({typing("plain")}), "Install xdg-desktop-portal");
    }
};

QD_SUITE(PortalTest);

} // namespace qd::test

#include "PortalTest.moc"
