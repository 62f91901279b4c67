#include "tests/runner/Suite.h"
#include "tests/support/Touching.h"

#include <ctime>

namespace qd::test {

class AutomationTest : public QObject {
    Q_OBJECT

    static QDateTime utc(const char* time) { return QDateTime::fromString(QString(time) + 'Z', Qt::ISODate); }
    static Json daily(const char* time, const QStringList& days = {})
    {
        return {{"on", "schedule"}, {"at", time}, {"days", days}};
    }
    static Json startingTimer(const char* name)
    {
        return doing("timer.start", {{"name", name}, {"minutes", 1}});
    }

    /// The local times at which a daily schedule fires in the hours after `from`.
    static QString firings(const Json& trigger, const char* from, int hours)
    {
        Rig rig;
        rig.setWallTime(utc(from));
        rig.setVariable("log", "");
        rig.automate({automation("a", trigger, {setting("vars.log", "{{vars.log}} {{time.iso}}")})});
        for (int i = 0; i < hours * 2; ++i)
            rig.advance(30min);
        rig.settle();
        return rig.variable("log").get<QString>().trimmed();
    }

private slots:
    void initTestCase()
    {
        qputenv("TZ", "EST5EDT"); // Given TZ, Windows knows no rules for daylight saving but these.
        tzset();
    }

    void theDocumentHasARevisionOfItsOwnAndSurvivesARestart()
    {
        Rig rig;
        COMPARE_JSON(rig.agent.call("get_automations").value,
                     {{"automationsRev", 0}, {"document", documentOf({})["document"]}});
        const QList<Json> automations{automation("tick", every(5), {counting("ticks")})};
        COMPARE_JSON(rig.agent.put(automations).value, {{"automationsRev", 1}});
        VERIFY_CONTAINS(
            rig.agent.call("put_automations", merged(documentOf({}), {{"automationsRev", 0}})).refusal,
            "now automationsRev 1");
        QCOMPARE(rig.agent.rev(), 1);
        rig.restart();
        COMPARE_JSON(rig.agent.call("get_automations").value,
                     merged(documentOf(automations), {{"automationsRev", 1}}));
        rig.advance(5s);
        COMPARE_JSON(rig.variable("ticks"), 1);
    }

    void aWidgetTriggerFollowsTheKeysFlowEvenAFailedOne()
    {
        Rig rig;
        const QString id =
            rig.add(keyRunning({counting("n"), setting("vars.x", fromVariable("vars.never"))}));
        rig.automate({automation("a", {{"on", "widget"}, {"widgetId", id}},
                                 {setting("vars.seen", fromVariable("vars.n"))}),
                      automation("b", {{"on", "widget"}, {"widgetId", "welcome"}}, {counting("welcomes")})});
        QCOMPARE(rig.press(id).status, 500);
        rig.press("welcome");
        rig.settle();
        COMPARE_JSON(rig.variable("seen"), 1);
        COMPARE_JSON(rig.variable("welcomes"), 1);
        VERIFY_CONTAINS(rig.agent.put({automation("a", {{"on", "widget"}, {"widgetId", "gone"}}, {})})
                            .value["unavailable"]["a"]
                            .get<QString>(),
                        "no widget");
    }

    void aVariablesTriggerFiresOnceForEachRealChange()
    {
        Rig rig;
        rig.setVariable("a", 1);
        rig.automate({automation("watch", whenChanged({"vars.a", "vars.b", "vars.a"}), {counting("changes")}),
                      merged(automation("off", whenChanged({"vars.a"}), {counting("changes")}),
                             {{"enabled", false}})});
        rig.setVariable("a", 1);
        rig.settle();
        COMPARE_JSON(rig.variable("changes"), nullptr);
        rig.run({repeating(3, {counting("a")}), setting("vars.b", "new")});
        rig.settle();
        COMPARE_JSON(rig.variable("changes"), 4);
    }

    void anEventStartsAutomationsFirstAndThenKeysOnAnyPageThatPassTheFilter()
    {
        Rig rig;
        rig.setVariable("log", "");
        const auto noting = [](const QString& who) {
            return setting("vars.log", "{{vars.log}} " + who + ":{{input.name}}");
        };
        const Json key = keyWith({onEvent("timer", "finished", {{"name", "tea"}}, {noting("tea-key")}),
                                  onEvent("timer", "finished", {}, {noting("any-key")}),
                                  onEvent("timer", "finished", {{"colour", ""}}, {noting("never")})});
        rig.agent.patch({operation(
            "add", "/profiles/0/pages/-",
            {{"id", "hidden"}, {"widgets", Json::array({merged(key, {{"id", "k"}, {"w", 1}, {"h", 1}})})}})});
        rig.automate({automation("a", {{"on", "pluginEvent"}, {"plugin", "timer"}, {"event", "finished"}},
                                 {noting("automation")})});
        for (const char* name : {"tea", "egg"}) {
            rig.run({startingTimer(name)});
            rig.advance(1min);
        }
        rig.settle();
        COMPARE_JSON(rig.variable("log"),
                     " automation:tea tea-key:tea any-key:tea automation:egg any-key:egg");
        VERIFY_CONTAINS(rig.agent.upsert(keyWith({onEvent("timer", "finish", {}, {})}))
                            .value["unavailable"]
                            .get<QString>(),
                        "choice is \"finished\"");
    }

    void aManualOneRunsOnlyOnRequest()
    {
        Rig rig;
        rig.automate({automation("go", onRequest, {counting("n")}),
                      merged(automation("off", onRequest, {counting("n")}), {{"enabled", false}})});
        rig.advance(1h);
        QCOMPARE(rig.admin("POST", "/api/automations/go/run").status, 200);
        QCOMPARE(rig.admin("POST", "/api/automations/off/run").status, 409);
        QCOMPARE(rig.admin("POST", "/api/automations/og/run").status, 404);
        COMPARE_JSON(rig.variable("n"), 1);
    }

    void anIntervalStartsAfterOnePeriodAndKeepsItsBeatThroughEditsAndSleep()
    {
        Rig rig;
        rig.automate({automation("tick", every(60), {counting("n")})});
        rig.advance(59s);
        COMPARE_JSON(rig.variable("n"), nullptr);
        rig.automate({automation("tick", every(60), {counting("n"), counting("n")})});
        rig.setWallTime(utc("2030-02-01T00:00:00"));
        rig.advance(1s);
        COMPARE_JSON(rig.variable("n"), 2);
        rig.automate({});
        rig.advance(1h);
        COMPARE_JSON(rig.variable("n"), 2);
    }

    void aDailyScheduleKeepsLocalTimeAndFiresOnceOverDaylightSaving()
    {
        QCOMPARE(firings(daily("09:00"), "2030-03-09T06:00:00", 48),
                 "2030-03-09T09:00:00-05:00 2030-03-10T09:00:00-04:00");
        QCOMPARE(firings(daily("02:30"), "2030-03-09T18:00:00", 48),
                 "2030-03-10T03:30:00-04:00 2030-03-11T02:30:00-04:00");
        QCOMPARE(firings(daily("01:30"), "2030-11-02T18:00:00", 48),
                 "2030-11-03T01:30:00-04:00 2030-11-04T01:30:00-05:00");
        QCOMPARE(firings(daily("23:30", {"SUN"}), "2030-01-04T12:00:00", 72), "2030-01-06T23:30:00-05:00");
    }

    void aDailyScheduleDropsWhatItSleptThroughAndIsNotRepeatedBySettingTheClockBack()
    {
        Rig rig;
        rig.automate({automation("a", daily("09:00"), {counting("n")})});
        rig.setWallTime(utc("2030-01-09T13:50:00"));
        rig.advance(9min);
        COMPARE_JSON(rig.variable("n"), nullptr);
        rig.advance(1min);
        COMPARE_JSON(rig.variable("n"), 1);
        rig.setWallTime(utc("2030-01-09T13:55:00"));
        rig.advance(10min);
        COMPARE_JSON(rig.variable("n"), 1);
    }

    void aLoopIsStoppedAndNamedWhileOneThatEndsIsLeftAlone()
    {
        Rig rig;
        rig.automate({automation("ping", whenChanged({"vars.a"}), {counting("b"), counting("b")}),
                      automation("pong", whenChanged({"vars.b"}), {counting("a"), counting("a")}),
                      automation("climb", whenChanged({"vars.c"}),
                                 {onlyIf(comparing(fromVariable("vars.c"), "less", 50), {counting("c")})})});
        const Revisions before = rig.deck().revisions();
        const auto stoppedRuns = [&] {
            Json runs = rig.runs();
            std::erase_if(runs.get_ref<Json::array_t&>(),
                          [](const Json& run) { return run["outcome"] != "limitReached"; });
            return runs;
        };
        rig.setVariable("a", 0);
        QVERIFY(waitUntil([&] { return !stoppedRuns().empty(); }));
        rig.setVariable("c", 0);
        QVERIFY(waitUntil([&] { return rig.variable("c") == 50; }));
        QCOMPARE(stoppedRuns().size(), 1);
        const QString reason = stoppedRuns()[0]["reason"].get<QString>();
        QVERIFY2(reason.contains("\"ping\" → \"pong\" → \"ping\"") ||
                     reason.contains("\"pong\" → \"ping\" → \"pong\""),
                 qPrintable(reason));
        QVERIFY(rig.variable("a") < 210);
        QVERIFY(rig.deck().revisions() == before);
    }

    void aLoopThroughAProviderIsStoppedToo()
    {
        Rig rig;
        rig.automate({automation("flip", whenChanged({"timer.t.running"}),
                                 {doing("timer.toggle", {{"name", "t"}, {"minutes", 1}})})});
        rig.run({startingTimer("t")});
        QVERIFY(waitUntil([&] { return rig.runs()[0]["outcome"] == "limitReached"; }));
        VERIFY_CONTAINS(rig.runs()[0]["reason"].get<QString>(), "\"flip\" → \"flip\"");
    }

    void aCountdownThatWaitsASecondEachRoundIsNoLoop()
    {
        Rig rig;
        rig.automate({automation("tick", whenChanged({"vars.n"}), {waiting(1000), counting("n")})});
        rig.setVariable("n", 0);
        for (int i = 0; i < 120; ++i)
            rig.advance(1s);
        COMPARE_JSON(rig.variable("n"), 120);
    }

    void aTimerThatRestartsItselfIsNoLoop()
    {
        Rig rig;
        rig.automate({automation("again", {{"on", "pluginEvent"}, {"plugin", "timer"}, {"event", "finished"}},
                                 {counting("n"), startingTimer("t")})});
        rig.run({startingTimer("t")});
        for (int i = 0; i < 120; ++i)
            rig.advance(1min);
        COMPARE_JSON(rig.variable("n"), 120);
    }

    void aDryRunTracesEverythingAndDoesNothing()
    {
        Rig rig;
        ScriptedPlugin plugin(rig);
        plugin.enrolAndConnect();
        const QString file = rig.scratchFile("touched");
        const Json trigger{
            {"on", "pluginEvent"}, {"plugin", "timer"}, {"event", "finished"}, {"filter", {{"name", "tea"}}}};
        const Json rehearsed =
            automation("a", trigger,
                       {counting("n"), onlyIf(comparing(fromVariable("vars.n"), "eq", 1), {touching(file)}),
                        waiting(60'000), repeating(1, {actionBlock(plugin.id, "ring")}),
                        doing("timer.start", {{"name", fromInput("name")}, {"minutes", 1}})});
        rig.automate({rehearsed, merged(automation("off", onRequest, {}), {{"enabled", false}})});

        Json dry = rig.agent.call("dry_run_automation", {{"automationId", "a"}}).value;
        COMPARE_JSON(dry["outcome"], "completed");
        QStringList kinds;
        for (const Json& item : dry["trace"])
            kinds << item["kind"].get<QString>();
        QCOMPARE(kinds.join(' '), "ran set condition ran waited repeated ran ran");
        COMPARE_JSON(dry["trace"][2],
                     {{"kind", "condition"}, {"summary", "vars.n == 1"}, {"outcome", "true"}});
        COMPARE_JSON(dry["trace"][7]["input"]["name"], "tea");

        QVERIFY(plugin.socket->drain().isEmpty() && !QFile::exists(file) && rig.runs().empty());
        COMPARE_JSON(rig.variable("n"), nullptr);
        COMPARE_JSON(rig.variable("timer.tea.running"), nullptr);
        COMPARE_JSON(
            rig.agent.call("dry_run_automation", {{"automationId", "a"}, {"inputs", {{"name", "no good"}}}})
                .value["outcome"],
            "failed");
        COMPARE_JSON(rig.agent.call("dry_run_automation", {{"automationId", "off"}}).value["outcome"],
                     "failed");
    }

    void unattendedLaunchesAreRationed()
    {
        Rig rig;
        rig.automate({automation("a", onRequest, {repeating(30, {launching(idleProgram), counting("n")})})});
        VERIFY_CONTAINS(rig.admin("POST", "/api/automations/a/run").text("error"), "at most 20 programs");
        COMPARE_JSON(rig.variable("n"), 20);
        QCOMPARE(rig.run({launching(idleProgram)}), "");
    }
};

QD_SUITE(AutomationTest);

} // namespace qd::test

#include "AutomationTest.moc"
