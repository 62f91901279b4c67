#include "tests/runner/Suite.h"
#include "tests/support/McpCaller.h"
#include "tests/support/Program.h"

namespace qd::test {

/// The built program among a real window manager, a real tray and other programs' windows.
class DesktopLifeTest : public QObject {
    Q_OBJECT

    /// Empty while there is none in view.
    static QString windowOf(const Process& process, const char* title)
    {
        return runToEnd("xdotool", {"search", "--all", "--onlyvisible", "--pid",
                                    QString::number(process.processId()), "--name", title})
            .output.section('\n', 0, 0);
    }

    static QString awaitWindow(const Process& process, const char* title)
    {
        QString window;
        require(waitUntil([&] { return !(window = windowOf(process, title)).isEmpty(); }), title);
        return window;
    }

    static void activate(const QString& window)
    {
        require(runToEnd("xdotool", {"windowactivate", "--sync", window}).exitCode == 0, "activate a window");
    }
    static void close(const QString& window) { runToEnd("wmctrl", {"-ic", window}); }
    static void prefer(const Program& program, const QByteArray& lines)
    {
        writeFile(program.dataFolder() + "/window.ini", "[General]\nknowsTray=true\n" + lines);
    }

    static QString startTerminal(Process& terminal, const QString& windowClass)
    {
        terminal.start("xterm",
                       {"-class", windowClass, "-T", "Terminal", "-geometry", "20x2+0+700", "-e", "cat"});
        return awaitWindow(terminal, "Terminal");
    }

    static QString startTray(Process& tray)
    {
        tray.start("trayer", {"--edge", "bottom", "--align", "left", "--widthtype", "pixel", "--width", "100",
                              "--height", "32"});
        return runToEnd("xdotool", {"search", "--sync", "--onlyvisible", "--class", "trayer"})
            .output.section('\n', 0, 0);
    }

    Process m_windowManager;

private slots:
    void initTestCase()
    {
        m_windowManager.start("openbox", {"--sm-disable"});
        QVERIFY(waitUntil([] { return runToEnd("wmctrl", {"-m"}).exitCode == 0; }));
    }

    void withNoTrayClosingTheWindowQuitsAndAHiddenStartShowsIt()
    {
        Program program;
        prefer(program, "startsHidden=true\nisFloating=true\n");
        program.start({});
        close(awaitWindow(program.process, "^Quarterdeck$"));
        QCOMPARE(program.process.waitForExit(), 0);
    }

    void withNothingToDoNoThreadWakesUp()
    {
        Program program;
        program.storePlainDeck();
        program.start({});
        awaitWindow(program.process, "^Quarterdeck$");
        const auto wakeUps = [tasks = QDir(QString("/proc/%1/task").arg(program.process.processId()))] {
            QByteArray counts;
            for (const QString& thread : QDir(tasks.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
                const QByteArray status = contentsOf(tasks.filePath(thread + "/status"));
                counts += status.mid(status.indexOf("voluntary_ctxt_switches"));
            }
            return counts;
        };
        // A slow machine only puts the quiet stretch off.
        QByteArray last;
        QDeadlineTimer quiet;
        QVERIFY(waitUntil([&] {
            if (const QByteArray now = wakeUps(); std::exchange(last, now) != now)
                quiet = QDeadlineTimer(2s);
            return last.contains("switches") && quiet.hasExpired();
        }));
    }

    void withATrayTheDeckRunsOnHiddenAndStillAsks()
    {
        Process tray;
        const QString trayWindow = startTray(tray);
        Program program;
        program.storePlainDeck();
        prefer(program, "startsHidden=true\n");
        program.start({});
        {
            const McpCaller agent(program);
            const auto call = agent.beginUpsert(launchKey("true"));
            close(awaitWindow(program.process, "^Confirm change"));
            VERIFY_CONTAINS(ToolOutcome::of(call->response()).refusal, "denied");
        }
        QCOMPARE(windowOf(program.process, "^Quarterdeck$"), "");

        QVERIFY(waitUntil([&] {
            runToEnd("xdotool", {"mousemove", "--window", trayWindow, "14", "14", "click", "1"});
            return !windowOf(program.process, "^Quarterdeck$").isEmpty();
        }));
        close(windowOf(program.process, "^Quarterdeck$"));
        QVERIFY(waitUntil([&] { return windowOf(program.process, "^Quarterdeck$").isEmpty(); }));
        QCOMPARE(program.press("welcome").status, 200);

        VERIFY_CONTAINS(runToEnd(QUARTERDECK_PROGRAM, program.usualArguments()).output, "in front");
        activate(awaitWindow(program.process, "^Quarterdeck$"));
        runToEnd("xdotool", {"key", "ctrl+q"});
        QCOMPARE(program.process.waitForExit(), 0);
    }

    void theFloatingDeckStaysOnTopLeavesTheKeyboardAloneAndComesBackAfterARestart()
    {
        Program program;
        program.storePlainDeck();
        program.start({});
        McpCaller(program).upsert(merged(keyRunning({counting("n")}), {{"id", "welcome"}}));
        activate(awaitWindow(program.process, "^Quarterdeck$"));
        runToEnd("xdotool", {"key", "ctrl+shift+f"});
        awaitWindow(program.process, "^Floating deck");
        program.process.terminate();
        QCOMPARE(program.process.waitForExit(), 0);
        program.start({});
        const QString floating = awaitWindow(program.process, "^Floating deck");
        const auto isOnTop = [&] {
            return runToEnd("xprop", {"-id", awaitWindow(program.process, "^Floating deck"), "_NET_WM_STATE"})
                .output.contains("ABOVE");
        };
        QVERIFY(waitUntil(isOnTop));
        awaitWindow(program.process, "^Quarterdeck$");

        Process terminal;
        const QString inFront = startTerminal(terminal, "Notes");
        activate(inFront);
        runToEnd("xdotool", {"mousemove", "--window", floating, "60", "100", "click", "1"});
        QVERIFY(waitUntil([&] { return program.variable("n") == 1; }));
        QCOMPARE(runToEnd("xdotool", {"getwindowfocus"}).output.trimmed(), inFront);

        runToEnd("xdotool", {"mousemove", "--window", floating, "386", "22", "click", "1"});
        QVERIFY(waitUntil([&] { return !isOnTop(); }));
    }

    void aPageFollowsItsApplicationAndGivesWayAgain()
    {
        Program program;
        program.storePlainDeck();
        program.start({});
        const QString own = awaitWindow(program.process, "^Quarterdeck$");
        const Json page{{"id", "notes"}, {"apps", Json::array({"notes"})}};
        QCOMPARE(McpCaller(program).patch({operation("add", "/profiles/0/pages/-", page)}).refusal, "");
        const auto shows = [&](const char* pageId) {
            return waitUntil([&] { return program.admin("GET", "/api/status").text("pageId") == pageId; });
        };

        Process notes;
        Process other;
        const QString notesWindow = startTerminal(notes, "Notes");
        activate(notesWindow);
        QVERIFY(shows("notes"));
        activate(own);
        QVERIFY(shows("notes"));
        activate(startTerminal(other, "Other"));
        QVERIFY(shows("home"));
        activate(notesWindow);
        QVERIFY(shows("notes"));
    }

    void itSpeaksTheFirstOfTheSystemsLanguagesThatItKnows()
    {
        for (const auto& [languages, name] : {std::pair("fr:de", "Start"), {"en:de", "Home"}}) {
            Program program;
            program.process.setVariable("LC_ALL", "fr_FR.UTF-8");
            program.process.setVariable("LANGUAGE", languages);
            program.start();
            const McpCaller agent(program);
            VERIFY_CONTAINS(
                agent.call("get_deck").value["value"]["profiles"][0]["pages"][0]["name"].get<QString>(),
                name);
            VERIFY_CONTAINS(agent.call("get_widget", {{"widgetId", "widget-9"}}).refusal,
                            "There is no widget");
        }
    }
};

QD_SUITE(DesktopLifeTest);

} // namespace qd::test

#include "DesktopLifeTest.moc"
