#include "tests/runner/Suite.h"
#include "tests/support/PackageRig.h"
#include "tests/support/Program.h"

namespace qd::test {

/// The process that stands between the host and a plugin.
class WardenTest : public QObject {
    Q_OBJECT

private slots:
    void itsWardensArgumentsDoNotHoldOurName()
    {
        PackageRig rig;
        QCOMPARE(rig.install(Package()), "");
        QCOMPARE(contentsOf(QString("/proc/%1/cmdline").arg(rig.traces.pid("parentPid"))).replace('\0', ' '),
                 "/proc/self/exe --plugin-warden ");
    }

    void afterEachKillOfTheHostItTidiesUpAndEnds()
    {
        Program program;
        const PluginTraces traces = tracesOf(program);
        for (int launch = 1; launch <= 2; ++launch) {
            program.start();
            if (launch == 1)
                QCOMPARE(program.install(Package("1.0.0", {"tidy"})).exitCode, 0);
            QVERIFY(traces.awaitLaunches(launch));
            program.process.kill();
            program.process.waitForExit();
            QVERIFY(waitUntil([&] { return !isProcessAlive(traces.pid()); }));
            QCOMPARE(traces.events().count("tidied"), launch);
        }
    }

    void itDoesNotOutliveItsWardenEither()
    {
        PackageRig rig;
        QCOMPARE(rig.install(Package()), "");
        const int first = rig.traces.pid();
        killProcess(rig.traces.pid("parentPid"));
        QVERIFY(rig.awaitReady(2));
        QVERIFY(waitUntil([&] { return !isProcessAlive(first); }));
    }
};

QD_SUITE(WardenTest);

} // namespace qd::test

#include "WardenTest.moc"
