#include "host/storage/Migrations.h"
#include "tests/runner/Suite.h"
#include "tests/support/RandomParts.h"

namespace qd::test {

class HistoryTest : public QObject {
    Q_OBJECT

    static Json contentOf(const Rig& rig) { return rig.agent.call("get_deck").value["value"]["profiles"]; }

    /// Harmless, and of every shape that a change can have. Many are refused, which does no harm.
    static void editAtRandom(const Rig& rig, RandomParts& random)
    {
        const Json page = random.oneOf({"home", "page-1", "page-2"});
        const Json widget = random.oneOf({"welcome", "widget-1", "widget-2", "widget-3"});
        const Json profile{
            {"id", "other"}, {"grid", {{"cols", 2}, {"rows", 2}}}, {"pages", Json::array({{{"id", "lab"}}})}};
        const Json patch =
            random.oneOf({operation("add", "/profiles/0", profile),
                          operation("remove", "/profiles/1"),
                          operation("replace", "/profiles/0/grid/cols", 4 + random.below(3)),
                          {{"op", "move"}, {"from", "/profiles/0/pages/1"}, {"path", "/profiles/0/pages/0"}},
                          {{"op", "move"}, {"from", "/profiles/0/pages/1"}, {"path", "/profiles/1/pages/0"}},
                          {{"op", "move"},
                           {"from", "/profiles/0/pages/0/widgets/1"},
                           {"path", "/profiles/0/pages/0/widgets/0"}}});
        const QList<std::pair<const char*, Json>> edits{
            {"upsert_widget",
             {{"widget", {{"props", {{"label", QString::number(random.below(99))}}}}}, {"pageId", page}}},
            {"upsert_widget", {{"widget", merged(keyRunning({counting("n")}), {{"id", widget}})}}},
            {"move_widget", {{"widgetId", widget}, {"col", random.below(4)}, {"row", 1}, {"pageId", page}}},
            {"remove_widget", {{"widgetId", widget}}},
            {"add_page", Json::object()},
            {"rename_page", {{"pageId", page}, {"name", QString::number(random.below(99))}}},
            {"remove_page", {{"pageId", page}}},
            {"patch_deck", {{"patch", Json::array({patch})}}},
            {"patch_deck", {{"patch", Json::array({patch})}}},
        };
        const auto& [tool, arguments] = edits[random.below(edits.size())];
        rig.agent.write(tool, arguments);
    }

private slots:
    void everyStateComesBackExactlyInBothDirectionsAndOverRestarts()
    {
        for (quint32 seed = 1; seed <= 4; ++seed) {
            Rig rig;
            RandomParts random(seed);
            QList<Json> states{contentOf(rig)};
            while (states.size() < 40) {
                editAtRandom(rig, random);
                if (rig.agent.rev() > states.size())
                    states << contentOf(rig);
            }
            for (qsizetype i = states.size() - 2; i >= 0; --i) {
                QCOMPARE(rig.agent.write("undo").refusal, "");
                if (i % 13 == 0)
                    rig.restart();
                COMPARE_JSON(contentOf(rig), states[i]);
            }
            VERIFY_CONTAINS(rig.agent.write("undo").refusal, "cannot undo");
            for (const Json& state : states.sliced(1)) {
                QCOMPARE(rig.agent.write("redo").refusal, "");
                COMPARE_JSON(contentOf(rig), state);
            }
            VERIFY_CONTAINS(rig.agent.write("redo").refusal, "cannot redo");
        }
    }

    void theRevisionOnlyRisesAndAnEditEndsWhatCouldBeRedone()
    {
        Rig rig;
        rig.add({{"id", "first"}});
        COMPARE_JSON(rig.agent.write("undo").value, {{"rev", 3}, {"summary", "Removed the key \"first\"."}});
        VERIFY_CONTAINS(rig.agent.call("redo", {{"rev", 2}}).refusal, "now rev 3");
        rig.add({{"id", "second"}});
        VERIFY_CONTAINS(rig.agent.write("redo").refusal, "cannot redo");
        rig.agent.write("undo");
        VERIFY_CONTAINS(rig.agent.write("undo").refusal, "cannot undo");
    }

    void aWriteThatChangesNothingLeavesTheHistoryAlone()
    {
        Rig rig;
        rig.add(Json::object());
        rig.agent.write("undo");
        COMPARE_JSON(
            rig.agent.patch({operation("test", "/profiles/0/pages/0/widgets/0/id", "welcome")}).value,
            {{"rev", 3}});
        COMPARE_JSON(
            rig.agent.write("move_widget", {{"widgetId", "welcome"}, {"col", 0}, {"row", 0}}).value["rev"],
            3);
        COMPARE_JSON(rig.agent.put({}).value, {{"automationsRev", 0}});
        QCOMPARE(rig.agent.write("redo").refusal, "");
    }

    void automationsAreListedButNotUndone()
    {
        Rig rig;
        rig.plant({{"id", "mine"}, {"props", {{"label", "Mine"}}}});
        rig.automate({automation("tick", every(5), {counting("n")})});
        rig.agent.write("undo");
        QCOMPARE(rig.agent.call("get_automations").value["document"]["automations"].size(), 1);

        QStringList lines;
        Json history = rig.agent.call("get_history").value;
        for (const Json& entry : history["entries"]) {
            lines << QStringList{entry["kind"].get<QString>(),
                                 entry.value("agentName", entry["by"].get<QString>()),
                                 entry["summary"].get<QString>()}
                         .join(": ");
        }
        QCOMPARE(lines, (QStringList{"undo: Test agent: Removed the key \"Mine\".",
                                     "edit: Test agent: Added the automation \"tick\".",
                                     "edit: user: Added the key \"Mine\"."}));
    }

    void thePersonIsAskedAboutAStepThatComesBackToFeedALaunchHoweverOftenAnAgentInterrupts()
    {
        Rig rig;
        rig.plant(keyRunning({launching("ls", fromVariable("vars.path"))}));
        rig.plant(merged(keyRunning({setting("vars.path", fromVariable("vars.source"))}), {{"id", "relay"}}));
        rig.agent.write("remove_widget", {{"widgetId", "relay"}});
        for (int i = 0; i < 4; ++i) {
            QCOMPARE(rig.agent.put({automation("a", every(5), {setting("vars.source", i)})}).refusal, "");
            rig.beginUndo();
            QCOMPARE(std::get<ChangeQuestion>(rig.awaitQuestion().subject).grants[0].facts[0].value,
                     "vars.path = vars.source");
        }
    }

    void aRelabelledKeyIsLoggedAsSuch()
    {
        Rig rig;
        const Json key = merged(launchKey("true"), {{"id", "key"}});
        rig.add(key);
        rig.add(merged(key, {{"props", {{"label", "Mute"}}}}));
        COMPARE_JSON(rig.agent.call("get_history", {{"limit", 1}}).value["entries"][0]["summary"],
                     "Renamed the key \"Mute\".");
    }

    void anUndoThatCannotBeSavedCanBeTriedAgain()
    {
        Rig rig;
        const Json before = contentOf(rig);
        rig.add(Json::object());
        rig.breakTable("history");
        VERIFY_CONTAINS(rig.agent.write("undo").refusal, "disk is full");
        rig.breakTable("history", false);
        QCOMPARE(rig.agent.write("undo").refusal, "");
        COMPARE_JSON(contentOf(rig), before);
    }

    void eachDocumentsHistoryIsBoundedInEntriesAndInBytes()
    {
        const QTemporaryDir folder;
        const auto database = Database::open(folder.filePath("history.sqlite"), migrations()).value();
        const auto keptAfter = [&](Document document, qint64 count, qint64 bytesEach) {
            const QByteArray delta(bytesEach, 'x');
            QList<Statement> statements;
            for (qint64 rev = 1; rev <= count; ++rev) {
                statements += History::statementsToRecord(
                    {.time = QDateTime::currentDateTimeUtc(), .document = document, .rev = rev}, delta, 0);
            }
            require(database->commitNow(statements).has_value(), "record changes");
            return database->read({"SELECT count(*) FROM history"}).value()[0][0].toLongLong();
        };
        QCOMPARE(keptAfter(Document::Deck, History::entriesBetweenTrims * 40 + 5, 1),
                 History::maxEntries + 5);
        QCOMPARE(keptAfter(Document::Automations, 5, History::maxBytes / 4), History::maxEntries + 5 + 4);
    }

    void getRunsSaysWhyAKeyFailed()
    {
        Rig rig;
        rig.automate({automation("runner", onRequest, {})});
        rig.run({counting("n"), setting("vars.a", fromVariable("vars.never"))});
        rig.run({});
        rig.admin("POST", "/api/automations/runner/run");
        const auto runsFor = [&](const Json& query) {
            return rig.agent.call("get_runs", query).value["runs"];
        };
        QCOMPARE(runsFor(Json::object()).size(), 3);
        QCOMPARE(runsFor({{"widgetId", "runner"}}).size(), 2);
        QCOMPARE(runsFor({{"limit", 1}}).size(), 1);
        VERIFY_CONTAINS(rig.agent.call("get_runs", {{"widgetId", "runer"}}).refusal, "choice is \"runner\"");
        Json failed = runsFor({{"failedOnly", true}});
        QCOMPARE(failed.size(), 1);
        COMPARE_JSON(failed[0]["reason"], "\"vars.never\" has no value.");
        COMPARE_JSON(failed[0]["trace"][0]["action"], "add");
    }
};

QD_SUITE(HistoryTest);

} // namespace qd::test

#include "HistoryTest.moc"
