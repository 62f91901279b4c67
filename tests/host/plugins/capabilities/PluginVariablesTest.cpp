#include "host/base/Poll.h"
#include "tests/runner/Suite.h"
#include "tests/support/OfferingPlugin.h"

namespace qd::test {

/// Plugins' variables in both shapes, their catalogs, and their events.
class PluginVariablesTest : public QObject {
    Q_OBJECT

    static void offerLevel(OfferingPlugin& plugin, const Json& more = Json::object())
    {
        const Json level =
            merged(R"({"id": "the-level", "name": "level", "type": "Numeric", "materialization": "eager",
                                      "displayName": "Level", "unit": "dB", "refreshIntervalSeconds": 3})"_json,
                   more);
        plugin.offer("variables", {{"variables", Json::array({level})}}, {"the-level"}, 2);
        plugin.answer("variables/get", numberReading(7));
    }

    static void offerCatalog(OfferingPlugin& plugin, bool isPushed)
    {
        // It has nothing to declare, and is described all the same.
        plugin.answer("variables/describe",
                      {{"supportsCatalog", true}, {"supportsPush", isPushed}, {"catalogName", "Entities"}});
        plugin.answer("variables/get", numberReading(1));
        plugin.answer("variables/subscribe", {{"values", Json::array()}});
    }

    static Json push(const char* id, double number)
    {
        return {{"values", Json::array({{{"id", id}, {"reading", numberReading(number)}}})}};
    }

private slots:
    void aVariableIsPolledOnlyWhileItIsOnShow()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        offerLevel(plugin);
        plugin.start();
        const QString key = rig.add(keyShowing("{{org.example.studio.level}}"));
        plugin.advance(30s);
        QCOMPARE(plugin.served("variables/get").size(), 0);

        rig.show();
        COMPARE_JSON(plugin.served("variables/get"),
                     R"([{"kind": "variables", "localId": "the-level", "operation": "get"}])"_json);
        QCOMPARE(rig.shown(key).face.look.label, "7");
        plugin.answer("variables/get", numberReading(8));
        plugin.advance(2900ms);
        QCOMPARE(rig.shown(key).face.look.label, "7");
        plugin.advance(100ms);
        QCOMPARE(rig.shown(key).face.look.label, "8");

        rig.onHost([](Host& host) { host.windowSurface().setShown(false); });
        plugin.advance(30s);
        QCOMPARE(plugin.served("variables/get").size(), 2);
    }

    void theFirstShapeHasBareValuesAndIdsMadeFromNames()
    {
        Rig rig;
        OfferingPlugin plugin(rig, 1);
        plugin.offer("variables", R"({"providedVariables": [{"name": "next_tide", "type": "Text"}],
                                      "declaredVariables": [{"name": "is_high", "type": "Boolean", "definitionId": "high"}]})"_json,
                     {"next-tide", "high"});
        plugin.handle("variables/get", [](const Json& call) {
            return call["localId"] == "next-tide" ? Json{{"kind", "text"}, {"text", "14:05"}}
                                                  : Json{{"kind", "unavailable"}};
        });
        plugin.start();
        Json listed = rig.agent.call("list_variables", {{"prefix", plugin.id}}).value["variables"];
        COMPARE_JSON(listed[0]["spec"]["name"], "org.example.studio.is_high");
        COMPARE_JSON(listed[0]["value"], nullptr);
        COMPARE_JSON(listed[1]["value"], {{"kind", "text"}, {"value", "14:05"}});
    }

    void aFlowGetsAFreshValueAndAnActionOutdatesIt()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        offerLevel(plugin);
        plugin.offerActions(R"([{"localId": "raise"}])"_json);
        plugin.start();
        QCOMPARE(rig.run({setting("vars.copy", fromVariable("org.example.studio.level"))}), "");
        COMPARE_JSON(rig.variable("vars.copy"), 7);
        plugin.answer("variables/get", numberReading(9));
        COMPARE_JSON(rig.variable(plugin.named("level")), 7);
        QCOMPARE(rig.run({plugin.doing("raise")}), "");
        COMPARE_JSON(rig.variable(plugin.named("level")), 9);
    }

    void aFlowReadsAfreshAfterAnActionAndAfterAWait()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        offerLevel(plugin);
        plugin.offerActions(R"([{"localId": "raise"}])"_json);
        plugin.handle("variables/get",
                      [reads = std::make_shared<int>()](const Json&) { return numberReading(++*reads); });
        plugin.start();
        const Json level = fromVariable("org.example.studio.level");
        const auto press = rig.beginPress(
            rig.add(keyRunning({setting("vars.a", level), plugin.doing("raise"), setting("vars.b", level),
                                waiting(10'000), setting("vars.c", level)})));
        plugin.advance(10s);
        QCOMPARE(press->response().status, 200);
        COMPARE_JSON(Json::array({rig.variable("vars.a"), rig.variable("vars.b"), rig.variable("vars.c")}),
                     {1, 2, 3});
    }

    void aSilentPluginsVariableIsUnsetAfterTwoSecondsAndHoldsUpNoOtherKey()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        offerLevel(plugin);
        plugin.start();
        COMPARE_JSON(rig.variable(plugin.named("level")), 7);
        plugin.handle("variables/get", nullptr);
        plugin.advance(3s);
        const auto press = rig.beginPress(
            rig.add(keyRunning({setting("vars.copy", fromVariable("org.example.studio.level"))})));
        QCOMPARE(rig.run({counting("other")}), "");
        QVERIFY(!press->hasInput());
        plugin.advance(2s);
        VERIFY_CONTAINS(press->response().text("error"), "has no value");
    }

    void pollsLeaveRoomForAPress()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        Json variables = Json::array();
        QStringList names;
        for (int i = 0; i < 40; ++i) {
            variables.push_back({{"name", QString("v%1").arg(i)}, {"type", "Text"}});
            names << plugin.named(QString("v%1").arg(i));
        }
        plugin.offer("variables", {{"variables", variables}}, {"v0"}, 2);
        plugin.offerActions(R"([{"localId": "ring"}])"_json);
        plugin.start();
        rig.automate({automation("watch", whenChanged(names), {counting("changes")})});
        plugin.catchUp();
        QCOMPARE(plugin.socket->drain().size(), 16);
        QCOMPARE(rig.run({plugin.doing("ring")}), "");
    }

    void anOfflinePluginsKeyKeepsItsLookSaysWhyAndRecovers()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        offerLevel(plugin);
        plugin.start();
        const QString key = rig.add(keyShowing("{{org.example.studio.level}}"));
        rig.show();
        plugin.catchUp();
        plugin.drop();
        QCOMPARE(rig.shown(key).face.look.label, "7");
        QVERIFY(rig.shown(key).face.isUnavailable);
        QCOMPARE(rig.shown(key).problem.translated(), "The plugin \"Studio\" is not connected.");
        COMPARE_JSON(rig.variable(plugin.named("level")), nullptr);

        plugin.answer("variables/get", numberReading(8));
        plugin.start();
        plugin.advance(Poll::shortestGap);
        QCOMPARE(rig.shown(key).face.look.label, "8");
        QVERIFY(!rig.shown(key).face.isUnavailable);
    }

    void aSilentPluginsKeyKeepsItsValueAndSaysThatItMayBeOld()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        offerLevel(plugin);
        plugin.start();
        const QString key = rig.add(keyShowing("{{org.example.studio.level}}"));
        rig.show();
        plugin.catchUp();
        plugin.handle("variables/get", nullptr);
        plugin.advance(3s);
        plugin.advance(30s);
        QCOMPARE(rig.shown(key).face.look.label, "7");
        QCOMPARE(rig.shown(key).problem.translated(), "Studio does not answer, so this may be out of date.");

        plugin.answer("variables/get", numberReading(7));
        plugin.advance(3s);
        QVERIFY(!rig.shown(key).face.isUnavailable);
    }

    void anAutomationRunsWhenTheValueChangesAndNotWhenThePluginComesOrGoes()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        offerLevel(plugin);
        rig.automate({automation("count", whenChanged({plugin.named("level")}), {counting("runs")})});
        plugin.start();
        plugin.advance(3s);
        plugin.drop();
        plugin.start();
        plugin.advance(3s);
        plugin.answer("variables/get", {{"kind", "number"}, {"number", "unreadable"}});
        plugin.advance(3s);
        plugin.answer("variables/get", numberReading(7));
        plugin.advance(3s);
        COMPARE_JSON(rig.variable("vars.runs"), nullptr);

        plugin.drop();
        plugin.answer("variables/get", numberReading(8));
        plugin.start();
        plugin.advance(3s);
        COMPARE_JSON(rig.variable("vars.runs"), 1);
    }

    void aDescriptionThatIsWrongInOnePartChangesNothing()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        offerLevel(plugin, {{"write", Json::object()}});
        plugin.answer("variables/set", {{"status", "Applied"}});
        plugin.start();
        plugin.answer("variables/describe", {{"variables", Json::array()}, {"supportsCatalog", "perhaps"}});
        plugin.socket->send("state.update", {{"kind", "variables"}});
        plugin.catchUp();
        VERIFY_CONTAINS(plugin.log(), "could not be described");
        QCOMPARE(rig.run({plugin.doing("set.level", {{"value", 1}})}), "");
    }

    void aWriteWhoseRunIsStoppedWhileItsItemIsLookedUpIsNotSent()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        offerCatalog(plugin, false);
        plugin.answer("variables/set", {{"status", "Applied"}});
        plugin.handle("variables/resolve", [&](const Json&) {
            rig.onHost([](Host& host) { host.engine().triggers.stopEverything(); });
            return Json{{"definition", {{"type", "Text"}}}};
        });
        plugin.start();
        plugin.catchUp();
        QVERIFY(!rig.run({plugin.doing("item.set", {{"id", "lamp"}, {"value", "on"}})}).isEmpty());
        plugin.catchUp();
        QCOMPARE(plugin.served("variables/resolve").size(), 1);
        QCOMPARE(plugin.served("variables/set").size(), 0);
    }

    void anAgentIsToldOfBackticksAndOfTheVariableThatASliderShouldFollow()
    {
        Rig rig;
        OfferingPlugin plugin(rig, 3, "org.example.tide-clock");
        offerLevel(plugin, {{"write", Json::object()}});
        plugin.start();
        const auto warningFor = [&](const Json& key) {
            return QString::fromStdString(rig.write("upsert_widget", {{"widget", key}}, true).value.dump());
        };
        VERIFY_CONTAINS(warningFor(keyShowing("{{org.example.tide-clock.level | round}}")), "in backticks");
        const Json slide = onSlide({actionBlock(plugin.id, "set.level", {{"value", fromInput("value")}})});
        VERIFY_CONTAINS(warningFor(sliderWith({{"min", 0}, {"max", 10}}, {slide})),
                        "suggests org.example.tide-clock.level");
    }

    void anEventsSecretParameterIsNoFilter()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        plugin.offer("events", R"({"events": [{"localId": "rang", "configurationParameters": [
            {"name": "door", "type": "String"}, {"name": "pin", "type": "Password", "defaultValue": "factory-pin"}]}]})"_json,
                     {"rang"});
        plugin.start();
        QCOMPARE(rig.onHost([&](Host& host) {
            return host.catalogue().provider(QString(plugin.id))->info().events[0].fields;
        }),
                 QStringList{"door"});
    }

    void aWritableVariableHasAnActionForASlider()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        offerLevel(plugin, {{"write", {{"commitOnRelease", false}}}});
        plugin.answer("variables/set", {{"status", "Applied"}});
        plugin.start();
        COMPARE_JSON(rig.agent.call("list_actions", {{"plugin", plugin.id}})
                         .value["plugins"][0]["actions"][0]["slider"],
                     {{"argument", "value"}, {"variable", "org.example.studio.level"}});
        QCOMPARE(rig.run({plugin.doing("set.level", {{"value", 12}})}), "");
        COMPARE_JSON(plugin.served("variables/set")[0]["arguments"],
                     R"({"value": {"kind": "number", "number": 12}})"_json);
        plugin.answer("variables/set", {{"status", "InvalidValue"}, {"message", "Too loud."}});
        VERIFY_CONTAINS(rig.run({plugin.doing("set.level", {{"value", 99}})}), "Too loud.");
    }

    void aCatalogIsToldWhatIsWatchedAndPushesOnlyThat()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        offerCatalog(plugin, true);
        plugin.start();
        const QString key = rig.add(keyShowing("{{org.example.studio.item.light.desk}}"));
        rig.show();
        COMPARE_JSON(plugin.served("variables/subscribe").last()["arguments"]["ids"],
                     Json::array({"light.desk"}));
        QCOMPARE(rig.shown(key).face.look.label, "1");

        // Far more than other host calls may make at once.
        for (int i = 0; i <= 300; ++i) {
            plugin.socket->send(
                "host.invoke",
                {{"api", "variable-values"}, {"operation", "value"}, {"arguments", push("light.desk", i)}});
        }
        QCOMPARE(std::ranges::count_if(plugin.socket->drain(),
                                       [](const Json& result) { return result.contains("error"); }),
                 0);
        QCOMPARE(rig.shown(key).face.look.label, "300");
        const int redraws = rig.redraws();
        plugin.hostData("variable-values/value", push("light.desk", 300));
        rig.advance(1s);
        QCOMPARE(rig.redraws(), redraws);
        plugin.hostData("variable-values/value", push("light.hall", 5));
        COMPARE_JSON(rig.variable(plugin.named("item.light.hall")), 1);
        COMPARE_JSON(plugin.callHost("variable-values/value",
                                     {{"values", Json(129, Json::object())}})["error"]["code"],
                     "INVALID_PAYLOAD");
        plugin.advance(30s);
        QStringList asked;
        for (const Json& call : plugin.served("variables/get"))
            asked << call["localId"].get<QString>();
        QCOMPARE(asked.join(' '), "light.desk light.hall");

        plugin.drop();
        plugin.start();
        COMPARE_JSON(plugin.served("variables/subscribe").last()["arguments"]["ids"],
                     Json::array({"light.desk"}));
        rig.onHost([](Host& host) { host.windowSurface().setShown(false); });
        COMPARE_JSON(plugin.served("variables/subscribe").last()["arguments"]["ids"], Json::array());
    }

    void declaredCreatedAndFollowedVariablesEachHaveALimit()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        offerCatalog(plugin, true);
        Json declared;
        for (int i = 0; i <= 256; ++i) {
            declared.push_back(
                {{"name", QString("v%1").arg(i)}, {"type", "Numeric"}, {"materialization", "eager"}});
        }
        plugin.answer("variables/describe",
                      {{"variables", declared}, {"supportsCatalog", true}, {"supportsPush", true}});
        plugin.start();
        COMPARE_JSON(rig.variable(plugin.named("v255")), 1);
        COMPARE_JSON(rig.variable(plugin.named("v256")), nullptr);

        for (int i = 0; i <= 1024; ++i) {
            rig.advance(100ms);
            const Json result = plugin.callHost("variables/create",
                                                {{"name", QString("made%1").arg(i)}, {"type", "Numeric"}});
            QCOMPARE(result.contains("error"), i == 1024);
        }

        QStringList names;
        for (int i = 0; i <= 1024; ++i)
            names << plugin.named(QString("item.i%1").arg(i));
        QList<Json> automations;
        for (qsizetype from = 0; from < names.size(); from += 256)
            automations << automation(QByteArray::number(from), whenChanged(names.mid(from, 256)), {});
        rig.automate(automations);
        QVERIFY(waitUntil([&] { return plugin.log().contains("Only 1024 of its variables"); }));
        plugin.catchUp();
        QCOMPARE(plugin.served("variables/subscribe").last()["arguments"]["ids"].size(), 1024);
    }

    void aCatalogThatCannotPushIsPolled()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        offerCatalog(plugin, false);
        plugin.start();
        rig.automate({automation("watch", whenChanged({plugin.named("item.door")}), {counting("changes")})});
        plugin.catchUp();
        COMPARE_JSON(rig.variable("vars.changes"), nullptr);
        plugin.answer("variables/get", numberReading(2));
        plugin.advance(5s);
        COMPARE_JSON(rig.variable("vars.changes"), 1);
    }

    void aCatalogIsListedThroughItsFoldersAndPagesAndCanBeWritten()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        offerCatalog(plugin, true);
        plugin.handle("variables/discover", [](const Json& call) {
            const Json& query = call["arguments"];
            if (query.contains("parentId"))
                return R"({"items": [{"id": "lamp", "type": "Boolean", "isBindable": true, "write": {}}]})"_json;
            if (query.contains("continuationToken"))
                return R"({"items": [{"id": "door", "type": "Text", "isBindable": true}]})"_json;
            return R"({"items": [{"id": "hall", "isContainer": true, "isBindable": false}], "continuationToken": "2"})"_json;
        });
        plugin.answer("variables/resolve", {{"definition", {{"id", "lamp"}, {"type", "Boolean"}}}});
        plugin.answer("variables/set", {{"status", "Applied"}});
        plugin.start();
        COMPARE_JSON(rig.agent.call("list_variables", {{"prefix", plugin.id}}).value["matched"], 2);
        COMPARE_JSON(rig.agent.call("list_choices", {{"plugin", plugin.id}, {"action", "item.set"}})
                         .value["arguments"]["id"],
                     R"([{"value": "lamp"}])"_json);
        QCOMPARE(rig.run({plugin.doing("item.set", {{"id", "lamp"}, {"value", "on"}})}), "");
        COMPARE_JSON(plugin.served("variables/set")[0]["arguments"]["value"],
                     {{"kind", "boolean"}, {"boolean", true}});
    }

    void anEventStartsTheFlowsWhoseFiltersItMatches()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        plugin.offer("events",
                     R"({"events": [{"localId": "changed", "name": "Scene changed", "deliveryKind": "Push",
            "configurationParameters": [{"name": "scene", "type": "String"}],
            "payloadParameters": [{"name": "scene", "type": "String"}, {"name": "more", "type": "Object"}]}]})"_json);
        plugin.start();
        COMPARE_JSON(
            rig.agent.call("list_actions", {{"plugin", plugin.id}}).value["plugins"][0]["events"],
            R"([{"name": "changed", "description": "Scene changed", "fields": ["scene", "more"]}])"_json);
        rig.add(keyWith({onEvent(plugin.id, "changed", {{"scene", "7"}},
                                 {counting("fired"), setting("vars.more", fromInput("more"))})}));
        for (const int scene : {6, 7}) {
            plugin.socket->send(
                "event.publish",
                {{"eventId", "changed"}, {"parameters", {{"scene", scene}, {"more", {{"live", true}}}}}});
        }
        plugin.catchUp();
        COMPARE_JSON(rig.variable("vars.fired"), 1);
        COMPARE_JSON(rig.variable("vars.more"), R"({"live":true})");
        QVERIFY(waitUntil([&] {
            rig.advance(1s);
            return plugin.socket->states["event-bindings"].value(1) ==
                   R"([{"eventId": "changed", "parameters": {"scene": {"operator": "==", "value": "7"}}}])"_json;
        }));
    }

    void aFloodOfEventsIsCutOffAndSaidSo()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        plugin.start();
        rig.automate({automation("count", {{"on", "pluginEvent"}, {"plugin", plugin.id}, {"event", "tick"}},
                                 {counting("ticks")})});
        for (int i = 0; i < 600; ++i)
            plugin.socket->send("event.publish", {{"eventId", "tick"}});
        VERIFY_CONTAINS(plugin.log(), "The rest are dropped.");
        COMPARE_JSON(rig.variable("vars.ticks"), 500);
    }

    void aCircleThroughAPluginsVariableIsStopped()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        offerLevel(plugin);
        int level = 0;
        plugin.offerActions(R"([{"localId": "raise"}])"_json);
        plugin.handle("variables/get", [&](const Json&) { return numberReading(level); });
        plugin.handle("actions/execute", [&](const Json&) { return ++level, Json::object(); });
        plugin.start();
        rig.automate({automation("again", whenChanged({plugin.named("level")}), {plugin.doing("raise")})});
        plugin.catchUp();
        QCOMPARE(rig.run({plugin.doing("raise")}), "");
        for (int lap = 0; lap < 110; ++lap)
            plugin.advance(Poll::shortestGap);
        QCOMPARE(level, 101);
    }
};

QD_SUITE(PluginVariablesTest);

} // namespace qd::test

#include "PluginVariablesTest.moc"
