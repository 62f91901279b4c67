#include "host/builtins/sensors/linux/KernelFiles.h"
#include "tests/runner/Suite.h"

namespace qd::test {

/// Hardware that the computer running the tests may lack, as the kernel would show it.
class KernelFilesTest : public QObject {
    Q_OBJECT

    struct Kernel : hardware::KernelFiles {
        Kernel() { root = folder.path(); }

        void put(const QString& parent, const std::map<QString, QByteArray>& files) const
        {
            for (const auto& [name, contents] : files) {
                const QFileInfo file(root + parent + name);
                QDir().mkpath(file.path());
                writeFile(file.filePath(), contents + '\n');
            }
        }

        QTemporaryDir folder;
    };

private slots:
    void guestsAndCachesAreNotCountedAsLoad()
    {
        const Kernel kernel;
        kernel.put("/proc/", {{"stat", "cpu  9 9 9 9 9 9 9 9 9 9\ncpu2 1 2 4 100 200 8 16 32 1 2\nintr 5"},
                              {"meminfo", "MemTotal:  1000 kB\nMemFree:  100 kB\nMemAvailable:  600 kB"}});
        QVERIFY((kernel.coreTicks() == hardware::CountsByName{{"2", {63, 300}}}));
        QCOMPARE(kernel.memory().value_or(hardware::Memory()).used, 400U * 1024);
    }

    void noTrafficIsCountedTwice()
    {
        const Kernel kernel;
        QByteArray table = "Inter-| Receive\n face |bytes\n";
        for (const char* name : {"    lo", "  eth0", "   br0", "   wg0", " veth1"})
            table += QByteArray(name) + ":700 1 0 0 0 0 0 0 300 1 0 0 0 0 0 0\n";
        kernel.put("/proc/net/", {{"dev", table}});
        kernel.put("/sys/class/net/",
                   {{"lo/ifindex", "1"}, {"lo/iflink", "1"}, {"veth1/ifindex", "5"}, {"veth1/iflink", "9"}});
        QVERIFY((kernel.networkBytes() == hardware::CountsByName{{"veth1", {700, 300}}}));
        kernel.put("/sys/class/net/", {{"eth0/device/vendor", "0x8086"}});
        QVERIFY((kernel.networkBytes() == hardware::CountsByName{{"eth0", {700, 300}}}));
    }

    void batteriesCountBySizeAndAMousesNotAtAll()
    {
        const Kernel kernel;
        const QString supplies = "/sys/class/power_supply/";
        kernel.put(supplies + "AC/", {{"type", "Mains"}});
        kernel.put(supplies + "mouse/", {{"type", "Battery"}, {"scope", "Device"}, {"capacity", "5"}});
        QVERIFY(!kernel.battery());
        kernel.put(
            supplies + "BAT0/",
            {{"type", "Battery"}, {"capacity", "20"}, {"energy_full", "3000"}, {"status", "Charging"}});
        kernel.put(supplies + "BAT1/",
                   {{"type", "Battery"}, {"capacity", "100"}, {"energy_full", "1000"}, {"status", "Full"}});
        const hardware::Battery battery = kernel.battery().value_or(hardware::Battery());
        QCOMPARE(battery.percent, 40);
        QVERIFY(battery.isCharging);
    }

    void theBusiestCardCountsAndOneAsleepIsNotWoken()
    {
        const Kernel kernel;
        const auto load = [&] { return kernel.gpuLoad([] { return 90; }).value_or(-1); };
        kernel.put("/sys/class/drm/renderD128/device/", {{"vendor", "0x8086"}});
        QCOMPARE(load(), -1);
        kernel.put("/sys/class/drm/renderD129/device/", {{"vendor", "0x1002"}, {"gpu_busy_percent", "37"}});
        kernel.put("/sys/class/drm/renderD130/device/",
                   {{"vendor", "0x10de"}, {"power/runtime_status", "suspended"}});
        QCOMPARE(load(), 37);
        kernel.put("/sys/class/drm/renderD130/device/", {{"power/runtime_status", "active"}});
        QCOMPARE(load(), 90);
    }
};

QD_SUITE(KernelFilesTest);

} // namespace qd::test

#include "KernelFilesTest.moc"
