#include "tests/runner/Suite.h"
#include "tests/support/Pad.h"
#include "tests/support/Phone.h"
#include "tests/support/linux/PrivateBus.h"

namespace qd::test {

class DeviceLockTest : public QObject {
    Q_OBJECT

    struct LockableSession {
        HostOptions options() const
        {
            HostOptions options = TestHost::withWindow();
            options.userEnvironment.insert("DBUS_SESSION_BUS_ADDRESS", bus.address());
            return options;
        }

        PrivateBus bus;
        std::atomic<bool> isLocked = false;
        StandIn saver{bus, "org.freedesktop.ScreenSaver",
                      [this](const QDBusMessage&) { return QVariantList{isLocked.load()}; }};
    };

private slots:
    void nothingIsPressedWhileTheDesktopIsLockedUnlessTheUserAllowsIt()
    {
        LockableSession session;
        Rig rig(session.options());
        const QString count = rig.add(keyRunning({counting("n")}));
        const QString slider = rig.add(sliderWith(Json::object(), {onSlide({counting("n")})}));
        const QString hold = rig.add(keyThatHolds());
        Phone phone(rig, {800, 600});
        phone.touch("down", hold);
        QVERIFY(waitUntil([&] { return rig.variable("held") == true; }));

        // The press itself finds out, with no ping before it.
        session.isLocked = true;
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

        session.isLocked = false;
        rig.advance(1s);
        phone.sync();
        QVERIFY(waitUntil([&] { return !phone.isLocked; }));
        phone.tap(count);
        QVERIFY(waitUntil([&] { return rig.variable("n") == 2; }));
    }

    void aPluginsDeviceLosesItsHeldKeyWhenTheDesktopLocksThoughItSaysNothing()
    {
        LockableSession session;
        Rig rig(session.options());
        const QString hold = rig.add(keyThatHolds());
        Pad pad(rig);
        pad.plugIn();
        QCOMPARE(pad.touch("Press", hold), "");
        QVERIFY(waitUntil([&] { return rig.variable("held") == true; }));

        session.isLocked = true;
        rig.advance(LockWatch::answerLifetime);
        QVERIFY(waitUntil([&] { return rig.variable("held") == false; }));
        QCOMPARE(pad.touch("Press", hold), "HOST_LOCKED");

        session.isLocked = false;
        rig.advance(LockWatch::answerLifetime);
        QCOMPARE(pad.touch("Press", hold), "");
        QVERIFY(waitUntil([&] { return rig.variable("held") == true; }));
    }
};

QD_SUITE(DeviceLockTest);

} // namespace qd::test

#include "DeviceLockTest.moc"
