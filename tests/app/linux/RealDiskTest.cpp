#include "host/base/Crypto.h"
#include "tests/runner/Suite.h"
#include "tests/support/OfferingPlugin.h"
#include "tests/support/PackageRig.h"
#include "tests/support/Program.h"

#include <sched.h>
#include <sys/mount.h>

namespace qd::test {

/// On a small file system that really fills up, or is read-only. There even a write of a few bytes fails.
class RealDiskTest : public QObject {
    Q_OBJECT

    std::optional<Program> m_program;
    std::optional<McpCaller> m_agent;
    QTemporaryDir m_elsewhere;

    QByteArray mountPoint() const { return QFile::encodeName(m_program->scratchFile(".")); }
    QStringList filesIn(const char* folder) const
    {
        return QDir(m_program->dataFolder() + folder).entryList(QDir::Files);
    }

    void fillDisk(qint64 bytesLeft = 0) const
    {
        QFile filler(m_program->scratchFile("filler"));
        require(filler.open(QIODevice::Append | QIODevice::Unbuffered), "open a file");
        while (filler.write(QByteArray(4096, 'x')) > 0) {
        }
        filler.resize(filler.size() - bytesLeft);
    }

    void quit()
    {
        m_program->interrupt();
        QCOMPARE(m_program->process.waitForExit(), 0);
    }

    void startAgainWithRoom()
    {
        m_program->process.kill();
        m_program->process.waitForExit();
        QFile::remove(m_program->scratchFile("filler"));
        m_program->start();
        QVERIFY(!QFile::exists(m_program->dataFolder() + "/damaged"));
    }

    QString pageWithTwoPictures() const
    {
        Json file{{"quarterdeck", 1}, {"page", {{"id", "pictured"}, {"name", "Pictured"}}}};
        for (const int column : {0, 1}) {
            const QByteArray png = pngOf(column == 0 ? Qt::red : Qt::blue);
            const QByteArray icon = "img:" + digestOf(png);
            file["pictures"][icon.toStdString()] = png.toBase64();
            file["page"]["widgets"] += {{"id", QString("key-%1").arg(column)},
                                        {"type", "WIDGET_TYPE_BUTTON"},
                                        {"col", column},
                                        {"row", 0},
                                        {"w", 1},
                                        {"h", 1},
                                        {"props", {{"icon", icon}}}};
        }
        return writeFile(m_elsewhere.filePath("page.quarterdeck"), QByteArray::fromStdString(file.dump()));
    }

private slots:
    void initTestCase()
    {
        if (unshare(CLONE_NEWNS) != 0 || mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) != 0)
            QSKIP("Only root may have mounts of its own.");
    }

    void init()
    {
        m_program.emplace();
        QCOMPARE(mount("tmpfs", mountPoint(), "tmpfs", 0, "size=64m"), 0);
        m_program->start();
        m_agent.emplace(*m_program);
    }

    void cleanup()
    {
        umount2(mountPoint(), MNT_DETACH);
        m_program.reset();
    }

    void changesAreRefusedUntilThereIsRoomAgain()
    {
        fillDisk();
        VERIFY_CONTAINS(m_agent->upsert(keyRunning({})).refusal, "disk is full");
        VERIFY_CONTAINS(m_program->setVariable("n", 1).text("error"), "disk is full");
        QCOMPARE(m_program->press("welcome").status, 200);
        QFile::remove(m_program->scratchFile("filler"));
        QCOMPARE(m_agent->upsert(keyRunning({})).refusal, "");
        startAgainWithRoom();
        QCOMPARE(m_agent->rev(), 2);
    }

    void anImportLeavesNothingBehind_data()
    {
        QTest::addColumn<int>("picturesThatFit");
        for (const int count : {0, 1, 2})
            QTest::addRow("room for %d", count) << count;
    }

    void anImportLeavesNothingBehind()
    {
        QFETCH(int, picturesThatFit);
        const QStringList import{"import", pageWithTwoPictures()};
        fillDisk(picturesThatFit * 4096);
        VERIFY_CONTAINS(m_program->command(import).errors, picturesThatFit < 2 ? "No space" : "disk is full");
        QCOMPARE(filesIn("/pictures"), QStringList());
        startAgainWithRoom();
        QCOMPARE(m_agent->rev(), 1);
        QCOMPARE(m_program->command(import).errors, "");
        QCOMPARE(filesIn("/pictures").size(), 2);
    }

    void anExportLeavesTheEarlierFile()
    {
        const QString path = writeFile(m_program->scratchFile("mine.quarterdeck"), "Earlier");
        fillDisk();
        VERIFY_CONTAINS(m_program->command({"export", path}).errors, "No space");
        QCOMPARE(contentsOf(path), "Earlier");
    }

    void aBackupThatDoesNotFitIsAnnouncedAndCostsNoEarlierOne()
    {
        quit();
        const QStringList earlier = filesIn("/backups");
        QCOMPARE(earlier.size(), 1);
        m_program->start();
        fillDisk(10 * 4096);
        QCOMPARE(m_program->setVariable("n", 1).status / 100, 2);
        QVERIFY(m_program->process.waitForOutput("A backup could not be made"));
        quit();
        QCOMPARE(filesIn("/backups"), earlier);
        startAgainWithRoom();
        COMPARE_JSON(m_program->variable("n"), 1);
    }

    void aPluginIsNeitherHalfUpdatedNorDamaged()
    {
        QCOMPARE(m_program->install(Package()).errors, "");
        const QString update = Package("2.0.0").write(m_elsewhere.filePath("update"));
        fillDisk();
        VERIFY_CONTAINS(m_program->command({"plugin", "install", update, "--allow-unsigned"}).errors,
                        "No space");
        VERIFY_CONTAINS(m_program->command({"plugin", "disable", Package::usualId}).errors, "No space");
        startAgainWithRoom();
        QVERIFY(tracesOf(*m_program).awaitLaunches(2));
        QCOMPARE(tracesOf(*m_program).versions(), QStringList{"1.0.0"});
    }

    void aStartThatCannotWriteSaysSoAndChangesNothing_data()
    {
        QTest::addColumn<int>("bytesLeft");
        QTest::newRow("read-only") << -1;
        for (const int bytes : {0, 4096, 9 * 4096})
            QTest::addRow("%d bytes left", bytes) << bytes;
    }

    void aStartThatCannotWriteSaysSoAndChangesNothing()
    {
        QFETCH(int, bytesLeft);
        m_agent->upsert(keyRunning({}));
        quit();
        if (bytesLeft < 0) {
            QCOMPARE(mount(nullptr, mountPoint(), nullptr, MS_REMOUNT | MS_RDONLY, nullptr), 0);
        } else {
            fillDisk(bytesLeft);
        }
        const Finished start = runToEnd(QUARTERDECK_PROGRAM, m_program->usualArguments() << "--headless");
        QCOMPARE(start.exitCode, 1);
        VERIFY_CONTAINS(start.errors, QRegularExpression("read-only, or the disk full|disk I/O|No space"));
        QCOMPARE(mount(nullptr, mountPoint(), nullptr, MS_REMOUNT, nullptr), 0);
        startAgainWithRoom();
        QCOMPARE(m_agent->rev(), 2);
    }
};

QD_SUITE(RealDiskTest);

} // namespace qd::test

#include "RealDiskTest.moc"
