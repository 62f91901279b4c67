#include "host/base/Poll.h"
#include "tests/runner/Suite.h"
#include "tests/support/OfferingPlugin.h"

namespace qd::test {

/// Music players, weather stations and virtual profiles.
class PluginProvidersTest : public QObject {
    Q_OBJECT

    static void offerPlayers(OfferingPlugin& plugin)
    {
        plugin.offer(
            "music-player",
            R"({"instances": [{"id": "den", "displayName": "Den"}, {"id": "car", "displayName": "Car"}]})"_json);
        plugin.answer("music-player/state",
                      R"({"isConnected": true, "playbackState": "Playing", "repeatMode": "Context",
            "artists": ["Ann", "Bo"], "trackName": "Drift", "artworkId": "cover-1", "positionSeconds": 50, "durationSeconds": 200})"_json);
        const QByteArray svg =
            R"(<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8" fill="red"/></svg>)";
        plugin.answer("music-player/artwork", {{"mimeType", "image/svg+xml"}, {"data", svg.toBase64()}});
        plugin.answer(
            "music-player/catalog",
            R"({"items": [{"id": "focus", "title": "Focus", "kind": "Playlist", "artworkId": "f"}]})"_json);
        plugin.answer("music-player/devices", R"({"devices": [{"id": "hall", "name": "Hall"}]})"_json);
        for (const char* command : {"toggle", "volume", "seek", "repeat", "shuffle", "play-item", "transfer"})
            plugin.answer(QString("music-player/") + command, Json());
    }

    static Json profilesWith(const char* colour)
    {
        const Json data{{"mode", "single"}, {"label", "Live"}, {"offState", {{"backgroundColor", colour}}}};
        Json profiles =
            R"({"profiles": [{"id": "room", "name": "Room", "layout": {"rows": 2, "columns": 4}, "folders": [
            {"id": "status", "name": "Status", "parentId": "scenes", "order": 0, "widgets": [
                {"id": "a", "type": "Clock", "positionX": 0, "positionY": 0, "width": 2, "height": 1},
                {"id": "outside", "type": "Clock", "positionX": 4, "positionY": 0, "width": 1, "height": 1}]},
            {"id": "scenes", "name": "Scenes", "order": 1, "widgets": [
                {"id": "a", "type": "ActionButton", "positionX": 1, "positionY": 0, "width": 1, "height": 1}]}]}]})"_json;
        profiles["profiles"][0]["folders"][1]["widgets"][0]["data"] = data.dump();
        return profiles;
    }

    static PageView viewOf(Rig& rig)
    {
        rig.advance(Surface::frame);
        return rig.onHost([](Host& host) {
            PageView seen;
            const QObject scope;
            QObject::connect(&host.windowSurface(), &Surface::viewChanged, &scope,
                             [&](const PageView& view) { seen = view; });
            host.windowSurface().announce();
            return seen;
        });
    }

private slots:
    void aPlayersVariablesComeFromOnePollAndItsPositionMovesOnBetween()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        offerPlayers(plugin);
        plugin.start();
        const QString den = plugin.named("player.den.");
        const QString key = rig.add(
            merged(keyShowing(QString("{{%1artist}} {{%1position}} {{%1progress}} {{%1repeat}}").arg(den)),
                   {{"props", {{"iconTemplate", "{{" + den + "art}}"}}}}));
        rig.show();
        QVERIFY(waitUntil([&] { return rig.variable(den + "art").is_string(); }));
        QCOMPARE(rig.shown(key).face.look.label, "Ann, Bo 50 25 list");
        QCOMPARE(QImage(rig.shown(key).face.picturePath).pixelColor(200, 200), QColor(Qt::red));
        plugin.advance(1s);
        QCOMPARE(rig.shown(key).face.look.label, "Ann, Bo 51 26 list");
        QCOMPARE(plugin.served("music-player/state").size(), 1);
        plugin.advance(1s);
        QCOMPARE(plugin.served("music-player/state").size(), 2);
        QCOMPARE(plugin.served("music-player/artwork").size(), 1);

        plugin.answer("music-player/state", {{"isConnected", false}, {"playbackState", "Stopped"}});
        plugin.advance(2s);
        COMPARE_JSON(rig.variable(den + "status"), "not_set_up");
        QCOMPARE(rig.shown(key).face.picturePath, "");
    }

    void aPlayersActionsSendWhatTheProtocolTakes_data()
    {
        QTest::addColumn<QByteArray>("row");
        for (
            const char* row :
            {R"(["toggle", {"player": "car"}, {"instanceId": "car"}])",
             R"(["volume", {"percent": 40.6}, {"volumePercent": 41}])",
             R"(["seek", {"percent": 10}, {"positionSeconds": 20.0}])",
             R"(["repeat", {"mode": "Track"}, {"mode": "Track"}])", R"(["shuffle", {}, {"enabled": true}])",
             R"(["shuffle", {"turn": "off"}, {"enabled": false}])",
             R"(["transfer", {"device": "hall"}, {"deviceId": "hall", "startPlayback": true}])",
             R"(["play-item", {"item": "focus"}, {"item": {"id": "focus", "title": "Focus", "kind": "Playlist", "artworkId": "f"}}])"}) {
            QTest::addRow("%s %s", Json::parse(row)[0].get<std::string>().c_str(),
                          Json::parse(row)[1].dump().c_str())
                << QByteArray(row);
        }
    }

    void aPlayersActionsSendWhatTheProtocolTakes()
    {
        QFETCH(QByteArray, row);
        const Json parts = Json::parse(row);
        const QString operation = parts[0].get<QString>();
        Rig rig;
        OfferingPlugin plugin(rig);
        offerPlayers(plugin);
        plugin.start();
        QCOMPARE(rig.run({plugin.doing("player." + operation, parts[1])}), "");
        COMPARE_JSON(plugin.served("music-player/" + operation)[0]["arguments"],
                     merged({{"instanceId", "den"}}, parts[2]));
    }

    void onlyARunningActionCanAskForAPick()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        offerPlayers(plugin);
        plugin.offerActions(R"([{"localId": "move"}])"_json);
        plugin.handle("actions/execute", nullptr);
        plugin.start();
        QList<Choice> offered;
        rig.onHost([&](Host& host) {
            connect(&host.plugins().known().news(), &PluginNews::pickWanted, this,
                    [&](const Pick& pick) { offered = pick.choices; });
        });
        const auto press = rig.beginPress(rig.add(keyRunning({plugin.doing("move")})));
        const Json execute = plugin.socket->next();
        const Json request{{"instanceId", "org.example.studio::car"},
                           {"startPlayback", true},
                           {"executeCorrelationId", execute["id"]}};
        plugin.hostData("action-interactions/request-device-picker", request);
        plugin.socket->answer(execute, {{"accepted", true}});
        QVERIFY(waitUntil([&] { return offered == QList<Choice>{{"hall", "Hall"}}; }));
        rig.onHost([&](Host& host) { host.pluginBoard().choose(plugin.id, "hall"); });
        COMPARE_JSON(plugin.served("music-player/transfer")[0]["arguments"],
                     {{"instanceId", "car"}, {"deviceId", "hall"}, {"startPlayback", true}});
        COMPARE_JSON(plugin.callHost("action-interactions/request-device-picker", request)["error"]["code"],
                     "CAPABILITY_UNAVAILABLE");
    }

    void aStationsVariablesArePolledOnceAMinuteOrOnAPress()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        plugin.offer("weather", R"({"instances": [{"id": "home", "displayName": "Home"}]})"_json);
        plugin.answer("weather/snapshot",
                      R"({"isAvailable": true, "temperature": 17.94, "condition": "Clear", "isDay": false,
            "unit": "Celsius", "days": [{"min": 9, "max": 19}, {"condition": "Rain", "min": 8, "max": 12}]})"_json);
        plugin.start();
        const QString text = QString(
            "{{%1temperature | round}}{{%1unit}} {{%1icon}} {{%1day1.high}} {{%1day1.icon}} {{%1day2.high}}");
        const QString key =
            rig.add(merged(keyRunning({plugin.doing("weather.show")}),
                           {{"props", {{"labelTemplate", text.arg(plugin.named("weather.home."))}}}}));
        rig.show();
        plugin.advance(50s);
        QCOMPARE(rig.shown(key).face.look.label, "18°C weather-night 12 weather-pouring –");
        QCOMPARE(plugin.served("weather/snapshot").size(), 1);
        plugin.advance(10s);
        QCOMPARE(plugin.served("weather/snapshot").size(), 2);

        plugin.answer("weather/snapshot", {{"isAvailable", false}, {"temperature", 0}});
        rig.press(key);
        plugin.advance(Poll::shortestGap);
        COMPARE_JSON(rig.variable(plugin.named("weather.home.temperature")), nullptr);
    }

    void aVirtualProfileIsShownAndPressedButIsNoPartOfTheDeck()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        plugin.offer("virtual-profiles", profilesWith("#202020"));
        plugin.answer("virtual-profiles/widget-interaction", Json());
        plugin.start();
        rig.show();
        QCOMPARE(viewOf(rig).profiles.last().name, "Room");
        plugin.hostData("deck/change-profile", {{"profileId", "room"}});
        PageView view = viewOf(rig);
        QVERIFY(view.isReadOnly);
        QCOMPARE((QStringList{view.pages[0].name, view.pages[1].name}), (QStringList{"Scenes", "Status"}));
        QCOMPARE(view.keys[0].face.look, (Look{"Live", {}, QColor("#202020")}));

        const QString key = view.keys[0].id;
        for (const Duration held : {0ms, 500ms}) {
            rig.onHost([&](Host& host) { host.windowSurface().down(key); });
            rig.advance(held);
            rig.onHost([&](Host& host) { host.windowSurface().up(key); });
        }
        const QList<Json> presses = plugin.served("virtual-profiles/widget-interaction");
        COMPARE_JSON(presses[0]["arguments"], {{"profileId", "room"},
                                               {"folderId", "scenes"},
                                               {"widgetId", "a"},
                                               {"triggerType", "onShortPress"}});
        COMPARE_JSON(presses[1]["arguments"]["triggerType"], "onLongPress");

        const Json generation = rig.agent.call("list_actions", {{"plugin", plugin.id}}).value["generation"];
        plugin.answer("virtual-profiles/describe", profilesWith("#ff0000"));
        plugin.socket->send("state.update", {{"kind", "virtual-profiles"}});
        plugin.catchUp();
        QCOMPARE(viewOf(rig).keys[0].face.look.background, QColor(Qt::red));
        Json listed = rig.agent.call("list_actions", {{"plugin", plugin.id}}).value;
        COMPARE_JSON(Json::array({listed["generation"], listed["plugins"][0]["actions"]}),
                     {generation, Json::array()});
        COMPARE_JSON(rig.agent.call("deck_overview").value["profiles"].size(), 1);

        QCOMPARE(rig.run({doing("deck.next_page")}), "");
        view = viewOf(rig);
        QCOMPARE(view.keys.size(), 1);
        QCOMPARE(view.keys[0].face.look.label, "12:00");
        plugin.drop();
        QVERIFY(viewOf(rig).keys[0].face.isUnavailable);
        rig.admin("DELETE", "/api/installed-plugins/" + plugin.id);
        QCOMPARE(viewOf(rig).pageId(), "home");
        QVERIFY(!viewOf(rig).isReadOnly);
    }
};

QD_SUITE(PluginProvidersTest);

} // namespace qd::test

#include "PluginProvidersTest.moc"
