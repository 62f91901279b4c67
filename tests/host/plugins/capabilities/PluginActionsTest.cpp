#include "host/base/Poll.h"
#include "tests/runner/Suite.h"
#include "tests/support/OfferingPlugin.h"

#include <QDir>
#include <QImage>

namespace qd::test {

/// Plugins' parameters, what their actions report to keys, their texts, and what outlasts a connection.
class PluginActionsTest : public QObject {
    Q_OBJECT

    static Json sentFor(const Json& parameter, const Json& given, QString* refusal = nullptr)
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        plugin.offerActions(Json::array(
            {{{"localId", "act"}, {"parameters", Json::array({merged(parameter, {{"name", "it"}})})}}}));
        plugin.start();
        const Json call = plugin.doing(
            "act", given.is_null() ? Json::object()
                                   : Json{{"it", given.is_structured() ? Json(given.dump()) : given}});
        if (refusal) {
            *refusal = rig.agent.upsert(keyRunning({call})).refusal;
            return {};
        }
        require(rig.run({call}).isEmpty(), "run the action");
        return plugin.served("actions/execute")[0]["arguments"]["parameters"]["it"];
    }

    static Json stateAnswer(const char* active)
    {
        return {
            {"hasValue", true},
            {"activeStateId", active},
            {"states",
             R"([{"id": "off"}, {"id": "on", "defaultAppearance": {"label": "Live", "backgroundColor": "red"}}])"_json}};
    }

    static Json localized(const char* key, const Json& arguments = {})
    {
        return {
            {"$localized", {{"scope", "plugin:org.example.studio"}, {"key", key}, {"arguments", arguments}}}};
    }

private slots:
    void cleanup() { QLocale::setDefault(QLocale::system()); }

    void eachTypeIsSentInItsOwnForm_data()
    {
        QTest::addColumn<QByteArray>("row");
        for (const char* row :
             {R"(["Duration", {}, "250", 250])",
              R"(["Color", {"allowAlpha": true}, "\u002311223344", "\u002311223344"])",
              R"(["Url", {"autoPrefixHttps": true}, "example.org/a", "https:\/\/example.org/a"])",
              R"(["DateTime", {}, "2030-01-31 18:00+02:00", "2030-01-31T16:00:00.000Z"])",
              R"(["Json", {}, "[1]", "[1]"])", R"(["WidgetTarget", {}, null, "$self"])",
              R"(["Hotkey", {}, {"modifiers": [], "key": "F9"}, {"modifiers": [], "key": "F9"}])",
              R"(["KeyboardSequence", {}, "{ }", "{}"])", R"(["MultiSelect", {}, ["a"], ["a"]])",
              R"(["KeyValue", {}, {"a": "b"}, {"a": "b"}])", R"(["TypeOfTheFuture", {}, "text", "text"])"})
            QTest::newRow(Json::parse(row)[0].get<std::string>().c_str()) << QByteArray(row);
    }

    void eachTypeIsSentInItsOwnForm()
    {
        QFETCH(QByteArray, row);
        const Json parts = Json::parse(row);
        COMPARE_JSON(sentFor(merged(parts[1], {{"type", parts[0]}}), parts[2]), parts[3]);
    }

    void aValueThatItsParameterRulesOutIsRefusedWhenSaved_data()
    {
        QTest::addColumn<QByteArray>("row");
        for (const char* row :
             {R"([{"type": "Number", "min": 1, "max": 5}, 6, "from 1 to 5"])",
              R"([{"type": "Color"}, "\u002311223344", "a colour"])",
              R"([{"type": "IpAddress"}, "300.1.1.1", "an IP address"])",
              R"([{"type": "DateTime"}, "soon", "a date"])", R"([{"type": "Json"}, "nope", "takes JSON"])",
              R"([{"type": "String", "maxLength": 2}, "abc", "2 characters"])",
              R"([{"type": "String", "validationRegex": "^a+$"}, "b", "must match"])",
              R"([{"type": "Array"}, "{}", "takes a list"])"})
            QTest::newRow(Json::parse(row)[2].get<std::string>().c_str()) << QByteArray(row);
    }

    void aValueThatItsParameterRulesOutIsRefusedWhenSaved()
    {
        QFETCH(QByteArray, row);
        const Json parts = Json::parse(row);
        QString refusal;
        sentFor(parts[0], parts[1], &refusal);
        VERIFY_CONTAINS(refusal, parts[2].get<QString>());
    }

    void choicesComeFromThePluginWithTheOtherArgumentsOrFromTheHost()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        plugin.offerActions(R"([{"localId": "go", "parameters": [
            {"name": "kind", "type": "Choice", "defaultValue": "a", "options": [{"value": "a", "label": "First"}]},
            {"name": "item", "type": "DynamicChoice", "dynamicOptions": true},
            {"name": "key", "type": "WidgetTarget"},
            {"name": "profile", "type": "Choice", "optionsSourceId": "macrodeck.profiles"}]}])"_json);
        plugin.answer("actions/options", R"({"options": [{"value": "x", "label": "Ex"}]})"_json);
        plugin.start();
        Json choices =
            rig.agent.call("list_choices", {{"plugin", plugin.id}, {"action", "go"}}).value["arguments"];
        COMPARE_JSON(choices["kind"], R"([{"value": "a", "label": "First"}])"_json);
        COMPARE_JSON(choices["item"], R"([{"value": "x", "label": "Ex"}])"_json);
        COMPARE_JSON(Json::array({choices["key"][0]["value"], choices["key"][1]["value"],
                                  choices["profile"][0]["value"]}),
                     {"$self", "welcome", "default"});
        const QList<Json> asked = plugin.served("actions/options");
        QCOMPARE(asked.size(), 1);
        COMPARE_JSON(asked[0]["arguments"]["currentParameters"]["kind"], "a");
    }

    void aKeyOnShowFollowsItsActionsState()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        plugin.offerActions(
            R"([{"localId": "stream", "providesState": true, "parameters": [{"name": "to", "type": "String"}]}])"_json);
        plugin.answer("actions/state", stateAnswer("on"));
        plugin.start();
        const QString key = rig.add(keyRunning({plugin.doing("stream", {{"to", "home"}})}, ""));
        rig.add(merged(keyRunning({plugin.doing("stream")}), {{"props", {{"noAutoLight", true}}}}));
        plugin.advance(10s);
        QCOMPARE(plugin.served("actions/state").size(), 0);

        rig.show();
        const QList<Json> asked = plugin.served("actions/state");
        QCOMPARE(asked.size(), 1);
        COMPARE_JSON(asked[0]["arguments"], {{"parameters", {{"to", "home"}}}, {"ownerWidgetId", key}});
        QVERIFY(rig.shown(key).face.isLit);
        QCOMPARE(rig.shown(key).face.look, (Look{"Live", {}, Qt::red}));

        plugin.answer("actions/state", stateAnswer("off"));
        plugin.advance(2s);
        QVERIFY(!rig.shown(key).face.isLit);
        plugin.answer("actions/state", stateAnswer("on"));
        plugin.socket->send("state.update", {{"kind", "actions"}});
        plugin.advance(Poll::shortestGap);
        QVERIFY(rig.shown(key).face.isLit);

        plugin.drop();
        QCOMPARE(rig.shown(key).face.look.label, "Live");
        QVERIFY(rig.shown(key).face.isUnavailable);
    }

    void theStateThatAPressExpectsStandsForFiveSeconds()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        plugin.offerActions(R"([{"localId": "stream", "providesState": true}])"_json);
        plugin.answer("actions/state", stateAnswer("off"));
        plugin.answer("actions/execute", {{"accepted", true}, {"expectedStateId", "on"}});
        plugin.start();
        const Json states =
            R"({"looks": [{"id": "off"}, {"id": "on", "label": "Mine"}], "provider": {"path": [0]}})"_json;
        const QString key = rig.add(merged(keyRunning({plugin.doing("stream")}), {{"states", states}}));
        rig.show();
        plugin.catchUp();
        rig.press(key);
        plugin.advance(2s);
        QCOMPARE(rig.shown(key).face.look, (Look{"Mine", {}, Qt::red}));
        for (int i = 0; i < 2; ++i)
            plugin.advance(2s);
        QCOMPARE(rig.shown(key).face.look.label, "Key");
    }

    void anActionsIconIsFetchedOnceForEachVersionAndDeletedWithIt()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        plugin.offerActions(R"([{"localId": "cam", "providesIcon": true}])"_json);
        plugin.start();
        const auto showsNext = [&](const char* version, const QColor& colour) {
            plugin.answer("actions/icon.content",
                          {{"hasValue", true}, {"contentHash", plugin.upload("action-icon", pngOf(colour))}});
            plugin.answer("actions/icon", {{"hasValue", true}, {"version", version}});
        };
        const QString key = rig.add(keyRunning({plugin.doing("cam")}));
        const auto awaitColour = [&](const QColor& colour) {
            return waitUntil([&] {
                return QImage(rig.shown(key).face.picturePath).scaled(1, 1) ==
                       QImage(QImage::fromData(pngOf(colour))).scaled(1, 1);
            });
        };
        showsNext("1", Qt::red);
        rig.show();
        QVERIFY(awaitColour(Qt::red));
        const QString first = rig.shown(key).face.picturePath;
        plugin.advance(5s);
        QCOMPARE(plugin.served("actions/icon.content").size(), 1);

        showsNext("2", Qt::blue);
        plugin.hostData("widgets/invalidate-icon", {{"actionId", "cam"}});
        QVERIFY(awaitColour(Qt::blue));
        QVERIFY(!QFile::exists(first));
        QVERIFY(rig.onHost([](Host& host) { return host.engine().pictures.list().isEmpty(); }));
    }

    void anOldSliderSendsItsValueAndFollowsThePlugins()
    {
        Rig rig;
        OfferingPlugin plugin(rig, 1);
        plugin.offerActions(R"([{"localId": "level", "sliderValueParameter": "percent",
                                 "parameters": [{"name": "percent", "type": "Number", "required": true}]}])"_json);
        plugin.answer("actions/slider.state",
                      {{"hasValue", true}, {"min", 0}, {"max", 100}, {"step", 1}, {"value", 30}});
        plugin.start();
        const QString key = rig.add(sliderWith(
            Json::object(), {onSlide({plugin.doing("level", {{"percent", fromInput("value")}})})}));
        rig.show();
        plugin.catchUp();
        QCOMPARE(rig.shown(key).face.slider->value, 30);
        QCOMPARE(rig.beginPress(key, {{"value", 55}})->response().status, 200);
        COMPARE_JSON(plugin.served("actions/execute")[0]["arguments"]["parameters"], {{"percent", 55}});
    }

    void stoppingARunCancelsItsCallAndTheLateAnswerIsNoFault()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        plugin.offerActions(R"([{"localId": "slow"}])"_json);
        plugin.handle("actions/execute", nullptr);
        plugin.start();
        const auto press = rig.beginPress(rig.add(keyRunning({plugin.doing("slow")})));
        const Json call = plugin.socket->next();
        rig.admin("POST", "/api/runs/all/stop");
        Json cancel = plugin.socket->next();
        COMPARE_JSON(Json::array({cancel["type"], cancel["correlationId"]}),
                     {"capability.cancel", call["id"]});
        plugin.socket->send("capability.result", {},
                            {{"correlationId", call["id"]}, {"error", {{"code", "CANCELLED"}}}});
        QVERIFY(plugin.socket->drain().isEmpty());
    }

    void aCallThatHadToWaitIsSentWithWhatIsLeftOfItsDeadline()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        plugin.offerActions(R"([{"localId": "slow"}])"_json);
        plugin.handle("actions/execute", nullptr);
        plugin.start();
        plugin.socket->send("flow.pause", {{"reason", "busy"}, {"resumeAfterMs", 12'000}});
        const auto press = rig.beginPress(rig.add(keyRunning({plugin.doing("slow")})));
        plugin.advance(12s);
        COMPARE_JSON(plugin.socket->next()["deadlineMs"], 18'000);
    }

    void aFloodIsLeftUnreadUntilItsTurnAndNothingIsLost()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        plugin.start();
        const QString large = QString(R"({"type":"session.ping","id":"flood"})").leftJustified(200'000);
        for (int i = 0; i < 100; ++i)
            plugin.socket->sendText(large);
        const auto awaitPongs = [&](int count) {
            for (int i = 0; i < count; ++i)
                require(plugin.socket->next()["correlationId"] == "flood", "get a pong");
        };
        awaitPongs(80);
        QCOMPARE(rig.run({counting("other")}), "");
        QVERIFY(!plugin.socket->hasMessage());
        rig.advance(8s);
        awaitPongs(20);
    }

    void textsAreLookedUpInEnglishAndInTheUsersLanguage()
    {
        QLocale::setDefault(QLocale("de_AT"));
        Rig rig;
        OfferingPlugin plugin(rig);
        plugin.offerActions(
            {{{"localId", "a"}, {"name", localized("Ring", {{"count", 1}})}},
             {{"localId", "b"}, {"name", localized("Ring", {{"count", 3}})}},
             {{"localId", "c"}, {"name", localized("Only.French")}},
             {{"localId", "d"}, {"name", localized("Missing")}},
             {{"localId", "e"},
              {"name", {{"$localized", {{"scope", "macrodeck"}, {"key", "States.NotRecording"}}}}}}});
        plugin.offer(
            "localization",
            R"({"scope": "plugin:org.example.studio", "defaultCulture": "fr", "cultures": ["fr", "de", "en", "ja"]})"_json);
        plugin.handle("localization/catalog", [](const Json& call) {
            const Json catalogs = R"({"en": {"Ring.One": "Ring once", "Ring.Other": "Ring {count} {{times}}"},
                                      "de": {"Ring.Other": "{count}-mal läuten"}, "fr": {"Only.French": "Voilà", "Ring.One": "Sonner"}})"_json;
            return Json{{"entries", catalogs.at(call["arguments"]["culture"].get<std::string>())}};
        });
        plugin.start();
        QStringList names;
        for (const ActionSpec& action : rig.onHost(
                 [&](Host& host) { return host.catalogue().provider(QString(plugin.id))->info().actions; }))
            names << action.name.english() + '|' + action.name.translated();
        QCOMPARE(names, (QStringList{"Ring once|Sonner", "Ring 3 {times}|3-mal läuten", "Voilà|Voilà",
                                     "Missing|Missing", "Not recording|Not recording"}));
    }

    void whatAPluginOffersOutlastsARestartUntilItIsRevoked()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        plugin.offerActions(
            R"([{"localId": "ring", "parameters": [{"name": "pin", "type": "Password", "defaultValue": "factory-pin"}]}])"_json);
        plugin.start();
        plugin.upload("icon", pngOf(Qt::green));
        const auto picture = [&] {
            return rig.onHost(
                [&](Host& host) { return host.catalogue().provider(QString(plugin.id))->info().picture; });
        };
        QVERIFY(waitUntil([&] { return !picture().isEmpty(); }));
        rig.restart();
        Json listed = rig.agent.call("list_actions", {{"plugin", plugin.id}}).value["plugins"][0];
        COMPARE_JSON(Json::array({listed["name"], listed["status"], listed["actions"][0]["action"]}),
                     {"Studio", "offline", "ring"});
        QVERIFY(picture().startsWith("img:"));
        QVERIFY(!rig.storedBytes().contains("factory-pin"));

        QCOMPARE(rig.admin("DELETE", "/api/installed-plugins/" + plugin.id).status, 204);
        QCOMPARE(plugin.openSession().status, 401);
        rig.restart();
        VERIFY_CONTAINS(rig.agent.call("list_actions", {{"plugin", plugin.id}}).refusal,
                        "There is no plugin");
    }

    void aKindThatCannotBeDescribedLeavesTheRestWorking()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        plugin.offerActions(R"([{"localId": "ring"}])"_json);
        plugin.offer("events", {{"events", "none"}});
        plugin.start();
        QCOMPARE(rig.run({plugin.doing("ring")}), "");
        VERIFY_CONTAINS(plugin.log(), "warning Its events could not be described. At /events");
    }

    void aKindThatDidNotAnswerIsAskedAgainUntilItDoes()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        plugin.offer("events", R"({"events": [{"localId": "rang"}]})"_json, {"rang"});
        plugin.offerActions(R"([{"localId": "ring"}])"_json);
        plugin.start();
        plugin.handle("events/describe", nullptr);
        plugin.socket->send("state.update", {{"kind", "events"}});
        plugin.advance(30s);
        plugin.answer("events/describe", R"({"events": [{"localId": "knocked"}]})"_json);
        plugin.advance(5s);
        QCOMPARE(rig.onHost([&](Host& host) {
            return host.catalogue().provider(QString(plugin.id))->info().events[0].id;
        }),
                 "knocked");
        const qsizetype asked = plugin.served("events/describe").size();
        plugin.advance(30s);
        QCOMPARE(plugin.served("events/describe").size(), asked);
    }

    void aKeyThatFailedInAnOutageLooksWellAgainWhenThePluginIsBack()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        plugin.offerActions(R"([{"localId": "ring"}])"_json);
        plugin.start();
        const QString key = rig.add(keyRunning({plugin.doing("ring")}));
        rig.show();
        plugin.drop();
        VERIFY_CONTAINS(rig.press(key).text("error"), "is not connected");
        plugin.start();
        QCOMPARE(rig.shown(key).problem.translated(), "");
    }

    void onlyTheFirstIconOfAConnectionIsKept()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        plugin.offerActions(R"([{"localId": "ring"}])"_json);
        const auto picture = [&] {
            return rig.onHost(
                [&](Host& host) { return host.catalogue().provider(QString(plugin.id))->info().picture; });
        };
        plugin.start();
        plugin.upload("icon", pngOf(Qt::green));
        plugin.upload("icon", pngOf(Qt::red));
        QVERIFY(waitUntil([&] { return !picture().isEmpty(); }));
        plugin.drop();
        plugin.start();
        plugin.upload("icon", pngOf(Qt::blue));
        const auto pathOfPicture = [&] {
            return rig.onHost([&](Host& host) { return host.engine().pictures; }).pathOf(picture());
        };
        QVERIFY(waitUntil([&] { return QImage(pathOfPicture()).pixelColor(0, 0) == Qt::blue; }));
        QCOMPARE(QFileInfo(pathOfPicture()).dir().entryList(QDir::Files).size(), 2);
    }

    void anUploadIsRefusedAtTheStepThatIsWrong_data()
    {
        QTest::addColumn<QByteArray>("changes");
        QTest::addColumn<QString>("accepted");
        QTest::newRow("sound") << QByteArray("{}") << "yyy";
        QTest::newRow("too large") << QByteArray(R"({"totalBytes": 8388609})") << "nnn";
        QTest::newRow("unknown kind") << QByteArray(R"({"kind": "icon-pack"})") << "nnn";
        QTest::newRow("a gap") << QByteArray(R"({"index": 1})") << "ynn";
        QTest::newRow("not base64") << QByteArray(R"({"data": "a b!"})") << "ynn";
        QTest::newRow("more than said") << QByteArray(R"({"totalBytes": 2})") << "ynn";
        QTest::newRow("less than said") << QByteArray(R"({"totalBytes": 4})") << "yyn";
        QTest::newRow("another hash") << QByteArray(R"({"data": "YWJk"})") << "yyn";
    }

    void anUploadIsRefusedAtTheStepThatIsWrong()
    {
        QFETCH(QByteArray, changes);
        Rig rig;
        OfferingPlugin plugin(rig);
        plugin.start();
        const Json abc = R"({"assetId": "a", "kind": "artwork", "totalBytes": 3, "index": 0, "data": "YWJj",
            "contentHash": "sha256:ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"})"_json;
        QString accepted;
        for (const char* step : {"asset.begin", "asset.chunk", "asset.commit"}) {
            plugin.socket->send(step, merged(abc, Json::parse(changes)));
            accepted += plugin.socket->next()["payload"]["accepted"] == true ? 'y' : 'n';
        }
        QTEST(accepted, "accepted");
    }

    void fourUploadsOfSixteenMebibytesInAllMayBeUnderWay()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        plugin.start();
        constexpr int half = 8 * 1024 * 1024;
        QString accepted;
        for (const int bytes : {half, half - 2, 3, 1, 1, 1}) {
            plugin.socket->send("asset.begin", {{"assetId", QString::number(accepted.size())},
                                                {"kind", "artwork"},
                                                {"totalBytes", bytes},
                                                {"contentHash", "any"}});
            accepted += plugin.socket->next()["payload"]["accepted"] == true ? 'y' : 'n';
        }
        QCOMPARE(accepted, "yynyyn");
    }

    void theGuardAsksForAnOutsideActionOnlyWhereNobodyPressesIt()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        plugin.offer("music-player", R"({"instances": [{"id": "den"}]})"_json);
        plugin.start();
        const Json next = plugin.doing("player.next");
        QVERIFY(!rig.write("upsert_widget", {{"widget", keyRunning({next})}}, false).question);
        QCOMPARE(rig.write("put_automations", documentOf({automation("skip", every(60), {next})}), false)
                     .question->grants[0]
                     .power,
                 Power::PluginAction);

        // Any of its actions may change the title that this launch is given.
        rig.plant(keyRunning({launching("echo", fromVariable("org.example.studio.player.den.title"))}));
        VERIFY_CONTAINS(rig.agent.upsert(keyRunning({plugin.doing("player.previous")})).refusal,
                        "only be added at the desktop");
    }
};

QD_SUITE(PluginActionsTest);

} // namespace qd::test

#include "PluginActionsTest.moc"
