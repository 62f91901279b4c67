#include "host/plugins/packages/PackageStore.h"
#include "tests/runner/Suite.h"
#include "tests/support/DeckParts.h"
#include "tests/support/PackageRig.h"

namespace qd::test {

class InstallTest : public QObject {
    Q_OBJECT

    using State = InstalledPlugin::State;

    static constexpr const char* missingRuntime = isLinux ? "ASP.NET Core Runtime 99.0" : "of .NET 99.0";
    static constexpr const char* foreignPlatform = isWindows ? "win-x86" : "win-x64";

    /// Another platform's launcher beside its portable library, for a release of .NET that no computer has.
    static Package foreignPackage(const char* framework = "Microsoft.AspNetCore.App")
    {
        Package package("2.0.0");
        package.manifest["entrypoints"] = {
            {foreignPlatform, {{"executable", "My.Plugin.exe"}, {"arguments", {"one"}}}}};
        package.files = {
            {"My.Plugin.exe", "MZ"},
            {"My.Plugin.dll", "MZ"},
            {"My.Plugin.runtimeconfig.json",
             QString(R"({"runtimeOptions": {"frameworks": [{"name": "%1", "version": "99.0.0"}]}})")
                 .arg(framework)
                 .toUtf8()}};
        return package;
    }

    /// One whose `dotnet` is the tests' plugin.
    static HostOptions withDotnetIn(const QTemporaryDir& root, HostOptions options = TestHost::headless())
    {
        const QString dotnet =
            writeFile(root.filePath(programFile("dotnet")), Package().files[Package::program()]);
        QFile::setPermissions(dotnet, QFile::WriteOwner | QFile::ReadOwner | QFile::ExeOwner);
        QDir(root.path()).mkpath("shared/Microsoft.AspNetCore.App/98.0.4");
        // On Windows the plugin finds Qt by the PATH.
        options.userEnvironment.insert("PATH", isWindows ? root.path() + ';' + qEnvironmentVariable("PATH")
                                                         : root.path());
        return options;
    }

private slots:
    void itsActionsWorkAndComeBackAfterARestart()
    {
        PackageRig rig;
        QVERIFY(!QFile::exists(rig.dataFolder() + "/plugins"));
        QCOMPARE(rig.install(Package().with({{"icon", "notes.txt"}})), "");
        QCOMPARE(rig.plugin().state, State::Running);
        QCOMPARE(contentsOf(rig.plugin().iconPath), "Read me.");
        rig.restart();
        QCOMPARE(rig.traces.events().mid(0, 3), (QStringList{"launched", "goodbye", "closed 4004"}));
        QVERIFY(rig.awaitReady(2));
        QCOMPARE(rig.run({doing("org.example.greeter.greet", {{"name", "Ada"}})}), "");
        QVERIFY(waitUntil([&] { return rig.log().contains("output: Hello, Ada!"); }));
    }

    void aPackageWithoutItsPartsIsRefused()
    {
        PackageRig rig;
        Package package;
        package.files.remove(Package::program());
        VERIFY_CONTAINS(rig.install(package), inQuotes(Package::program()) + " is missing");
        package.manifest = nullptr;
        VERIFY_CONTAINS(rig.install(package), "manifest.json is missing");
        package.files["manifest.json"] = "{\n  \"id\": oops }";
        VERIFY_CONTAINS(rig.install(package), "line 2");
        QVERIFY(rig.awaitNothingStaged());
    }

    void anUpdateReplacesTheFilesAndKeepsTheData()
    {
        PackageRig rig;
        QCOMPARE(rig.install(Package()), "");
        const int first = rig.traces.pid();
        VERIFY_CONTAINS(rig.install(Package()), "already installed");
        QCOMPARE(rig.install(Package("1.1.0")), "");
        QVERIFY(!isProcessAlive(first));
        QCOMPARE(rig.traces.versions(), QStringList{"1.1.0"});
        QCOMPARE(rig.traces.launches(), 2);
    }

    void aChildThatHoldsItsFilesOpenStopsNeitherAnUpdateNorARemoval()
    {
        PackageRig rig;
        QCOMPARE(rig.install(Package("1.0.0", {"child"})), "");
        const int first = rig.traces.pid("childPid");
        QVERIFY(isProcessAlive(first));
        QCOMPARE(rig.install(Package("2.0.0", {"child"})), "");
        QVERIFY(!isProcessAlive(first));
        QCOMPARE(rig.traces.versions(), QStringList{"2.0.0"});

        const int second = rig.traces.pid("childPid");
        QVERIFY(isProcessAlive(second));
        QCOMPARE(rig.manage("DELETE", "", {{"deleteData", true}}).status, 204);
        QVERIFY(!isProcessAlive(second));
        QVERIFY(!QFile::exists(rig.traces.folder) && rig.awaitNothingStaged());
    }

    void anUpdateThatCrashesIsRolledBack()
    {
        PackageRig rig;
        QCOMPARE(rig.install(Package()), "");
        const QString why = rig.install(Package("2.0.0", {"crash"}));
        VERIFY_CONTAINS(why, "exited with code 3");
        VERIFY_CONTAINS(why, "Something is badly wrong");
        VERIFY_CONTAINS(why, "Version 1.0.0 is back");
        QCOMPARE(rig.plugin().version, "1.0.0");
        QCOMPARE(rig.plugin().state, State::Running);
        QCOMPARE(rig.traces.versions(), QStringList{"1.0.0"});
        VERIFY_CONTAINS(rig.log(), "host: Version 2.0.0 is rolled back");
    }

    void anUpdateThatNeverConnectsIsRolledBack()
    {
        PackageRig rig;
        QCOMPARE(rig.install(Package()), "");
        const auto caller = rig.beginInstall(Package("2.0.0", {"never-connect", "healthy"}));
        QVERIFY(rig.traces.awaitLaunches(2));
        QCOMPARE(rig.manage("DELETE", "").status, 409);
        for (int step = 0; step < 15; ++step)
            rig.advance(2s);
        VERIFY_CONTAINS(caller->response().text("error"), "did not connect within 30 seconds");
        QCOMPARE(rig.plugin().version, "1.0.0");
    }

    void quittingDuringATrialKeepsTheEarlierVersion()
    {
        PackageRig rig;
        QCOMPARE(rig.install(Package()), "");
        const auto caller = rig.beginInstall(Package("2.0.0", {"never-connect"}));
        QVERIFY(rig.traces.awaitLaunches(2));
        rig.restart();
        QVERIFY(rig.awaitReady(3));
        QCOMPARE(rig.plugin().version, "1.0.0");
        QCOMPARE(rig.traces.versions(), QStringList{"1.0.0"});
    }

    void aFirstInstallThatCannotStartLeavesNothing()
    {
        PackageRig rig;
        Package package;
        package.files[Package::program()] = "Not a program.";
        VERIFY_CONTAINS(rig.install(package),
                        isWindows ? "could not be started: " : "could not be started: Exec format error");
        QCOMPARE(rig.plugin().id, "");
        QVERIFY(!QFile::exists(rig.traces.folder));
    }

    void anUpdateThatCannotBeRecordedIsRolledBack()
    {
        PackageRig rig;
        QCOMPARE(rig.install(Package()), "");
        const QString record = rig.traces.folder + "/current.json";
        QVERIFY(QFile::remove(record) && QDir().mkdir(record));
        VERIFY_CONTAINS(rig.install(Package("2.0.0")), "Cannot write");
        QCOMPARE(rig.plugin().version, "1.0.0");
        QCOMPARE(rig.traces.versions(), QStringList{"1.0.0"});
    }

    void removingKeepsTheDataUnlessToldOtherwise()
    {
        PackageRig rig;
        QCOMPARE(rig.install(Package()), "");
        QCOMPARE(rig.manage("DELETE", "").status, 204);
        QVERIFY(!isProcessAlive(rig.traces.pid()));
        QCOMPARE(QDir(rig.traces.folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{"data"});
        ScriptedPlugin leftOver(rig, Package::usualId);
        leftOver.secret =
            rig.traces.launch()["environment"]["MACRO_DECK_PLUGIN_SECRET"].get<QString>().toUtf8();
        VERIFY_UNAUTHENTICATED(leftOver.openSession(), 401);
        QCOMPARE(rig.manage("DELETE", "").status, 404);

        QCOMPARE(rig.install(Package()), "");
        QCOMPARE(rig.manage("DELETE", "", {{"deleteData", true}}).status, 204);
        QVERIFY(!QFile::exists(rig.traces.folder));
        QVERIFY(rig.awaitNothingStaged());
    }

    void aRemovalThatACrashCutShortIsFinished_data()
    {
        QTest::addColumn<bool>("deletesData");
        QTest::newRow("with its data") << true;
        QTest::newRow("without") << false;
    }

    void aRemovalThatACrashCutShortIsFinished()
    {
        QFETCH(bool, deletesData);
        PackageRig rig;
        QCOMPARE(rig.install(Package()), "");
        rig.onHost([](Host& host) {
            host.plugins().known().configurations().save(Package::usualId, {"one", "Account"}, {},
                                                         [](const Result<>&) {});
        });
        const QString doomed = rig.dataFolder() + "/plugins/_deleting-" + Package::usualId;
        rig.restart([&] {
            QVERIFY(deletesData ? QDir().rename(rig.traces.folder, doomed)
                                : QFile::remove(rig.traces.folder + "/current.json"));
        });
        QVERIFY(waitUntil([&] { return rig.traces.versions().isEmpty() && !QFile::exists(doomed); }));
        COMPARE_JSON(rig.admin("GET", "/api/installed-plugins").json()["plugins"], Json::array());
        const auto hasSetup = [](Host& host) {
            return !host.plugins().known().configurations().of(Package::usualId).isEmpty();
        };
        QCOMPARE(rig.onHost(hasSetup), !deletesData);
        QCOMPARE(QFile::exists(rig.traces.file("events")), !deletesData);
    }

    void anInstalledIdIsNobodyElsesEvenWhileStopped()
    {
        PackageRig rig;
        ScriptedPlugin developed(rig, Package::usualId);
        developed.enrolAndConnect();
        QCOMPARE(rig.install(Package()), "");
        QCOMPARE(developed.socket->closeCode(), 4005);
        QCOMPARE(rig.manage("PUT", "/enabled", {{"enabled", false}}).text("state"), "disabled");
        rig.restart();
        QCOMPARE(rig.plugin().state, State::Disabled);
        QCOMPARE(developed.askToPair().status, 409);
        QCOMPARE(developed.enrol(rig.newDeveloperToken().plaintext).status, 409);

        QCOMPARE(rig.manage("DELETE", "").status, 204);
        VERIFY_UNAUTHENTICATED(developed.openSession(), 401);
        QCOMPARE(developed.enrol(rig.newDeveloperToken().plaintext).status, 201);
    }

    void aDamagedInstallIsExplainedAndCanBeRemoved()
    {
        PackageRig rig;
        QCOMPARE(rig.install(Package()), "");
        rig.restart([&] { writeFile(rig.traces.folder + "/current.json", "{\"vers"); });
        QVERIFY(rig.awaitState(State::Blocked));
        VERIFY_CONTAINS(rig.plugin().why.english(), "install it again");
        QCOMPARE(rig.traces.versions(), QStringList{"1.0.0"});
        QCOMPARE(rig.manage("DELETE", "").status, 204);
        QCOMPARE(rig.traces.versions(), QStringList());
    }

    void otherPluginsHoldItBackAndLetItGo()
    {
        PackageRig rig;
        QCOMPARE(rig.install(Package().with(R"({"conflicts": [{"id": "org.example.rival"}], "dependencies": [
            {"id": "org.example.base", "versionRange": ">=2.0.0"}, {"id": "org.example.nice", "optional": true}]})"_json)),
                 "");
        VERIFY_CONTAINS(rig.plugin().why.english(), "needs the plugin \"org.example.base >=2.0.0\"");
        QCOMPARE(rig.install(Package("1.0.0").with({{"id", "org.example.base"}})), "");
        QCOMPARE(rig.plugin().state, State::Blocked);
        QCOMPARE(rig.install(Package("2.0.0").with({{"id", "org.example.base"}})), "");
        QVERIFY(rig.awaitReady(1));
        rig.restart();
        QVERIFY(rig.awaitReady(2));
        VERIFY_CONTAINS(rig.manage("DELETE", "", {}, "org.example.base").text("error"), "needs it");

        QCOMPARE(rig.install(Package().with({{"id", "org.example.rival"}})), "");
        QVERIFY(rig.awaitState(State::Blocked));
        QCOMPARE(rig.manage("DELETE", "", {}, "org.example.rival").status, 204);
        QVERIFY(rig.awaitReady(3));
    }

    void aMissingDotnetIsNamedAndARestartFindsIt()
    {
        const QTemporaryDir dotnet;
        PackageRig rig(withDotnetIn(dotnet));
        VERIFY_CONTAINS(rig.install(foreignPackage().sign(), false),
                        "its \"My.Plugin.dll\" would run instead");
        QCOMPARE(rig.install(foreignPackage()), "");
        QCOMPARE(rig.plugin().state, State::Blocked);
        VERIFY_CONTAINS(rig.plugin().why.english(), missingRuntime);
        VERIFY_CONTAINS(rig.plugin().why.english(), "https://dotnet.microsoft.com/download/dotnet/99.0");

        QDir(dotnet.path()).mkpath("shared/Microsoft.AspNetCore.App/99.1.2");
        QCOMPARE(rig.manage("POST", "/restart").text("state"), "running");
        COMPARE_JSON(rig.traces.launch()["arguments"],
                     Json::array({rig.traces.folder + "/versions/2.0.0/My.Plugin.dll", "one"}));
    }

    void onlyTheMissingPartOfDotnetIsNamed()
    {
        const QTemporaryDir dotnet;
        PackageRig rig(withDotnetIn(dotnet));
        QDir(dotnet.path()).mkpath("shared/Microsoft.AspNetCore.App/97.0.0");
        Package package;
        package.files["bin/greeter.runtimeconfig.json"] = R"({"runtimeOptions": {"frameworks": [
            {"name": "Microsoft.NETCore.App", "version": "97.0.0"},
            {"name": "Microsoft.AspNetCore.App", "version": "97.0.0"}]}})";
        QCOMPARE(rig.install(package), "");
        VERIFY_CONTAINS(rig.plugin().why.english(), ".NET Runtime");
        QVERIFY(!rig.plugin().why.english().contains("ASP.NET"));
    }

    void aLauncherThatNeedsDotnetIsToldWhereItIs()
    {
        const QTemporaryDir dotnet;
        PackageRig rig(withDotnetIn(dotnet));
        Package package;
        package.files["bin/greeter.runtimeconfig.json"] =
            R"({"runtimeOptions": {"framework": {"name": "Microsoft.AspNetCore.App", "version": "98.0.0"}}})";
        QCOMPARE(rig.install(package), "");
        COMPARE_JSON(rig.traces.launch()["environment"]["DOTNET_ROOT"], QDir(dotnet.path()).canonicalPath());
    }

    void thePromptOffersThePortableLibrary()
    {
        PackageRig rig(TestHost::withWindow());
        const auto caller = rig.beginInstall(foreignPackage());
        const auto question = std::get<InstallQuestion>(rig.awaitQuestion().subject);
        QCOMPARE(question.portableProgram, "My.Plugin.dll");
        VERIFY_CONTAINS(question.warnings.value(0).english(),
                        isLinux ? "aspnetcore-runtime-99.0" : ".NET Runtime + ASP.NET Core Runtime");
    }

    void aPackageForAnotherPlatformNeverReplacesOneThatRuns()
    {
        PackageRig rig;
        const Package foreign = foreignPackage("Microsoft.WindowsDesktop.App");
        QCOMPARE(rig.install(foreign), "");
        VERIFY_CONTAINS(rig.plugin().why.english(), "only for " + inQuotes(foreignPlatform));
        QCOMPARE(rig.install(Package()), "");
        VERIFY_CONTAINS(rig.install(foreign), "Version 1.0.0 can run on this computer");
        VERIFY_CONTAINS(
            rig.install(Package(foreign).with(R"({"dependencies": [{"id": "org.example.base"}]})"_json)),
            "so it stays");
        QCOMPARE(rig.traces.launches(), 1);

        rig.traces.setModes("crash");
        killProcess(rig.traces.pid());
        QVERIFY(rig.awaitState(State::Backoff));
        VERIFY_CONTAINS(rig.install(foreign), "so it stays");
        QCOMPARE(rig.manage("PUT", "/enabled", {{"enabled", false}}).status, 200);
        VERIFY_CONTAINS(rig.install(foreign), "so it stays");
        QCOMPARE(rig.traces.versions(), QStringList{"1.0.0"});
    }

    void aFirstInstallThatDamagesItselfIsRolledBack()
    {
        PackageRig rig;
        const auto caller = rig.beginInstall(Package("1.0.0", {"never-connect"}));
        QVERIFY(rig.traces.awaitLaunches(1));
        // Windows lets a running program be renamed, but not deleted.
        const QString program = rig.traces.folder + "/versions/1.0.0/" + Package::program();
        QVERIFY(QFile::rename(program, program + ".gone"));
        killProcess(rig.traces.pid());
        VERIFY_CONTAINS(caller->response().text("error"), "is missing. It has been removed again");
        QCOMPARE(rig.plugin().id, "");
    }

    void aRollBackIsNotCalledARemoval()
    {
        QStringList reasons;
        PackageRig rig;
        QCOMPARE(rig.install(Package()), "");
        rig.onHost([&](Host& host) {
            connect(&host.installed(), &InstalledPlugins::changed, &host,
                    [&reasons, &host] { reasons << host.installed().find(Package::usualId)->why.english(); });
        });
        VERIFY_CONTAINS(rig.install(Package("2.0.0", {"crash"})), "is back");
        const QStringList seen = rig.onHost([&](Host&) { return reasons; });
        QVERIFY(seen.contains("It is being rolled back.") && !seen.contains("It is being removed."));
    }

    void nothingIsDeletedThroughALink()
    {
        if (isWine())
            QSKIP("Wine cannot make junctions.");
        PackageRig rig;
        QCOMPARE(rig.install(Package()), "");
        const QString own = writeFile(rig.scratchFile("own/folder/file"), "Mine.");
        const auto link = [&](const QString& name) {
            return linkFolder(rig.scratchFile("own"), rig.dataFolder() + "/plugins/" + name);
        };
        QVERIFY(link("org.example.greeter/versions/dev") && link("org.example.greeter/versions/2.0.0"));
        QCOMPARE(rig.install(Package("2.0.0")), "");
        QCOMPARE(rig.traces.versions(), QStringList{"2.0.0"});

        QVERIFY(QDir().mkdir(rig.dataFolder() + "/plugins/org.example.other"));
        QVERIFY(link("org.example.other/versions") && link("_staging/left") && link("org.example.linked"));
        rig.restart();
        QVERIFY(rig.awaitReady(3) && rig.awaitNothingStaged());
        QVERIFY(QDir().mkdir(rig.scratchFile("own/data")));
        QCOMPARE(rig.manage("DELETE", "", {{"deleteData", true}}, "org.example.linked").status, 204);

        QVERIFY(link("org.example.greeter/data/link"));
        QCOMPARE(rig.manage("DELETE", "", {{"deleteData", true}}).status, 204);
        QVERIFY(!QFile::exists(rig.traces.folder) && rig.awaitNothingStaged());
        QCOMPARE(contentsOf(own), "Mine.");
    }

    void whatARemovedPluginLeftIsNamedAndCanBeDeleted_data()
    {
        QTest::addColumn<bool>("isFolder");
        QTest::newRow("a data folder") << true;
        QTest::newRow("a configuration") << false;
    }

    void whatARemovedPluginLeftIsNamedAndCanBeDeleted()
    {
        QFETCH(bool, isFolder);
        PackageRig rig(TestHost::withWindow());
        if (isFolder) {
            writeFile(rig.traces.file("notes"), "Kept.");
        } else {
            rig.onHost([](Host& host) {
                host.plugins().known().configurations().save(Package::usualId, {"one", "Account"}, {},
                                                             [](const Result<>&) {});
            });
        }
        const auto caller = rig.beginInstall(Package());
        const auto question = std::get<InstallQuestion>(rig.awaitQuestion().subject);
        VERIFY_CONTAINS(question.warnings.value(0).english(), "org.example.greeter --delete-data");
        QCOMPARE(rig.manage("DELETE", "", {{"deleteData", true}}).status, 409);
        rig.answer(false);
        QCOMPARE(caller->response().status, 403);

        QCOMPARE(rig.manage("DELETE", "").status, 404);
        QCOMPARE(rig.manage("DELETE", "", {{"deleteData", true}}).status, 204);
        QVERIFY(!QFile::exists(rig.traces.folder));
        QCOMPARE(rig.manage("DELETE", "", {{"deleteData", true}}).status, 404);
    }

    void aPluginThatItWouldBlockIsNamed()
    {
        PackageRig rig(TestHost::withWindow());
        const auto warningsOn = [&](const Package& package) {
            const auto caller = rig.beginInstall(package);
            const auto question = std::get<InstallQuestion>(rig.awaitQuestion().subject);
            rig.answer(true);
            return QStringList{question.warnings.value(0).english(),
                               textsIn(caller->response().json().value("warnings", Json())).join(' ')};
        };
        const Json base{{"id", "org.example.base"}};
        const QStringList none{"", ""};
        QCOMPARE(warningsOn(Package().with(base)), none);
        QCOMPARE(warningsOn(Package().with(R"({"conflicts": [{"id": "org.example.rival"}],
            "dependencies": [{"id": "org.example.base", "versionRange": "<2.0.0"}]})"_json)),
                 none);
        for (const QString& warning : warningsOn(Package("2.0.0").with(base)))
            VERIFY_CONTAINS(warning, "(org.example.greeter): It needs the plugin");
        warningsOn(Package("1.5.0").with(base));
        for (const QString& warning : warningsOn(Package().with({{"id", "org.example.rival"}})))
            VERIFY_CONTAINS(warning, "(org.example.greeter): It cannot run beside");
    }

    void aSlipInPackingIsNamed()
    {
        PackageRig rig;
        for (const auto& [name, why] : {std::pair{"Greeter/manifest.json", "must be at the top"},
                                        {"Manifest.json", "must be in lowercase"},
                                        {"inner.macrodeckplugin", "another archive"},
                                        {"inner.zip", "another archive"}}) {
            Package package;
            package.manifest = nullptr;
            package.files[name] = "{}";
            VERIFY_CONTAINS(rig.install(package), why);
        }
        Package package;
        package.manifest = nullptr;
        package.files["manifest.json"] = "{\n\"name\": \"Gr\xFC\xDF\"}";
        VERIFY_CONTAINS(rig.install(package), "Line 2 is not UTF-8");
    }

    void aRuntimeConfigMayHaveCommentsButNoErrors()
    {
        PackageRig rig;
        Package package = foreignPackage();
        QByteArray& config = package.files["My.Plugin.runtimeconfig.json"];
        config.replace(0, 1, "{ // It's \"new.\n\"see\": \"a\\\"//b\", /* one,\ntwo */");
        config += " /* Never ended.";
        VERIFY_CONTAINS(rig.install(package), "My.Plugin.runtimeconfig.json\". This is not valid JSON");
        config += " */";
        QCOMPARE(rig.install(package), "");
        VERIFY_CONTAINS(rig.plugin().why.english(), missingRuntime);
    }

    void noLaunchWaitsForAnUnpacking()
    {
        const QTemporaryDir scratch;
        Package large;
        for (int index = 0; index < 5000; ++index)
            large.files[QString("%1/file").arg(index)] = "x";
        const FakeClock clock;
        QStringList finished;
        PackageStore store(scratch.filePath("plugins"), {}, {}, clock);
        store.stage(large.write(scratch.filePath("large.zip")),
                    [&](const Result<StagedPackage>&) { finished << "unpacking"; });
        store.prepareLaunch({{Package::usualId}}, [&](const Result<StartCommand>&) { finished << "launch"; });
        QVERIFY(waitUntil([&] { return !finished.isEmpty(); }));
        QCOMPARE(finished.first(), "launch");
    }
};

QD_SUITE(InstallTest);

} // namespace qd::test

#include "InstallTest.moc"
