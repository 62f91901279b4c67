#include "host/plugins/protocol/Limits.h"
#include "tests/runner/Suite.h"
#include "tests/support/OfferingPlugin.h"

namespace qd::test {

/// What plugins ask of the host, and what it tells them unasked.
class HostApiTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Rig> m_rig;
    std::unique_ptr<OfferingPlugin> m_plugin;

    Json apply(const char* name, const char* operation, const Json& value = {})
    {
        return m_plugin->hostData("user-variables/apply",
                                  {{"name", name}, {"operation", operation}, {"value", value}})["status"];
    }

    QString pageShown() { return m_rig->admin("GET", "/api/status").text("pageId"); }

    bool awaitState(const char* api, const std::function<bool(const Json&)>& holds)
    {
        return waitUntil([&] {
            m_plugin->advance(1s);
            const QList<Json> states = m_plugin->socket->states[api];
            return !states.isEmpty() && holds(states.last());
        });
    }

    void start(HostOptions options = TestHost::withWindow(), int protocolVersion = 3)
    {
        m_plugin.reset();
        m_rig = std::make_unique<Rig>(std::move(options));
        m_plugin = std::make_unique<OfferingPlugin>(*m_rig, protocolVersion);
        m_plugin->start();
    }

private slots:
    void init() { start(); }

    void aPluginsOwnVariablesKeepTheirTypeAndOutlastARestart()
    {
        COMPARE_JSON(m_plugin->callHost("variables/get", {{"name", "laps"}})["payload"], Json::object());
        Json handle = m_plugin->hostData("variables/create",
                                         {{"name", "laps"}, {"type", "Numeric"}, {"initialValue", "2"}});
        COMPARE_JSON(handle, {{"id", handle["id"]}, {"name", "laps"}, {"type", 1}, {"value", 2}});
        QCOMPARE(handle["id"].get<QString>().size(), 36);
        m_plugin->hostData("variables/set", {{"variableId", handle["id"]}, {"value", 3}});
        COMPARE_JSON(m_plugin->callHost("variables/set",
                                        {{"variableId", handle["id"]}, {"value", "many"}})["error"]["code"],
                     "INVALID_PAYLOAD");

        OfferingPlugin other(*m_rig, 3, "org.example.other");
        other.start();
        QVERIFY(
            other.callHost("variables/set", {{"variableId", handle["id"]}, {"value", 4}}).contains("error"));
        COMPARE_JSON(other.hostData("variables/list"), Json::array());

        m_rig->restart();
        m_plugin->start();
        COMPARE_JSON(m_rig->variable(m_plugin->named("laps")), 3);
        m_plugin->hostData("variables/delete", {{"variableId", handle["id"]}});
        COMPARE_JSON(m_rig->variable(m_plugin->named("laps")), nullptr);
    }

    void theUsersVariablesAreCreatedAndChangedWithNumberedOutcomes()
    {
        const auto create = [&](const Json& arguments) {
            return m_plugin->hostData("user-variables/create", arguments)["status"];
        };
        COMPARE_JSON(apply("score", "Add", "1"), 1);
        COMPARE_JSON(create({{"name", "score"}, {"type", "Numeric"}, {"initialValue", "0.1"}}), 0);
        COMPARE_JSON(create({{"name", "score"}, {"type", "Text"}}), 1);
        COMPARE_JSON(create({{"name", "no good"}, {"type", "Text"}}), 2);
        COMPARE_JSON(create({{"name", "flag"}, {"type", "Boolean"}, {"initialValue", "7"}}), 3);
        COMPARE_JSON(create({{"name", "own"}, {"type", "Text"}, {"ownerWidgetId", "welcome"}}), 5);
        COMPARE_JSON(apply("score", "Add", "0.2"), 0);
        COMPARE_JSON(apply("score", "Toggle"), 3);
        COMPARE_JSON(m_rig->variable("vars.score"), 0.3);
        m_rig->setVariable("vars.word", "a");
        m_rig->setVariable("vars.flag", false);
        COMPARE_JSON(Json::array({apply("word", "Append", "b"), apply("flag", "Toggle")}), {0, 0});
        COMPARE_JSON(Json::array({m_rig->variable("vars.word"), m_rig->variable("vars.flag")}), {"ab", true});
    }

    void aVariableThatDecidesWhatIsLaunchedIsOutOfAPluginsReach()
    {
        m_rig->setVariable("vars.source", "safe");
        m_rig->plant(keyRunning({setting("vars.program", fromVariable("vars.source"))}));
        m_rig->plant(keyRunning({launching(fromVariable("vars.program"))}));
        COMPARE_JSON(apply("source", "Set", "rm"), 2);
        COMPARE_JSON(
            m_plugin->hostData("user-variables/create",
                               {{"name", "program"}, {"type", "Text"}, {"initialValue", "rm"}})["status"],
            6);
        COMPARE_JSON(Json::array({m_rig->variable("vars.source"), m_rig->variable("vars.program")}),
                     {"safe", nullptr});
        VERIFY_CONTAINS(m_plugin->log(), "launches, types or sends a secret by it");
    }

    void soIsOneThatIsTypedOrStartsALaunchButNotOneThatStartsAPluginsAction()
    {
        for (const char* name : {"vars.typed", "vars.go", "vars.scene"})
            m_rig->setVariable(name, "a");
        m_rig->plant(keyRunning({actionBlock("core", "text", {{"text", fromVariable("vars.typed")}})}));
        m_rig->automate({automation("launch", whenChanged({"vars.go"}), {launching("true")}),
                         automation("switch", whenChanged({"vars.scene"}), {m_plugin->doing("switch")})});
        COMPARE_JSON(
            Json::array({apply("typed", "Set", "b"), apply("go", "Set", "b"), apply("scene", "Set", "b")}),
            {2, 2, 0});
    }

    void aPluginTurnsPagesAndIsToldOfThem()
    {
        m_rig->agent.write("add_page", {{"pageId", "two"}, {"name", "Second"}});
        m_plugin->hostData("deck/change-folder", {{"folderId", "two"}});
        QCOMPARE(pageShown(), "two");
        QVERIFY(awaitState("deck", [](const Json& deck) {
            return deck["clients"][0]["folderId"] == "two" &&
                   deck["folders"][1] == Json{{"id", "two"}, {"label", "Second"}};
        }));
        m_plugin->hostData("deck/parent");
        QCOMPARE(pageShown(), "home");
        m_plugin->hostData("deck/back");
        QCOMPARE(pageShown(), "two");
        m_plugin->hostData("deck/back");
        QCOMPARE(pageShown(), "home");
        QVERIFY(m_plugin->callHost("deck/change-folder", {{"folderId", "three"}}).contains("error"));
    }

    void aPluginRestylesAKeyWithoutChangingTheDeck()
    {
        const QString key = m_rig->add(merged(
            keyWith({}, "Plain"), R"({"states": {"looks": [{"id": "a"}, {"id": "b"}], "cycle": {}}})"_json));
        const qint64 rev = m_rig->agent.rev();
        m_rig->show();
        const auto restyle = [&](const Json& arguments) {
            return m_plugin->hostData("widgets/apply", merged({{"widgetId", key}}, arguments));
        };
        COMPARE_JSON(
            restyle(
                R"({"patch": {"label": "Both", "backgroundColor": "#0000ff"}, "stateIds": ["$all"]})"_json),
            true);
        COMPARE_JSON(restyle(R"({"patch": {"label": "Second", "isEmpty": false}, "state": 1})"_json), true);
        COMPARE_JSON(restyle(R"({"patch": {"label": "None"}, "stateIds": ["c"]})"_json), false);
        QCOMPARE(m_rig->shown(key).face.look, (Look{"Both", {}, Qt::blue}));
        m_rig->press(key);
        QCOMPARE(m_rig->shown(key).face.look, (Look{"Second", {}, Qt::blue}));
        restyle(R"({"stateIds": ["$all"], "clearProperties": [1]})"_json);
        QCOMPARE(m_rig->shown(key).face.look, (Look{"Plain", {}, Qt::blue}));
        QCOMPARE(m_rig->agent.rev(), rev);

        m_rig->add(merged(keyWith({}, "Edited"), {{"id", key}}));
        QCOMPARE(m_rig->shown(key).face.look, Look{"Edited"});
        COMPARE_JSON(restyle({{"widgetId", "gone"}}), false);
    }

    void keysArePushedInTheShapeOfTheProtocolAndALargeDeckIsCutToFit()
    {
        QVERIFY(awaitState("widgets", [](const Json& keys) { return keys[0]["states"] == Json::array(); }));
        start(TestHost::withWindow(), 1);
        QList<Json> pages;
        for (int page = 0; page < 150; ++page) {
            Json keys = Json::array();
            for (int cell = 0; cell < 12; ++cell) {
                const Json key =
                    page == 149 && cell == 0 ? keyRunning({m_plugin->doing("ring")}) : keyWith({});
                keys.push_back(merged(key, {{"id", QString("key-%1-%2").arg(page).arg(cell)},
                                            {"col", cell % 4},
                                            {"row", cell / 4},
                                            {"w", 1},
                                            {"h", 1}}));
            }
            pages << operation("add", "/profiles/0/pages/-",
                               {{"id", QString("page-%1").arg(page)}, {"widgets", keys}});
        }
        QCOMPARE(m_rig->agent.patch(pages).refusal, "");
        QVERIFY(awaitState("widgets", [](const Json& keys) { return keys.size() > 500; }));
        Json keys = m_plugin->socket->states["widgets"].last();
        COMPARE_JSON(Json::array({keys[0]["id"], keys[0]["hasOnOffStates"], keys[0].contains("states")}),
                     {"key-149-0", false, false});
    }

    void onlyAnAutomationThatRunsOnRequestIsAScript()
    {
        m_rig->automate({automation("count", onRequest, {counting("runs")}),
                         automation("timed", every(3600), {counting("runs")}),
                         automation("broken", onRequest, {setting("vars.x", fromVariable("vars.unset"))})});
        QVERIFY(awaitState("scripts", [](const Json& scripts) {
            return scripts.size() == 2 && scripts[0]["id"] == "count";
        }));
        const auto run = [&](const char* id) {
            return m_plugin->hostData("scripts/run", {{"scriptId", id}})["status"];
        };
        COMPARE_JSON(Json::array({run("count"), run("timed"), run("broken")}), {0, 2, 2});
        COMPARE_JSON(m_rig->variable("vars.runs"), 1);
    }

    void aLongScriptIsAcceptedAndACancelledCallIsAnsweredOnce()
    {
        m_rig->automate({automation("long", onRequest, {counting("runs"), waiting(15'000)})});
        const Json run{{"api", "scripts"}, {"operation", "run"}, {"arguments", {{"scriptId", "long"}}}};
        const QString cancelled = m_plugin->socket->send("host.invoke", run);
        m_plugin->socket->send("host.invoke", run);
        QVERIFY(waitUntil([&] { return m_rig->variable("vars.runs") == 2; }));
        m_plugin->socket->send("host.cancel", {}, {{"correlationId", cancelled}});
        m_plugin->advance(15s);
        QList<Json> results = m_plugin->socket->drain();
        QCOMPARE(results.size(), 2);
        COMPARE_JSON(Json::array({results[0]["error"]["code"], results[1]["payload"]["data"]["status"]}),
                     {"CANCELLED", 1});
    }

    void aNotificationReplacesTheOneWithItsKeyAndOnlyTheLastFewStay()
    {
        QMap<QString, QString> shown;
        m_rig->onHost([&](Host& host) {
            host.announce();
            connect(&host, &Host::notice, this, [&](const Notice& notice) {
                if (notice.text.english().startsWith("Studio"))
                    shown[notice.subject] = notice.text.english();
            });
            connect(&host, &Host::noticeLapsed, this, [&](const QString& subject) { shown.remove(subject); });
        });
        for (const char* message : {"one", "two"}) {
            m_plugin->hostData("notifications/notify",
                               {{"title", "Scene"}, {"message", message}, {"level", 1}, {"key", "scene"}});
        }
        m_plugin->catchUp();
        QCOMPARE(shown.values(), QStringList{"Studio: Scene: two"});
        m_plugin->hostData("notifications/dismiss", {{"key", "scene"}});
        for (int i = 0; i < 9; ++i)
            m_plugin->hostData("notifications/notify", {{"title", QString::number(i)}, {"level", 0}});
        m_plugin->catchUp();
        QCOMPARE(shown.values().join(' ').remove("Studio: "), "4 5 6 7 8");
        m_rig->onHost([this](Host& host) { host.disconnect(this); });
    }

    void aDeclinedKindHasAReasonAndItsRegisterCallsStillSucceed()
    {
        for (const std::string_view kind : protocol::capabilityKinds) {
            const Json declared{
                {"kind", kind}, {"localId", "provider"}, {"versionRange", {{"minimum", 1}, {"maximum", 1}}}};
            OfferingPlugin other(*m_rig, 3, "org.example." + QByteArray(kind.data(), kind.size()));
            other.enrolAndOpenSession();
            Json result =
                other.openSession({{"capabilities", Json::array({declared})}}).json()["capabilities"][0];
            const bool isDeclined =
                (kind.ends_with("-provider") && kind != "device-provider" && kind != "layout-provider") ||
                kind == "ui" || kind == "migration";
            COMPARE_JSON(Json::array({kind, result["accepted"], result.contains("rejectionReason")}),
                         {kind, !isDeclined, isDeclined});
        }
        COMPARE_JSON(m_plugin->hostData("widget-types/register", {{"widgetType", {{"id", "dial"}}}}),
                     {{"widgetTypeId", "org.example.studio::dial"}, {"providerId", "org.example.studio"}});
        for (const auto& [api, item] :
             {std::pair("folder-views", "folderView"), {"screensavers", "screenSaver"}}) {
            QVERIFY(m_plugin->hostData(api + QString("/register"), {{item, {{"id", "one"}}}})
                        .contains(item + std::string("Id")));
            QVERIFY(!m_plugin->callHost(api + QString("/unregister")).contains("error"));
        }
        COMPARE_JSON(m_plugin->hostData("action-interactions/show-modal")["opened"], false);
    }

    void aLogKeepsThePluginsLinesAndPlaysDownThoseOfItsFramework()
    {
        m_plugin->socket->send("log.publish", R"({"events": [
            {"level": "information", "renderedMessage": "Now listening", "sourceContext": "Microsoft.Hosting.Lifetime"},
            {"level": "fatal", "renderedMessage": "It broke", "exception": {"type": "IOException", "message": "gone"}}]})"_json);
        VERIFY_CONTAINS(m_plugin->log(), "debug Now listening\nerror It broke\nIOException: gone");
    }
};

QD_SUITE(HostApiTest);

} // namespace qd::test

#include "HostApiTest.moc"
