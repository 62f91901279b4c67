#include "tests/runner/Suite.h"
#include "tests/support/PackageRig.h"
#include "tests/support/Program.h"

namespace qd::test {

class PluginCommandsTest : public QObject {
    Q_OBJECT

    static bool awaitListed(const Program& program, const QString& text)
    {
        return waitUntil([&] { return program.command({"plugin", "list"}).output.contains(text); });
    }

private slots:
    void aPluginsWholeLifeFromTheCommandLine()
    {
        const QString id = Package::usualId;
        Program program;
        program.start();
        const QString file = Package().write(program.scratchFile("greeter.macroDeckPlugin"));
        const Finished refused = program.command({"plugin", "install", file});
        QCOMPARE(refused.exitCode, 1);
        VERIFY_CONTAINS(refused.errors, "--allow-unsigned");
        VERIFY_CONTAINS(program.install(Package().sign()).errors, "anyone that Quarterdeck trusts");

        VERIFY_CONTAINS(program.install(Package()).output, id + "  1.0.0  running  Greeter");
        const Json listed = Json::parse(program.command({"plugin", "list", "--json"}).output.toStdString());
        COMPARE_JSON(listed["plugins"][0]["state"], "running");
        VERIFY_CONTAINS(program.command({"plugin", "logs", id}).output, "Starting with the secret");
        VERIFY_CONTAINS(program.command({"plugin", "restart", id}).output, "running");
        QCOMPARE(tracesOf(program).launches(), 2);
        VERIFY_CONTAINS(program.command({"plugin", "disable", id}).output, "disabled");
        VERIFY_CONTAINS(program.command({"plugin", "enable", id}).output, "running");
        VERIFY_CONTAINS(program.command({"plugin", "logs", "org.example.greter"}).errors, id);
        QCOMPARE(program.command({"plugin", "list", "--delete-data"}).exitCode, 2);
        QCOMPARE(program.command({"plugin", "remove", id}).exitCode, 0);
        VERIFY_CONTAINS(program.install(Package()).output, "that an earlier plugin with this id left");
        QCOMPARE(program.command({"plugin", "remove", id}).exitCode, 0);
        QCOMPARE(program.command({"plugin", "remove", id, "--delete-data"}).exitCode, 0);
        QVERIFY(!QFile::exists(tracesOf(program).folder));
        QCOMPARE(program.command({"plugin", "list"}).output, "");
    }

    void openingAFileStartsTheDeckOrGoesToTheRunningOne()
    {
        Program program;
        program.start(
            {"--headless", "--allow-unsigned", Package().write(program.scratchFile("a.MACRODECKPLUGIN"))});
        QVERIFY(program.process.waitForOutput("Version 1.0.0 is installed"));
        const QString update = Package("2.0.0").write(program.scratchFile("an update.macrodeckplugin"));
        QCOMPARE(program.command({update}).exitCode, 1);
        VERIFY_CONTAINS(program.command({QUrl::fromLocalFile(update).toEncoded(), "--allow-unsigned"}).output,
                        "2.0.0  running");
    }

    void withAWindowOpeningAFileAsksThere()
    {
        if (thisSystem == System::MacOs)
            QSKIP("macOS shows the titles of windows only to a program that may record the screen.");
        Program program;
        program.start({"--allow-unsigned", Package().write(program.scratchFile("a.macroDeckPlugin"))});
        QVERIFY(waitUntil([] { return hasWindowTitled("Install plugin org.example.greeter"); }));
        QCOMPARE(program.command({"plugin", "list"}).output, "");
    }

    void nothingOutlivesTheHost_data()
    {
        QTest::addColumn<bool>("isKilled");
        QTest::newRow("kill -9") << true;
        QTest::newRow("quit") << false;
    }

    void nothingOutlivesTheHost()
    {
        QFETCH(bool, isKilled);
        Program program;
        program.start();
        QCOMPARE(program.install(Package("1.0.0", {"deaf", "child"})).exitCode, 0);
        const PluginTraces traces = tracesOf(program);
        const QList<int> processes{traces.pid(), traces.pid("childPid"), traces.pid("parentPid")};
        QVERIFY(std::ranges::all_of(processes, isProcessAlive));
        if (isKilled) {
            program.process.kill();
            QVERIFY(waitUntil([&] { return std::ranges::none_of(processes, isProcessAlive); }));
        } else {
            program.interrupt();
            QCOMPARE(program.process.waitForExit(), 0);
            QVERIFY(std::ranges::none_of(processes, isProcessAlive));
            QVERIFY(traces.events().contains("closed 4004"));
        }
    }

    void aRemovedPluginStaysGoneAfterAKill()
    {
        Program program;
        program.start();
        QCOMPARE(program.install(Package()).exitCode, 0);
        ScriptedPlugin developed(program);
        developed.enrolAndConnect();
        program.interrupt(); // It remembers both as it quits.
        program.process.waitForExit();
        program.start();
        for (const QString id : {Package::usualId, developed.id.constData()}) {
            QCOMPARE(program.command({"plugin", "remove", id}).errors, "");
            program.process.kill();
            program.process.waitForExit();
            program.start();
            QVERIFY(!program.command({"plugin", "list"}).output.contains(id));
        }
    }

    void anUpdateThatIsKilledBeforeItIsProvenFallsBack()
    {
        Program program;
        program.start();
        QCOMPARE(program.install(Package()).exitCode, 0);
        const Json update{{"path", Package("2.0.0", {"never-connect"}).write(program.scratchFile("update"))},
                          {"allowUnsigned", true}};
        HttpClient caller(program.privatePort());
        caller.send({"POST", "/api/installed-plugins", update, bearer(program.adminToken())});
        QVERIFY(tracesOf(program).awaitLaunches(2));
        program.process.kill();
        program.process.waitForExit();
        const QString halfUnpacked = writeFile(program.dataFolder() + "/plugins/_staging/some/file", "x");

        program.start();
        QVERIFY(awaitListed(program, "1.0.0  running"));
        QCOMPARE(tracesOf(program).versions(), QStringList{"1.0.0"});
        QVERIFY(waitUntil([&] { return !QFile::exists(halfUnpacked); }));
    }
};

QD_SUITE(PluginCommandsTest);

} // namespace qd::test

#include "PluginCommandsTest.moc"
