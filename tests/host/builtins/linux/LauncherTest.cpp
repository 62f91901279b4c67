#include "tests/runner/Suite.h"
#include "tests/support/Process.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace qd::test {

class LauncherTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_home;

    QString write(const QString& name, const QByteArray& contents) const
    {
        QFile file(m_home.filePath(name));
        require(QDir().mkpath(QFileInfo(file).path()) &&
                    file.open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner),
                "write a file");
        file.write(contents);
        return file.fileName();
    }

    /// A script that writes what `words` expand to beside itself.
    QString recorder(const QString& name, const QByteArray& words = "\"$@\"") const
    {
        return write(name, "#!/bin/sh\nprintf '%s|' " + words + " >\"$0.tmp\"\nmv \"$0.tmp\" \"$0.out\"\n");
    }

    static QString recordOf(const QString& script)
    {
        QFile record(script + ".out");
        QString text =
            waitUntil([&] { return record.exists(); }) ? contentsOf(record.fileName()) : "(it did not run)";
        record.remove();
        return text;
    }

    /// A desktop whose only browser, editor and applications are this test's scripts.
    HostOptions desktop() const
    {
        HostOptions options = TestHost::withWindow();
        options.userEnvironment.remove("XDG_CURRENT_DESKTOP");
        options.userEnvironment.insert("PATH", m_home.filePath("bin") + ':' + qEnvironmentVariable("PATH"));
        for (const char* name :
             {"HOME", "XDG_DATA_HOME", "XDG_DATA_DIRS", "XDG_CONFIG_HOME", "XDG_CONFIG_DIRS"})
            options.userEnvironment.insert(name, m_home.path());
        options.userEnvironment.insert("BROWSER", recorder("bin/browser"));
        return options;
    }

    /// A name that nothing else on this computer has, so that closing it touches only what the test started.
    QString startUniquelyNamed(Process& process, const QByteArray& prelude) const
    {
        QString name = "Closable-" + QUuid::createUuid().toString(QUuid::Id128);
        process.start(write(name, "#!/bin/sh\n" + prelude + "\necho ready\nread line\n"), {});
        require(process.waitForOutput("ready"), "start a program to close");
        return name;
    }

private slots:
    void aProgramGetsItsArgumentsIntactTheUsersEnvironmentAndNothingOfOurs()
    {
        HostOptions options = desktop();
        options.userEnvironment.insert("USERS_OWN", "kept");
        Rig rig(options);
        const QString script = recorder(
            "bin/my prögram", "\"$@\" \"$USERS_OWN\" \"$(ls -l /proc/$$/fd | grep -c -e socket: -e sqlite)\" "
                              "\"$(grep SigIgn /proc/$$/status | cut -f2 | cut -c9-)\"");
        QCOMPARE(rig.run({launching("my prögram", "\"a b\" $HOME; * 日本 say\"\"\"hi")}), "");
        QCOMPARE(recordOf(script).replace("|80000000|", "|00000000|"),
                 "a b|$HOME;|*|日本|say\"hi|kept|0|00000000|");
    }

    void aProgramRunsInItsFolderAndThePromptSaysSo()
    {
        Rig rig(desktop());
        const QString script = recorder("Zoë's \"site\"/bu'ild \"it\"", "\"$PWD\"");
        const Json step = doing(
            "launcher.run", {{"program", "./bu'ild \"it\""}, {"folder", m_home.filePath("Zoë's \"site\"")}});
        Rig::Written written = rig.write("upsert_widget", {{"widget", keyRunning({step})}}, true);
        const QList<Fact> facts = written.question->grants[0].facts;
        QCOMPARE(facts[1].value, script);
        QCOMPARE(facts[2].value, m_home.filePath("Zoë's \"site\""));
        QCOMPARE(rig.press(written.value["widgetId"].get<QString>()).status, 200);
        QCOMPARE(recordOf(script), m_home.filePath("Zoë's \"site\"") + '|');
    }

    void aProgramOutlivesTheHost()
    {
        Rig rig(desktop());
        const QString gate = m_home.filePath("gate");
        QCOMPARE(runToEnd("mkfifo", {gate}).exitCode, 0);
        const QString script = recorder("waiter", "\"$(cat \"$1\")\"");
        QCOMPARE(rig.run({launching(script, '"' + gate + '"')}), "");
        rig.restart();
        write("gate", "still here");
        QCOMPARE(recordOf(script), "still here|");
    }

    void whatIsMissingFailsByName()
    {
        Rig rig(desktop());
        VERIFY_CONTAINS(
            rig.write("upsert_widget", {{"widget", launchKey("gone")}}, true).value["warning"].get<QString>(),
            "no program \"gone\"");
        VERIFY_CONTAINS(
            rig.run({doing("launcher.run", {{"program", "true"}, {"folder", m_home.filePath("gone")}})}),
            "no folder");
        VERIFY_CONTAINS(rig.run({launching("no-such-program")}), "no program \"no-such-program\"");
        VERIFY_CONTAINS(rig.run({launching(write("not-a-program", "\x01"))}), "Cannot start");
        VERIFY_CONTAINS(rig.run({doing("launcher.open", {{"target", m_home.filePath("gone")}})}),
                        "no file or folder");
        VERIFY_CONTAINS(rig.run({doing("launcher.open_app", {{"app", "No Such App"}})}), "no application");
    }

    void aWebAddressReachesTheBrowserThroughXdgOpen()
    {
        Rig rig(desktop());
        for (const auto& [given, opened] :
             {std::pair("example.org/a b?q=é&x=$HOME", "https://example.org/a%20b?q=%C3%A9&x=$HOME|"),
              {"localhost:3000", "http://localhost:3000|"},
              {"HTTP://example.org", "http://example.org|"}}) {
            QCOMPARE(rig.run({doing("launcher.open_url", {{"url", given}})}), "");
            QCOMPARE(recordOf(m_home.filePath("bin/browser")), opened);
        }
    }

    void whatWeSetForOurselvesReachesNeitherAProgramNorTheBrowser()
    {
        HostOptions options = desktop();
        options.userEnvironment.insert("QT_PLUGIN_PATH", "the user's");
        options.userEnvironment.remove("QUARTERDECK_BUNDLED");
        const QString script = recorder("bin/browser", "\"$QT_PLUGIN_PATH\" \"$QUARTERDECK_BUNDLED\"");
        qputenv("QUARTERDECK_BUNDLED", "ours");
        Rig rig(options);
        for (const Json& step : {launching(script), doing("launcher.open_url", {{"url", "example.org"}})}) {
            QCOMPARE(rig.run({step}), "");
            QCOMPARE(recordOf(script), "the user's||");
        }
    }

    void anAddressFromAVariableMustBeHttpToo()
    {
        Rig rig(desktop());
        rig.plant(merged(keyRunning({doing("launcher.open_url", {{"url", fromVariable("vars.url")}})}),
                         {{"id", "key"}}));
        for (const char* url :
             {"file:///etc/passwd", "javascript:alert(1)", "mailto:a@example.org", "https://"}) {
            rig.setVariable("url", url);
            VERIFY_CONTAINS(rig.press("key").text("error"), "not an http or https address");
        }
    }

    void aFileIsOpenedAndAnOpenersFailureIsReported()
    {
        HostOptions options = desktop();
        const QString file = write("my nötes.txt", "");
        QCOMPARE(Rig(options).run({doing("launcher.open", {{"target", file}})}), "");
        QCOMPARE(recordOf(m_home.filePath("bin/browser")), file + '|');
        options.userEnvironment.insert("BROWSER", "false");
        VERIFY_CONTAINS(Rig(options).run({doing("launcher.open", {{"target", file}})}),
                        "xdg-open ended with code 3");
    }

    void anApplicationIsFoundByItsNameOrId()
    {
        Rig rig(desktop());
        const QString script = recorder("bin/sketch");
        write("applications/org.example.Sketch.desktop",
              "[Desktop Entry]\nType=Application\nName=Sketch Pad\nExec=sketch --from-menu %U\n[Desktop "
              "Action new]\nName=Other\n");
        for (const char* name : {"sketch pad", "org.example.Sketch.desktop", "Sketch"}) {
            QCOMPARE(rig.run({doing("launcher.open_app", {{"app", name}})}), "");
            QCOMPARE(recordOf(script), "--from-menu|");
        }
        VERIFY_CONTAINS(rig.run({doing("launcher.open_app", {{"app", "Other"}})}), "no application");
    }

    void anApplicationIsAskedToCloseAndForcedOnlyIfAllowed()
    {
        Rig rig(desktop());
        const auto reportedState = [&] { return rig.runs()[0]["trace"][0]["state"]; };
        Process willing;
        QCOMPARE(rig.run({doing("launcher.close_app",
                                {{"app", startUniquelyNamed(willing, "trap 'exit 7' TERM").toLower()}})}),
                 "");
        QCOMPARE(willing.waitForExit(), 7);
        COMPARE_JSON(reportedState(), "closed");

        Process stubborn;
        const QString name = startUniquelyNamed(stubborn, "trap '' TERM");
        for (const bool force : {false, true}) {
            const auto press = rig.beginPress(rig.add(
                keyRunning({doing("launcher.close_app", {{"app", name}, {"force", force}, {"wait", 2}})})));
            rig.advance(1999ms);
            QVERIFY(!press->hasInput());
            rig.advance(1ms);
            QCOMPARE(press->response().text("error").contains("still running"), !force);
        }
        QCOMPARE(stubborn.waitForExit(), -1);
        QCOMPARE(stubborn.state(), QProcess::NotRunning);
        COMPARE_JSON(reportedState(), "forced");
    }
};

QD_SUITE(LauncherTest);

} // namespace qd::test

#include "LauncherTest.moc"
