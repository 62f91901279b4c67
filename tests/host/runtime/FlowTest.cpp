#include "tests/runner/Suite.h"

namespace qd::test {

class FlowTest : public QObject {
    Q_OBJECT

    /// "yes" or "no" by the branch taken, or else why the run failed.
    static QString branchFor(Rig& rig, const Json& condition)
    {
        const QString failure =
            rig.run({onlyIf(condition, {setting("vars.took", "yes")}, {setting("vars.took", "no")})});
        return failure.isEmpty() ? rig.variable("vars.took").get<QString>() : failure;
    }

    static Json joined(const char* kind, const QList<Json>& conditions)
    {
        return {{"kind", kind}, {"conditions", conditions}};
    }
    static Json negated(const Json& condition) { return {{"kind", "not"}, {"condition", condition}}; }

private slots:
    void theFirstBranchThatHoldsRuns()
    {
        Rig rig;
        Json choice = onlyIf(comparing(fromVariable("vars.n"), "less", 1), {setting("vars.was", "low")},
                             {setting("vars.was", "high")});
        choice["elseIf"].push_back({{"condition", comparing(fromVariable("vars.n"), "lessOrEqual", 1)},
                                    {"blocks", Json::array({setting("vars.was", "one")})}});
        const QString id = rig.add(keyRunning({choice, counting("n")}));
        rig.setVariable("vars.n", 0);
        for (const char* expected : {"low", "one", "high"}) {
            QCOMPARE(rig.press(id).status, 200);
            COMPARE_JSON(rig.variable("vars.was"), expected);
        }
    }

    void comparisonsAreStrictAboutKinds()
    {
        Rig rig;
        QCOMPARE(branchFor(rig, comparing("Night Ferry", "contains", "Ferry")), "yes");
        QCOMPARE(branchFor(rig, comparing(true, "notEq", false)), "yes");
        QCOMPARE(branchFor(rig, comparing(2, "greater", 2)), "no");
        QCOMPARE(branchFor(rig, comparing("{{1 + 1}}", "eq", "2")), "yes");
        VERIFY_CONTAINS(branchFor(rig, comparing("2", "eq", 2)),
                        "kind text and the other of the kind number");
        VERIFY_CONTAINS(branchFor(rig, comparing("a", "less", "b")), "only numbers");
        VERIFY_CONTAINS(branchFor(rig, comparing(12, "contains", 1)), "only text");
    }

    void anUnsetValueMakesAConditionUnknown()
    {
        Rig rig;
        const Json unknown = comparing(fromVariable("vars.never"), "eq", 1);
        const Json yes = comparing(1, "eq", 1);
        const Json no = comparing(1, "eq", 2);
        QCOMPARE(branchFor(rig, negated(unknown)), "no");
        COMPARE_JSON(rig.runs()[0]["trace"][0]["outcome"], {{"unknown", "vars.never has no value"}});
        QCOMPARE(branchFor(rig, joined("any", {unknown, yes})), "yes");
        QCOMPARE(branchFor(rig, negated(joined("all", {unknown, no}))), "yes");
        QCOMPARE(branchFor(rig, negated(joined("any", {unknown, no}))), "no");
        QCOMPARE(branchFor(rig, joined("all", {unknown, yes})), "no");
        QCOMPARE(branchFor(rig, joined("all", {})), "yes");
    }

    void everyKindOfValueReachesAnActionAndNoneIsExpandedTwice()
    {
        Rig rig;
        rig.setVariable("vars.sneaky", "{{time.hhmm}}");
        const auto put = [](const char* name, const Json& value) {
            return doing("vars.set", {{"name", name}, {"value", value}});
        };
        for (const char* name : {"vars.a", "vars.b", "vars.c", "vars.d", "vars.e"})
            rig.setVariable(name, "");
        QCOMPARE(rig.run({put("a", 7.0), put("b", true), put("c", fromVariable("vars.sneaky")),
                          put("d", "<{{vars.sneaky}}>"), put("e", "{{.Names}}")}),
                 "");
        COMPARE_JSON(Json::array({rig.variable("a"), rig.variable("b"), rig.variable("c"), rig.variable("d"),
                                  rig.variable("e")}),
                     Json::array({"7", "true", "{{time.hhmm}}", "<{{time.hhmm}}>", "{{.Names}}"}));
    }

    void theFirstFailureEndsTheRunAndUndoesNothing()
    {
        Rig rig;
        QCOMPARE(rig.run({counting("n"), setting("vars.copy", fromInput("value")), counting("n")}),
                 "\"input.value\" has no value.");
        COMPARE_JSON(rig.variable("n"), 1);
        Json run = rig.runs()[0];
        COMPARE_JSON(run["outcome"], "failed");
        COMPARE_JSON(run["trace"],
                     Json::array({{{"kind", "ran"},
                                   {"plugin", "vars"},
                                   {"action", "add"},
                                   {"input", {{"name", "n"}, {"by", "1"}}}},
                                  {{"kind", "set"}, {"name", "vars.n"}, {"value", 1}},
                                  {{"kind", "stopped"}, {"reason", "\"input.value\" has no value."}}}));
    }

    void repeatsAreCutToWholeNumbersAndLimited()
    {
        Rig rig;
        rig.setVariable("times", 2.9);
        QCOMPARE(rig.run({repeating(fromVariable("vars.times"),
                                    {repeating(3, {counting("n")}), repeating(0, {counting("n")})})}),
                 "");
        COMPARE_JSON(rig.variable("n"), 6);
        rig.setVariable("times", 1001);
        VERIFY_CONTAINS(rig.press("runner").text("error"), "at most 1000");
        rig.setVariable("times", -1);
        VERIFY_CONTAINS(rig.press("runner").text("error"), "0 or more");

        VERIFY_CONTAINS(rig.run({repeating(1000, {repeating(1000, {counting("big")})})}), "2000 steps");
        COMPARE_JSON(rig.variable("big"), 1997);
        Json run = rig.runs()[0];
        COMPARE_JSON(run["outcome"], "limitReached");
        QVERIFY(run["trace"].dump().size() <= 32 * 1024);
        COMPARE_JSON(run["trace"].back()["kind"], "stopped");
    }

    void theWorkOfATemplateAndOfARunIsBounded()
    {
        Rig rig;
        rig.setVariable("big", QString(16'000, 'x'));
        VERIFY_CONTAINS(
            rig.run({setting("vars.n", "{{(" + QString("vars.big + ").repeated(9) + "1) | truncate(3)}}")}),
            "A template may handle 100000 characters");
        const Json check = onlyIf(comparing(fromVariable("vars.big"), "contains", "y"), {});
        VERIFY_CONTAINS(rig.run({repeating(1000, {check})}), "10000000 characters");
    }

    void aBlockMayCarryNotesButNoMisspeltMember()
    {
        Rig rig;
        QCOMPARE(rig.run({merged(counting("n"), {{"id", "b1"}, {"comment", "Counts"}})}), "");
        VERIFY_CONTAINS(rig.agent.upsert(keyRunning({merged(counting("n"), {{"arg", 1}})})).refusal,
                        "choice is \"args\"");
    }

    void aWaitOfADayHoldsUpNothingElse()
    {
        Rig rig;
        const auto slow = rig.beginPress(rig.add(keyRunning({waiting(86'400'000), counting("slow")})));
        QCOMPARE(rig.run({counting("quick")}), "");
        rig.advance(24h - 1ms);
        COMPARE_JSON(rig.variable("slow"), nullptr);
        rig.advance(1ms);
        QCOMPARE(slow->response().status, 200);
        COMPARE_JSON(rig.variable("slow"), 1);
    }

    void aRunCanBeStoppedAlone()
    {
        Rig rig;
        const QString id = rig.add(keyRunning({waiting(1000), counting("n")}));
        const auto first = rig.beginPress(id);
        rig.settle();
        const auto second = rig.beginPress(id);
        rig.settle();
        COMPARE_JSON(rig.runs()[1]["outcome"], "running");
        QCOMPARE(rig.admin("POST", "/api/runs/1/stop").status, 200);
        QCOMPARE(rig.admin("POST", "/api/runs/1/stop").status, 404);
        QCOMPARE(first->response().text("error"), "It was stopped.");
        rig.advance(1s);
        COMPARE_JSON(rig.variable("n"), 1);
        COMPARE_JSON(rig.runs()[1]["outcome"], "cancelled");
    }

    void editingAFlowStopsItsRunsButRestylingDoesNot()
    {
        Rig rig;
        const Json key = merged(keyRunning({waiting(1000), counting("n")}), {{"id", "key"}});
        const auto kept = rig.beginPress(rig.add(key));
        rig.add(merged(key, {{"row", 2}, {"props", {{"label", "Moved"}}}}));
        rig.advance(1s);
        QCOMPARE(kept->response().status, 200);

        const auto dropped = rig.beginPress("key");
        rig.agent.write("remove_widget", {{"widgetId", "key"}});
        VERIFY_CONTAINS(dropped->response().text("error"), "removed while it ran");
        rig.advance(1s);
        COMPARE_JSON(rig.variable("n"), 1);
    }

    void oneFlowCannotPileUpRunsWithoutEnd()
    {
        Rig rig;
        const QString id = rig.add(keyRunning({waiting(1000)}));
        rig.onHost([&](Host& host) {
            for (int i = 0; i < Runner::maxRunsOfOneFlow; ++i) {
                host.engine().keys.perform(host.engine().editor.deck().findWidget(id)->widget,
                                           Gesture::ShortPress);
            }
        });
        VERIFY_CONTAINS(rig.press(id).text("error"), "already running 64 times");
        COMPARE_JSON(rig.admin("POST", "/api/runs/all/stop").json(), {{"stopped", 64}});
    }

    void aFailureOutlastsAnyNumberOfSuccessesInTheLog()
    {
        Rig rig;
        rig.run({setting("vars.a", fromVariable("vars.never"))});
        const QString id = rig.add(keyRunning({counting("n")}));
        for (int i = 0; i < 120; ++i)
            rig.press(id);
        Json runs = rig.runs();
        QCOMPARE(runs.size(), 101);
        COMPARE_JSON(runs.back()["reason"], "\"vars.never\" has no value.");
    }

    void aTraceHoldsNoSecretDefaultAndNoLongText()
    {
        Rig rig;
        ScriptedPlugin plugin(rig);
        plugin.enrolAndConnect();
        const auto press = rig.beginPress(rig.add(
            keyRunning({actionBlock(plugin.id, "set-scene"), setting("vars.long", QString(300, u'é'))})));
        plugin.socket->answer(plugin.socket->next(), Json::object());
        QCOMPARE(press->response().status, 200);
        Json trace = rig.runs()[0]["trace"];
        QVERIFY(trace.dump().find("factory-pin") == std::string::npos);
        COMPARE_JSON(trace[1]["value"], QString(QString(126, u'é') + "…"));
    }
};

QD_SUITE(FlowTest);

} // namespace qd::test

#include "FlowTest.moc"
