#include "tests/runner/Suite.h"

namespace qd::test {

class ToolsTest : public QObject {
    Q_OBJECT

    static Json placeOf(const McpCaller& agent, const Json& widgetId)
    {
        Json widget = agent.call("get_widget", {{"widgetId", widgetId}}).value["widget"];
        return {widget["col"], widget["row"], widget["w"], widget["h"]};
    }

private slots:
    void theOverviewSummarisesEachKey()
    {
        const TestHost host;
        const McpCaller agent(host);
        agent.upsert(keyRunning({actionBlock("org.example.later", "go")}, "Later"));
        Json overview = agent.call("deck_overview").value;
        COMPARE_JSON(overview["rev"], 2);
        COMPARE_JSON(overview["profiles"][0]["grid"], {{"cols", 4}, {"rows", 3}});
        COMPARE_JSON(overview["profiles"][0]["pages"][0]["widgets"][1], {{"id", "widget-1"},
                                                                         {"type", "WIDGET_TYPE_BUTTON"},
                                                                         {"col", 2},
                                                                         {"row", 0},
                                                                         {"w", 1},
                                                                         {"h", 1},
                                                                         {"label", "Later"},
                                                                         {"action", "org.example.later:go"}});
    }

    void getDeckReturnsThePartAtAPointer()
    {
        const TestHost host;
        const McpCaller agent(host);
        COMPARE_JSON(agent.call("get_deck", {{"path", "/profiles/0/id"}}).value,
                     {{"rev", 1}, {"path", "/profiles/0/id"}, {"value", "default"}});
        COMPARE_JSON(agent.call("get_deck").value["value"]["profiles"][0]["pages"][0]["id"], "home");
        VERIFY_CONTAINS(agent.call("get_deck", {{"path", "/nope"}}).refusal, "nothing at");
        VERIFY_CONTAINS(agent.call("get_deck", {{"path", "profiles"}}).refusal, "not a JSON Pointer");
    }

    void aNewKeyGetsTheNextIdAndTheFirstCellThatFits()
    {
        const TestHost host;
        const McpCaller agent(host);
        COMPARE_JSON(agent.upsert(Json::object()).value, {{"rev", 2}, {"widgetId", "widget-1"}});
        COMPARE_JSON(placeOf(agent, "widget-1"), {2, 0, 1, 1});
        COMPARE_JSON(placeOf(agent, agent.upsert({{"w", 2}, {"h", 2}}).value["widgetId"]), {0, 1, 2, 2});
        COMPARE_JSON(placeOf(agent, agent.upsert({{"col", 2}}).value["widgetId"]), {2, 1, 1, 1});
        VERIFY_CONTAINS(agent.upsert({{"w", 3}}).refusal, "no free space");
    }

    void replacingAKeyInheritsOnlyItsPlace()
    {
        const TestHost host;
        const McpCaller agent(host);
        const Json props{{"label", "<b>\"Ünï\" %1 \\ 🙂"}};
        agent.upsert({{"id", "welcome"}, {"props", props}});
        Json read = agent.call("get_widget", {{"widgetId", "welcome"}}).value;
        COMPARE_JSON(read["widget"]["props"], props);
        COMPARE_JSON(placeOf(agent, "welcome"), {0, 0, 2, 1});
        read.erase("widget");
        COMPARE_JSON(read, {{"rev", 2}, {"profileId", "default"}, {"pageId", "home"}});
    }

    void aRemovedKeyIsGoneAfterARestart()
    {
        TestHost host;
        const McpCaller agent(host);
        COMPARE_JSON(agent.call("remove_widget", {{"widgetId", "welcome"}, {"rev", 1}}).value, {{"rev", 2}});
        host.restart();
        VERIFY_CONTAINS(agent.call("get_widget", {{"widgetId", "welcome"}}).refusal, "no widget");
        VERIFY_CONTAINS(agent.call("remove_widget", {{"widgetId", "welcome"}, {"rev", 2}}).refusal,
                        "no widget");
    }

    void whateverCharactersAnAcknowledgedKeyHasItReadsBackAfterARestart()
    {
        TestHost host;
        const McpCaller agent(host);
        for (const char* odd : {"\uFFFF", "\uFFFE", "\uFEFF", "\uFEFF\uFEFF", "\n", "\U0010FFFF"}) {
            VERIFY_CONTAINS(agent.upsert({{"id", odd + std::string("welcome")}}).refusal,
                            "At /id: An id has up to 128 characters");
            QCOMPARE(agent.upsert({{"props", {{"label", odd + std::string(1, '\0')}}}}).refusal, "");
        }
        QCOMPARE(agent.upsert({{"id", "\uFFFD 🙂 '\"\\"}}).refusal, "");
        const Json before = agent.call("get_deck").value;
        host.restart();
        COMPARE_JSON(agent.call("get_deck").value, before);
    }

    void aRefusalSaysWhereAndWhyAndChangesNothing_data()
    {
        QTest::addColumn<Json>("widget");
        QTest::addColumn<QString>("refusal");
        const auto run = [](const Json& arguments) {
            return keyRunning({actionBlock("launcher", "run", arguments)});
        };
        Json twoFlows = keyRunning({});
        twoFlows["flows"].push_back(twoFlows["flows"][0]);
        QTest::newRow("overlap") << Json{{"col", 1}, {"row", 0}}
                                 << "another widget, \"welcome\". It fits at col 2, row 0";
        QTest::newRow("outside") << Json{{"col", 3}, {"row", 2}, {"w", 2}} << "outside the grid";
        QTest::newRow("column outside") << Json{{"col", 9}} << "outside the grid";
        QTest::newRow("too large") << Json{{"w", 5}} << "At /w: 5 is larger than 4";
        QTest::newRow("too small") << Json{{"h", 0}} << "At /h: 0 is smaller than 1";
        QTest::newRow("id not text") << Json{{"id", 7}} << "At /id: This must be text";
        QTest::newRow("typo")
            << Json{{"props", {{"bgColour", "red"}}}}
            << "At /props/bgColour: This member is unknown. The nearest valid choice is \"bgColor\"";
        QTest::newRow("colour") << Json{{"props", {{"bgColor", "#12"}}}} << "not a colour";
        QTest::newRow("face") << Json{{"face", Json::object()}} << "does not support \"face\"";
        QTest::newRow("huge") << Json{{"props", {{"label", std::string(300'000, 'x')}}}}
                              << "may have 262144 bytes";
        QTest::newRow("two flows") << twoFlows << "At /flows/1/trigger";
        QTest::newRow("bare value") << run({{"program", "ls"}})
                                    << "At /flows/0/blocks/0/args/program: A value is an object";
        QTest::newRow("no program") << run(Json::object()) << "needs the argument \"program\"";
        QTest::newRow("extra argument")
            << run({{"program", {{"text", "ls"}}}, {"argumnts", {{"text", "-l"}}}})
            << "choice is \"arguments\"";
        QTest::newRow("argument twice, once behind a byte order mark")
            << run({{"program", {{"text", "ls"}}}, {"\uFEFFprogram", {{"text", "pwd"}}}})
            << "\"<U+FEFF>program\"";
        QTest::newRow("variable") << run({{"program", {{"variable", "vars.x"}}}})
                                  << "only be added at the desktop";
        QTest::newRow("template") << launchKey("ls", "{{vars.x}}") << "only be added at the desktop";
        QTest::newRow("too many arguments")
            << launchKey("ls", QString("a ").repeated(300)) << "too much for the user to review";
        QTest::newRow("too long an argument")
            << launchKey("ls", QString(20'000, 'a')) << "too much for the user to review";
        QTest::newRow("NUL") << launchKey("rm", QString("-rf /x") + QChar() + "/cache") << "NUL";
        QTest::newRow("unknown built-in action")
            << keyRunning({actionBlock("launcher", "Run")})
            << "at /flows/0/blocks/0: The plugin \"launcher\" has no action";
    }

    void aRefusalSaysWhereAndWhyAndChangesNothing()
    {
        QFETCH(Json, widget);
        QFETCH(QString, refusal);
        const TestHost host;
        const McpCaller agent(host);
        const Json before = agent.call("get_deck").value;
        VERIFY_CONTAINS(agent.upsert(widget).refusal, refusal);
        COMPARE_JSON(agent.call("get_deck").value, before);
    }

    void typosThatAreSavedAllTheSameGetAHint()
    {
        const TestHost host;
        const McpCaller agent(host);
        VERIFY_CONTAINS(agent.upsert({{"props", {{"icon", "ancor"}}}}).value["warning"].get<QString>(),
                        "Try one of: anchor.");
        VERIFY_CONTAINS(agent.upsert({{"props", {{"icon", "vocal-mic"}}}}).value["warning"].get<QString>(),
                        "microphone");
        VERIFY_CONTAINS(
            agent.upsert(keyRunning({actionBlock("launchr", "run")})).value["unavailable"].get<QString>(),
            "choice is \"launcher\"");
        VERIFY_CONTAINS(agent.call("get_widget", {{"widgetId", "welcom"}}).refusal, "choice is \"welcome\"");
    }

    void whatIsLegalButLikelyMeantOtherwiseGetsAWarning()
    {
        const TestHost host;
        const McpCaller agent(host);
        const auto warningFor = [&](const Json& widget) {
            return agent.upsert(widget).value.value("warning", QString());
        };
        QCOMPARE(warningFor({{"props", {{"labelTemplate", "{{timer.tea.remaining}} {{vars.later}}"}}}}), "");
        VERIFY_CONTAINS(warningFor({{"props", {{"labelTemplate", "{{timer.tea.remainig}}"}}}}),
                        "choice is \"timer.tea.remaining\"");
        VERIFY_CONTAINS(warningFor(keyRunning({setting("vars.a", "{{ 1 + }}")})), "is no template");
        VERIFY_CONTAINS(warningFor(keyWith({onGesture("SHORT_PRESS", {}), onGesture("HOLD_END", {})})),
                        "only holds");
    }

    void badArgumentsAreExplained()
    {
        const TestHost host;
        const McpCaller agent(host);
        const Json none = Json::object();
        VERIFY_CONTAINS(agent.call("get_widget", {{"id", "welcome"}}).refusal, "\"widgetId\"");
        VERIFY_CONTAINS(agent.call("upsert_widget", {{"widget", none}}).refusal, "At /rev: This is required");
        VERIFY_CONTAINS(agent.call("upsert_widget", {{"widget", "{}"}, {"rev", 1}}).refusal,
                        "At /widget: This must be an object");
        VERIFY_CONTAINS(
            agent.call("upsert_widget", {{"widget", none}, {"rev", 1}, {"pageId", "Home"}}).refusal,
            "choice is \"home\"");
        VERIFY_CONTAINS(agent.call("upsert_widget", {{"widget", none}, {"rev", 1}, {"lit", "no"}}).refusal,
                        "choices are \"auto\", \"none\"");
    }

    void ofWritesAtOneRevisionExactlyOneWins()
    {
        const TestHost host;
        const McpCaller agent(host);
        std::vector<std::unique_ptr<HttpClient>> writers(8);
        for (auto& writer : writers)
            writer = std::make_unique<HttpClient>(host.privatePort());
        for (const auto& writer : writers) {
            writer->send(agent.request(
                McpCaller::toolCall("upsert_widget", {{"widget", Json::object()}, {"rev", 1}})));
        }
        const auto isStale = [](const auto& writer) {
            return ToolOutcome::of(writer->response()).refusal.contains("now rev 2");
        };
        QCOMPARE(std::ranges::count_if(writers, isStale), 7);
        QCOMPARE(agent.rev(), 2);
    }

    void aWriteThatCannotBeSavedIsRefusedAndNeverShown()
    {
        const TestHost host;
        const McpCaller agent(host);
        host.breakTable("deck_parts");
        VERIFY_CONTAINS(agent.upsert(Json::object()).refusal, "disk is full");
        QCOMPARE(agent.rev(), 1);
        VERIFY_CONTAINS(agent.call("get_widget", {{"widgetId", "widget-1"}}).refusal, "no widget");
    }

    void listActionsShowsDeclaredActionsAndNoSecretDefault()
    {
        const TestHost host;
        const McpCaller agent(host);
        ScriptedPlugin plugin(host);
        plugin.enrolAndConnect();
        COMPARE_JSON(agent.call("list_actions").value["plugins"][0]["actions"][0]["action"], "hotkey");
        Json listed = agent.call("list_actions", {{"plugin", plugin.id}}).value["plugins"];
        QCOMPARE(listed.size(), 1);
        Json actions = listed[0]["actions"];
        QCOMPARE(actions.size(), 2);
        COMPARE_JSON(actions[0]["arguments"][0], {{"name", "scene"},
                                                  {"description", "Scene"},
                                                  {"example", ""},
                                                  {"kind", "choice"},
                                                  {"choices", Json::array({"Live", "Break"})},
                                                  {"optional", true},
                                                  {"default", "Live"}});
        COMPARE_JSON(actions[0]["arguments"][3]["kind"], "secret");
        QVERIFY(listed.dump().find("factory-pin") == std::string::npos);
        VERIFY_CONTAINS(agent.call("list_actions", {{"plugin", "luncher"}}).refusal,
                        "choice is \"launcher\"");
    }

    void listChoicesGivesWhatIsThereNow()
    {
        const TestHost host;
        const McpCaller agent(host);
        agent.write("add_page", {{"name", "Media"}});
        COMPARE_JSON(agent.call("list_choices", {{"plugin", "deck"}, {"action", "go_to_page"}})
                         .value["arguments"]["page"][1],
                     {{"value", "page-1"}, {"label", "Media"}});
        VERIFY_CONTAINS(agent.call("list_choices", {{"plugin", "deck"}, {"action", "goto_page"}}).refusal,
                        "choice is \"go_to_page\"");
    }

    void listChoicesAsksAPluginAndSendsItNoSecret()
    {
        TestHost host;
        const McpCaller agent(host);
        ScriptedPlugin plugin(host);
        plugin.declared["actions"][0]["parameters"].push_back(
            {{"name", "source"}, {"type", "Choice"}, {"dynamicOptions", true}});
        plugin.enrolAndConnect();
        Json query{{"plugin", plugin.id}, {"action", "set-scene"}, {"args", {{"scene", "Break"}}}};
        const auto answered = [&](const Json& data) {
            HttpClient call(host.privatePort());
            call.send(agent.request(McpCaller::toolCall("list_choices", query)));
            Json asked = plugin.socket->next();
            plugin.socket->answer(asked, data);
            return std::pair(asked["payload"]["arguments"], ToolOutcome::of(call.response()).value);
        };
        auto [asked, listed] =
            answered({{"options", Json::array({{{"value", "cam"}, {"label", "Camera"}}})}});
        COMPARE_JSON(
            asked, {{"parameterName", "source"}, {"currentParameters", {{"scene", "Break"}, {"fade", 250}}}});
        COMPARE_JSON(listed["arguments"],
                     {{"scene", Json::array({{{"value", "Live"}}, {{"value", "Break"}}})},
                      {"source", Json::array({{{"value", "cam"}, {"label", "Camera"}}})}});
        COMPARE_JSON(answered({{"error", "The studio is closed."}}).second["error"], "The studio is closed.");

        query["args"]["pin"] = "guess";
        VERIFY_CONTAINS(agent.call("list_choices", query).refusal, "secret arguments");
    }

    void aPluginsDeclarationIsCheckedAtTheWrite()
    {
        const TestHost host;
        const McpCaller agent(host);
        ScriptedPlugin plugin(host);
        plugin.enrolAndConnect();
        const auto refusalOf = [&](const char* name, const char* text) {
            return agent.upsert(keyRunning({actionBlock(plugin.id, "set-scene", {{name, {{"text", text}}}})}))
                .refusal;
        };
        VERIFY_CONTAINS(refusalOf("scene", "brake"), "choice is \"Break\"");
        VERIFY_CONTAINS(refusalOf("fade", "slow"), "takes a number");
        VERIFY_CONTAINS(refusalOf("mute", "yes"), "takes true or false");
        VERIFY_CONTAINS(refusalOf("pin", "1234"), "secret arguments");
    }
};

QD_SUITE(ToolsTest);

} // namespace qd::test

#include "ToolsTest.moc"
