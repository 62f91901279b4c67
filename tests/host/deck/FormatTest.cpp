#include "host/deck/DeckJson.h"
#include "host/deck/DeckStore.h"
#include "host/deck/FirstRunDeck.h"
#include "host/editing/DeckPatch.h"
#include "host/storage/Migrations.h"
#include "tests/runner/Suite.h"
#include "tests/support/RandomParts.h"

namespace qd::test {

class FormatTest : public QObject {
    Q_OBJECT

    static Json jsonOf(const Deck& deck) { return Json::parse(deckJsonAt(deck, "").value()); }

    static Result<Deck> patched(const Deck& deck, const QList<Json>& operations)
    {
        return readJson<Deck>(Json(operations), [&](const Field& field) { return patchDeck(deck, field); });
    }

    static Json randomDeck(RandomParts& random)
    {
        const Json grid{{"cols", 5}, {"rows", 1},    {"gapX", random.below(9)},
                        {"gapY", 0}, {"usableW", 0}, {"usableH", 0}};
        Json deck{{"schema", 6}, {"rev", 1}};
        for (int profile = random.below(2), pages = random.below(2), widgets = random.below(9); profile < 2;
             ++profile) {
            Json& profileJson = deck["profiles"].emplace_back(
                Json{{"id", std::to_string(profile)}, {"name", "P"}, {"grid", grid}});
            for (int page = random.below(3); page < 3; ++page) {
                Json& list = profileJson["pages"].emplace_back(
                    Json{{"id", std::to_string(pages++)}, {"name", ""}})["widgets"] = Json::array();
                for (int col = random.below(6); col < 5; ++col) {
                    list.push_back(
                        merged(random.widget(),
                               {{"id", std::to_string(widgets++)}, {"col", col}, {"w", 1}, {"h", 1}}));
                }
            }
        }
        return deck;
    }

private slots:
    void randomDecksComeBackFromTheModelAndTheDatabaseAsTheyWentIn()
    {
        const QTemporaryDir folder;
        const auto database = Database::open(folder.filePath("db"), migrations()).value();
        Deck deck = firstRunDeck();
        QVERIFY(database->commitNow(statementsToReplace(deck)));
        RandomParts random(11);
        for (int round = 0; round < 60; ++round) {
            const Json wanted = randomDeck(random);
            // By turns the whole document, and the many small steps between the two.
            const QList<Json> operations = round % 2 == 0
                                               ? QList<Json>{operation("replace", "", wanted)}
                                               : Json::diff(jsonOf(deck), wanted).get<QList<Json>>();
            const Json document =
                documentOf({automation("a", random.automationTrigger(), random.blocks())})["document"];
            const Result<Deck> read = patched(deck, operations);
            QVERIFY2(read, read ? "" : qPrintable(read.error().message.english()));
            const Deck next = read->withAutomations(readJson<Automations>(document, readAutomations).value());
            COMPARE_JSON(jsonOf(next), wanted);

            QVERIFY(database->commitNow(statementsToUpdate(next, changesBetween(deck, next))));
            const Deck loaded = loadDeck(*database).value().value();
            COMPARE_JSON(jsonOf(loaded), wanted);
            COMPARE_JSON(Json::parse(loaded.automations().stored), document);
            QCOMPARE(next.widgetCount(), loaded.widgetCount());
            QCOMPARE(next.widgetsUnder(listeningTopic("timer", "finished")).size(),
                     loaded.widgetsUnder(listeningTopic("timer", "finished")).size());
            for (const PagePtr& page : loaded.allPages()) {
                for (const WidgetPtr& widget : page->widgets) {
                    QVERIFY(next.findWidget(widget->id)->pageId == page->id &&
                            next.findWidget(widget->id)->widget->flows == widget->flows);
                }
            }
            QCOMPARE(database->read({"SELECT count(*) FROM deck_parts"}).value()[0][0],
                     2 + next.profiles().size() + next.pageCount() + next.widgetCount());
            deck = next;
        }
    }

    void aPatchSharesWhatItDoesNotReachInto()
    {
        const Deck before =
            patched(firstRunDeck(), {operation("add", "/profiles/0/pages/-", {{"id", "two"}})}).value();
        const Deck after = patched(before, {operation("replace", "/profiles/0/pages/1/name", "Two")}).value();
        QCOMPARE(after.findPage("home"), before.findPage("home"));
        QVERIFY(changesBetween(before, after).widgets.isEmpty());
    }

    void aBadPatchSaysWhereAndChangesNothing()
    {
        Rig rig;
        const Json before = rig.agent.call("get_deck").value;
        const QString key = "/profiles/0/pages/0/widgets/0";
        const auto carrying = [](const char* op, const QString& from, const QString& path) {
            return Json{{"op", op}, {"from", from}, {"path", path}};
        };
        const std::vector<std::pair<Json, const char*>> cases{
            {operation("replace", "/profiles/0/pages/3/name", "x"), "At /patch/1/path: There is nothing at"},
            {operation("test", key + "/id", "other"), "At /patch/1: The test failed"},
            {operation("replce", "/schema", 4), "choice is \"replace\""},
            {operation("replace", "/schema", 7), "At /schema: 7 is larger than 6"},
            {operation("add", key + "/props/bgColour", "red"),
             "At /profiles/0/pages/0/widgets/0/props/bgColour"},
            {operation("replace", "/profiles/0/grid/cols", 1),
             "\"welcome\" (\"Welcome aboard\") would lie outside"},
            {operation("replace", "/profiles/0/grid/cols", 25), "larger than 24"},
            {operation("remove", "/profiles/0/pages/0"), "at least one page"},
            {operation("add", "/profiles/0/screen", {{"dim", true}}), "does not support \"screen\""},
            {carrying("copy", key, "/profiles/0/pages/0/widgets/-"), "two widgets"},
            {carrying("copy", "/profiles/0/pages/0", "/profiles/0/pages/-"), "two pages"},
            {carrying("move", key, "/profiles/0/pages/-"), "A page belongs in"},
            {carrying("move", key, "/profiles/0/name"), "At /profiles/0/name: This must be text"},
        };
        for (const auto& [wrong, refusal] : cases) {
            VERIFY_CONTAINS(rig.agent.patch({operation("replace", "/profiles/0/name", "New"), wrong}).refusal,
                            refusal);
        }
        COMPARE_JSON(rig.agent.call("get_deck").value, before);
    }

    void whatCannotRunIsRefusedWhereItStands()
    {
        Rig rig;
        const Json looks = Json::array({{{"id", "on"}}});
        const auto withStates = [&](const Json& states) {
            return Json{{"states", merged({{"looks", looks}}, states)}};
        };
        Json deep = counting("n");
        for (int i = 0; i < 16; ++i)
            deep = repeating(1, {deep});
        const std::vector<std::pair<Json, const char*>> cases{
            {{{"props", {{"labelTemplate", "{{ a | }}"}}}},
             "At /props/labelTemplate: Expected the name of a function"},
            {keyRunning({{{"block", "if"}, {"condition", "a > 1"}, {"then", Json::array()}}}),
             "/condition: A condition is an object"},
            {keyRunning({onlyIf(comparing(1, "gt", 2), {})}), "At /flows/0/blocks/0/condition/op"},
            {keyRunning({onlyIf(comparing(1, "eq", 2), {}, {doing("timer.strat")})}),
             "/flows/0/blocks/0/otherwise/0: The plugin \"timer\" has no action"},
            {keyRunning({waiting("5")}), "/ms: This takes a number"},
            {keyRunning({waiting(86'400'001)}), "from 0 to 86400000"},
            {keyRunning({repeating(-1, {})}), "from 0 to 1000"},
            {keyRunning({setting("time.hhmm", "x")}), "cannot be set"},
            {keyRunning({counting("two words")}), "not a variable's name"},
            {keyRunning({doing("core.hotkey", {{"keys", "ctrl+entr"}})}), "choice is \"enter\""},
            {keyRunning({doing("media.seek_percent", {{"percent", 101}})}), "from 0 to 100"},
            {keyRunning({deep}), "nested 16 deep"},
            {keyRunning({repeating(1, QList<Json>(512, counting("n")))}), "512 blocks"},
            {keyWith({onSlide({})}), "Only a widget of the type WIDGET_TYPE_SLIDER"},
            {keyWith({merged(onSlide({}), onGesture("LONG_PRESS", {}))}), "exactly one of"},
            {keyWith({merged(onGesture("LONG_PRESS", {}), {{"zone", "left"}})}), "does not support \"zone\""},
            {sliderWith({{"min", 5}, {"max", 5}}, {}), "At /slider/max"},
            {sliderWith({{"step", 101}}, {}), "At /slider/step"},
            {withStates({{"cycle", Json::object()}, {"gesture", Json::object()}}), "at most one of"},
            {withStates({{"variable", {{"otherwise", "om"}}}}), "choice is \"on\""},
            {withStates({{"rules", Json::array({{{"state", "on"}}})}}), "needs a variable"},
            {withStates({{"rules", Json::array({{{"state", "on"}, {"when", "a >"}}})}}),
             "At /states/rules/0/when"},
            {withStates({{"rules", std::vector<Json>(17, {{"state", "on"}, {"when", "a"}})}}),
             "16 cases and rules"},
            {withStates({{"provider", {{"path", Json::array({0})}}}}), "must lead to a doAction"},
        };
        for (const auto& [widget, refusal] : cases)
            VERIFY_CONTAINS(rig.agent.upsert(widget).refusal, refusal);

        const auto at = [](const Json& changes) {
            return automation("a", merged({{"on", "schedule"}}, changes), {});
        };
        VERIFY_CONTAINS(rig.agent.put({at({{"everySeconds", 4}})}).refusal,
                        "At /automations/0/trigger/everySeconds");
        VERIFY_CONTAINS(rig.agent.put({at({{"everySeconds", 9}, {"at", "10:00"}})}).refusal, "either");
        VERIFY_CONTAINS(rig.agent.put({at({{"at", "24:00"}})}).refusal, "not a time");
        VERIFY_CONTAINS(rig.agent.put({at({{"at", "9:00"}, {"days", Json::array({"friday"})}})}).refusal,
                        "choice is \"fri\"");
        VERIFY_CONTAINS(rig.agent.put({at({{"at", "9:00"}}), at({{"at", "9:00"}})}).refusal,
                        "two automations");
        const QList<Json> many(300, counting("n"));
        VERIFY_CONTAINS(
            rig.agent.put({automation("a", onRequest, many), automation("b", onRequest, many)}).refusal,
            "512 blocks");
        QCOMPARE(rig.agent.rev(), 1);
    }

    void theSchemaRisesWithThePartsInUse()
    {
        Rig rig;
        const auto schema = [&] { return rig.agent.call("deck_overview").value["schema"]; };
        rig.agent.patch({operation("replace", "/schema", 2)});
        COMPARE_JSON(schema(), 4);
        rig.add({{"props", {{"hideDot", true}}}});
        COMPARE_JSON(schema(), 5);
        rig.add({{"states",
                  {{"looks", Json::array({{{"id", "a"}}})},
                   {"rules", Json::array({{{"when", "true"}, {"state", "a"}}})}}}});
        rig.restart();
        COMPARE_JSON(schema(), 6);
    }
};

QD_SUITE(FormatTest);

} // namespace qd::test

#include "FormatTest.moc"
