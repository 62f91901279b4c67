#include "tests/runner/Suite.h"

namespace qd::test {

class VariablesTest : public QObject {
    Q_OBJECT

    static QStringList namesIn(const Json& listing)
    {
        QStringList names;
        for (const Json& variable : listing["variables"])
            names << variable["spec"]["name"].get<QString>();
        return names;
    }

private slots:
    void theFirstWriteDecidesTheKind()
    {
        Rig rig;
        const auto set = [&](const char* name, const char* text) {
            const QString failure = rig.run({doing("vars.set", {{"name", name}, {"value", text}})});
            return failure.isEmpty() ? rig.variable(name) : Json(failure);
        };
        COMPARE_JSON(set("flag", "ON"), true);
        COMPARE_JSON(set("vars.count", " 1.50 "), 1.5);
        COMPARE_JSON(set("word", "nan"), "nan");
        COMPARE_JSON(set("code", "007"), "007");
        COMPARE_JSON(set("id", "1234567890123456789"), "1234567890123456789");
        COMPARE_JSON(set("word", "007"), "007");
        COMPARE_JSON(set("word", ""), "");
        VERIFY_CONTAINS(set("count", "many").get<QString>(), "holds a number");
        VERIFY_CONTAINS(set("flag", "1").get<QString>(), "is on or off");
        VERIFY_CONTAINS(rig.run({counting("word")}), "not a number");
        VERIFY_CONTAINS(rig.run({doing("vars.toggle", {{"name", "count"}})}), "not on or off");
        QCOMPARE(rig.setVariable("count", nullptr).status, 200);
        COMPARE_JSON(set("count", "many"), "many");
    }

    void tenthsAddUpToWhatAPersonExpects()
    {
        Rig rig;
        rig.run({repeating(3, {doing("vars.add", {{"name", "n"}, {"by", 0.1}})})});
        COMPARE_JSON(rig.variable("n"), 0.3);
    }

    void badWritesAreRefused()
    {
        Rig rig;
        for (const QString& name :
             QStringList{"time.hhmm", "vars.", "vars.a..b", "vars.é", "vars.a\n", "vars." + QString(65, 'a')})
            QVERIFY2(rig.setVariable(name, 1).status == 400, qPrintable(name));
        QCOMPARE(rig.setVariable("a", Json::array()).status, 400);
        QCOMPARE(rig.admin("PUT", "/api/variables/a").status, 400);
        rig.setVariable("text", "ab");
        VERIFY_CONTAINS(rig.run({repeating(99, {setting("vars.text", "{{vars.text}}{{vars.text}}")})}),
                        "16384 characters");
    }

    void aPressDoesNotWaitForTheDiskAndItsWritesFollow()
    {
        Rig rig;
        const QString id = rig.add(keyRunning({counting("written-by-key")}));
        rig.breakTable("variables");
        QCOMPARE(rig.press(id).status, 200);
        VERIFY_CONTAINS(rig.setVariable("other", 1).text("error"), "disk is full");
        rig.breakTable("variables", false);
        QVERIFY(!rig.storedBytes().contains("vars.written-by-key"));
        rig.advance(UserVariables::retryDelay);
        QVERIFY(waitUntil([&] {
            return rig.storedBytes().contains("vars.written-by-key") &&
                   rig.storedBytes().contains("vars.other");
        }));
    }

    void everyKindAndTheLastMomentsWriteSurviveARestart()
    {
        Rig rig;
        const Json values{{"a", 0.1}, {"b", false}, {"c", "7"}, {"d", "🙂\n'\""}, {"e", -1e300}};
        for (const auto& [name, value] : values.items())
            rig.setVariable(QString::fromStdString(name), value);
        rig.setVariable("gone", 1);
        rig.setVariable("gone", nullptr);
        rig.run({counting("last")});
        rig.restart();
        for (const auto& [name, value] : values.items())
            COMPARE_JSON(rig.variable(QString::fromStdString(name)), value);
        COMPARE_JSON(rig.variable("last"), 1);
        COMPARE_JSON(rig.variable("gone"), nullptr);
    }

    void theListIsSearchedSortedAndCounted()
    {
        Rig rig;
        rig.run({repeating(60, {counting("i"), doing("vars.toggle", {{"name", "many.{{vars.i + 100}}"}})})});
        const auto list = [&](const Json& arguments) {
            return rig.agent.call("list_variables", arguments).value;
        };
        Json many = list({{"prefix", "vars.many"}});
        COMPARE_JSON(many["matched"], 60);
        QCOMPARE(many["variables"].size(), 50);
        COMPARE_JSON(many["variables"][0], {{"spec",
                                             {{"name", "vars.many.101"},
                                              {"description", ""},
                                              {"kind", "bool"},
                                              {"unit", ""},
                                              {"choices", Json::array()},
                                              {"readOnly", false}}},
                                            {"value", {{"kind", "bool"}, {"value", true}}}});
        QCOMPARE(namesIn(list({{"query", " DIGITS  time "}, {"limit", 2}})),
                 (QStringList{"time.hh", "time.mm"}));
        QCOMPARE(namesIn(list({{"limit", -5}})).size(), 1);
        COMPARE_JSON(list({{"prefix", "media.current.title"}})["variables"][0]["value"], nullptr);
    }

    void aSourceIsFollowedOnlyWhileSomethingShowsOrWatchesIt()
    {
        Rig rig;
        const auto watched = [&] {
            return rig.onHost([](Host& host) { return host.engine().variables.watchedCount(); });
        };
        const QString id = rig.add({{"props", {{"labelTemplate", "{{time.ss}}"}}}});
        QCOMPARE(watched(), 0);
        rig.show();
        QCOMPARE(watched(), 1);
        rig.advance(2s);
        QCOMPARE(rig.shown(id).face.look.label, "02");

        rig.agent.patch({operation("add", "/profiles/0/pages/-", {{"id", "two"}})});
        rig.run({doing("deck.next_page")});
        QCOMPARE(watched(), 0);
        rig.automate({automation("a", whenChanged({"time.minute"}), {counting("minutes")})});
        rig.advance(1min);
        COMPARE_JSON(rig.variable("minutes"), 1);
        rig.automate({});
        QCOMPARE(watched(), 0);
    }
};

QD_SUITE(VariablesTest);

} // namespace qd::test

#include "VariablesTest.moc"
