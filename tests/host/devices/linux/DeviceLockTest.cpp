#include "tests/runner/Suite.h"
#include "tests/support/Pad.h"
#include "tests/support/Phone.h"
#include "tests/support/linux/PrivateBus.h"

namespace qd::test {

class DeviceLockTest : public QObject {
    Q_OBJECT

private slots:
    void nothingIsPressedWhileTheDesktopIsLockedUnlessTheUserAllowsIt()
    {
        PrivateBus bus;
        std::atomic isLocked = false;
        const StandIn saver(bus, "org.freedesktop.ScreenSaver",
                            [&](const QDBusMessage&) { return QVariantList{isLocked.load()}; });
        HostOptions options = TestHost::withWindow();
        options.userEnvironment.insert("DBUS_SESSION_BUS_ADDRESS", bus.address());
        Rig rig(options);
        const QString count = rig.add(keyRunning({counting("n")}));
        const QString slider = rig.add(sliderWith(Json::object(), {onSlide({counting("n")})}));
        const QString hold = rig.add(keyWith({onGesture("HOLD_START", {setting("vars.held", true)}),
                                              onGesture("HOLD_END", {setting("vars.held", false)})}));
        Phone phone(rig, {800, 600});
        phone.touch("down", hold);
        QVERIFY(waitUntil([&] { return rig.variable("held") == true; }));

        // The press itself finds out, with no ping before it.
        isLocked = true;
        rig.advance(LockWatch::answerLifetime);
        phone.tap(count);
        QVERIFY(waitUntil([&] { return phone.isLocked; }));
        phone.send({{"type", "set"}, {"key", slider}, {"value", 3}});
        phone.send({{"type", "slide"}, {"key", slider}, {"x", 0.5}, {"y", 0.5}});
        phone.sync();
        COMPARE_JSON(Json::array({rig.variable("n"), rig.variable("held")}), Json::array({nullptr, false}));

        const auto allow = [&](bool isAllowed) {
            rig.admin("PUT", "/api/devices-while-locked", {{"enabled", isAllowed}});
            return waitUntil([&] { return phone.isLocked != isAllowed; });
        };
        QVERIFY(allow(true));
        phone.tap(count);
        QVERIFY(waitUntil([&] { return rig.variable("n") == 1; }));
        QVERIFY(allow(false));

        isLocked = false;
        rig.advance(1s);
        phone.sync();
        QVERIFY(waitUntil([&] { return !phone.isLocked; }));
        phone.tap(count);
        QVERIFY(waitUntil([&] { return rig.variable("n") == 2; }));
    }

    void aPluginsDeviceLosesItsHeldKeyWhenTheDesktopLocksThoughItSaysNothing()
    {
        PrivateBus bus;
        std::atomic isLocked = false;
        const StandIn saver(bus, "org.freedesktop.ScreenSaver",
                            [&](const QDBusMessage&) { return QVariantList{isLocked.load()}; });
        HostOptions options = TestHost::withWindow();
        options.userEnvironment.insert("DBUS_SESSION_BUS_ADDRESS", bus.address());
        Rig rig(options);
        const QString hold = rig.add(keyThatHolds());
        Pad pad(rig);
        pad.plugIn();
        QCOMPARE(pad.touch("Press", hold), "");
        QVERIFY(waitUntil([&] { return rig.variable("held") == true; }));

        isLocked = true;
        rig.advance(LockWatch::answerLifetime);
        QVERIFY(waitUntil([&] { return rig.variable("held") == false; }));
        QCOMPARE(pad.touch("Press", hold), "HOST_LOCKED");

        isLocked = false;
        rig.advance(LockWatch::answerLifetime);
        QCOMPARE(pad.touch("Press", hold), "");
        QVERIFY(waitUntil([&] { return rig.variable("held") == true; }));
    }
};

QD_SUITE(DeviceLockTest);

} // namespace qd::test

#include "DeviceLockTest.moc"
