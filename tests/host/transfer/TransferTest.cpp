#include "tests/runner/Suite.h"
#include "tests/support/OfferingPlugin.h"

#include <QImage>
#include <QStringEncoder>

namespace qd::test {

class TransferTest : public QObject {
    Q_OBJECT

    static QString exported(const Rig& rig, const char* name, Json request = Json::object())
    {
        request["path"] = rig.scratchFile(name);
        require(rig.admin("POST", "/api/export", request).status == 200, "export");
        return rig.scratchFile(name);
    }

    static HttpResponse importFile(const Rig& rig, const QString& path)
    {
        return rig.admin("POST", "/api/import", {{"path", path}});
    }
    static HttpResponse importJson(const Rig& rig, const Json& json)
    {
        return importFile(rig,
                          writeFile(rig.scratchFile("given.json"), QByteArray::fromStdString(json.dump(2))));
    }

    static Json profilesOf(const Rig& rig)
    {
        return Json::parse(contentsOf(exported(rig, "now.json")))["profiles"];
    }

    static Json placed(const Json& key, const char* id, int col)
    {
        return merged(key, {{"id", id}, {"col", col}, {"w", 1}, {"h", 1}});
    }

    static Json deckOf(const QList<Json>& keys)
    {
        const Json page{{"id", "home"}, {"name", "Küche"}, {"widgets", keys}};
        return {{"schema", 4},
                {"profiles",
                 Json::array(
                     {{{"id", "p"}, {"grid", {{"cols", 4}, {"rows", 2}}}, {"pages", Json::array({page})}}})}};
    }

    static QString addPicture(Rig& rig)
    {
        QImage photo(1200, 600, QImage::Format_RGB32);
        photo.fill(Qt::red);
        photo.setText("Place", "Where I live");
        photo.save(rig.scratchFile("photo.png"));
        return Pictures(DataFolder::picturesPathIn(rig.dataFolder()))
            .adopt(rig.scratchFile("photo.png"))
            .value();
    }

private slots:
    void aBundleCarriesKeysPicturesAndAutomationsToAnotherComputerAsOneStep()
    {
        Rig home;
        const QString icon = addPicture(home);
        home.add(merged(keyRunning({counting("n")}), {{"id", "photo"}, {"props", {{"icon", icon}}}}));
        home.automate({automation("tick", every(5), {counting("ticks")})});

        Rig away;
        away.automate({automation("own", onRequest, {})});
        const Json earlier = profilesOf(away);
        const HttpResponse answer = importFile(away, exported(home, "deck.quarterdeck"));
        COMPARE_JSON(answer.json()["notes"], Json::array());
        COMPARE_JSON(profilesOf(away), profilesOf(home));
        away.show();
        const QString picture = away.shown("photo").face.picturePath;
        QCOMPARE(QImage(picture).size(), QSize(512, 256));
        QVERIFY(!contentsOf(picture).contains("Where I live"));
        QCOMPARE(renderKey(away.shown("photo").face, {100, 100}).pixelColor(50, 20), QColor(Qt::red));
        away.advance(5s);
        COMPARE_JSON(away.variable("ticks"), 1);

        away.restart();
        away.agent.write("undo");
        COMPARE_JSON(profilesOf(away), earlier);
        QCOMPARE(away.deck().automations().all.first()->id, "own");
        QCOMPARE(away.deck().revisions().automations, 3);
    }

    void undoingAnImportLeavesAutomationsThatHaveChangedSince()
    {
        Rig home;
        home.add(keyWith({}));
        home.automate({automation("imported", onRequest, {})});
        Rig rig;
        importFile(rig, exported(home, "deck.quarterdeck"));
        rig.automate({automation("later", onRequest, {})});
        rig.agent.write("undo");
        QCOMPARE(rig.deck().widgetCount(), 1);
        QCOMPARE(rig.deck().automations().all.first()->id, "later");
    }

    void aLinkToAPageThatWasLeftBehindIsReportedIfItNowReachesAnother()
    {
        const Rig rig;
        const Json link = placed(keyRunning({doing("deck.go_to_page", {{"page", "home"}})}), "back", 0);
        VERIFY_CONTAINS(importJson(rig, {{"id", "guest"}, {"widgets", Json::array({link})}}).body,
                        "a page that was not in the file");
    }

    void plainJsonIsTheDeckAloneAndSaysWhatItLeavesOut()
    {
        Rig rig;
        rig.add({{"props", {{"label", "Photo"}, {"icon", addPicture(rig)}}}});
        const QString path = rig.scratchFile("deck.json");
        VERIFY_CONTAINS(rig.admin("POST", "/api/export", {{"path", path}}).body,
                        "no pictures or automations");
        COMPARE_JSON(Json::parse(contentsOf(path)),
                     merged(rig.agent.call("get_deck").value["value"], {{"rev", nullptr}}));

        Rig away;
        away.automate({automation("own", onRequest, {})});
        VERIFY_CONTAINS(importFile(away, path).body, "picture is not on this computer");
        QCOMPARE(away.deck().automations().all.size(), 1);
    }

    void noSecretIsExportedEvenOneWrittenBeforeItWasKnownToBeOne()
    {
        Rig rig;
        ScriptedPlugin plugin(rig);
        rig.add(keyRunning(
            {onlyIf(comparing(1, "eq", 1),
                    {doing(plugin.id + ".set-scene", {{"pin", "early-pin"}, {"scene", "Break"}})})}));
        plugin.enrolAndConnect();
        rig.add(keyRunning({doing(plugin.id + ".set-scene")}));
        for (const Json& secret : Json(rig.admin("GET", "/api/secrets").json()["secrets"])) {
            QCOMPARE(rig.admin("PUT", "/api/secrets/" + secret["id"].get<QString>().toUtf8(),
                               {{"value", "stored-pin"}})
                         .status,
                     204);
        }
        for (const char* name : {"deck.json", "deck.quarterdeck"}) {
            const QByteArray text = contentsOf(exported(rig, name));
            QVERIFY(text.contains("Break") && !text.contains("-pin"));
        }
    }

    void aProfileIsAddedWithNewIdsAndItsNestedReferencesFollow()
    {
        Rig rig;
        const auto goTo = [](const char* page) { return doing("deck.go_to_page", {{"page", page}}); };
        rig.agent.patch({operation("add", "/profiles/0/pages/-", {{"id", "page-1"}, {"name", "Media"}})});
        rig.add(keyRunning({repeating(1, {onlyIf(comparing(1, "eq", 1), {goTo("home")}, {goTo("media")})}),
                            goTo("Page 2"), goTo("Nowhere")},
                           "Jump"));

        const Json answer = importFile(rig, exported(rig, "profile.json", {{"profileId", "default"}})).json();
        COMPARE_JSON(answer["pageIds"], {"page-r3-1", "page-r3-2"});
        VERIFY_CONTAINS(answer["notes"][0].get<QString>(), "\"Jump\": There is no page \"Nowhere\"");
        Json added = profilesOf(rig)[1];
        COMPARE_JSON(added["name"], "Default 2");
        COMPARE_JSON(added["pages"][0]["widgets"][1]["flows"][0]["blocks"],
                     {repeating(1, {onlyIf(comparing(1, "eq", 1), {goTo("page-r3-1")}, {goTo("page-r3-2")})}),
                      goTo("Page 2"), goTo("Nowhere")});
        QCOMPARE(rig.deck().widgetCount(), 4);
    }

    void whatNamesAKeyFollowsItToItsNewIdOrIsListed()
    {
        Rig rig;
        OfferingPlugin plugin(rig);
        plugin.offerActions(
            R"([{"localId": "flash", "parameters": [{"name": "key", "type": "WidgetTarget"}, {"name": "word", "type": "String"}]}])"_json);
        plugin.start();
        const auto reader = [&](const QString& id, const QString& quote) {
            const QString name = "src.sky.@" + id + ".temp";
            const Json flash = plugin.doing("flash", {{"key", id}, {"word", "oslo"}});
            const QString label =
                QString("{{ %1 }} {{ %2%1%2+`%1` | round }} {{100-%2%1%2/10}} ").arg(name, quote) +
                "src.sky.@oslo.temp {{ 'src.sky.@oslo.temp' }}";
            return merged(keyRunning({repeating(1, {flash, setting("vars.a", {{"variable", name}})})}),
                          {{"props", {{"labelTemplate", label}}}});
        };
        rig.add({{"id", "oslo"}});
        rig.add({{"id", "bergen"}});
        const Json keys =
            Json::array({placed(reader("oslo", ""), "reader", 0), placed(keyWith({}), "oslo", 1),
                         placed(reader("bergen", ""), "stray", 2),
                         placed(keyRunning({doing("org.example.absent.go")}), "lacking", 3)});

        const QByteArray notes = importJson(rig, {{"id", "guest"}, {"widgets", keys}}).body;
        const QString newId = rig.deck().findPage("guest")->widgets[1]->id;
        QVERIFY(newId != "oslo");
        COMPARE_JSON(rig.savedWidget("reader"), placed(reader(newId, "`"), "reader", 0));
        COMPARE_JSON(rig.savedWidget("stray"), keys[2]);
        QCOMPARE(notes.count("which was not in the file"), 1);
        VERIFY_CONTAINS(notes, "bergen");
        VERIFY_CONTAINS(notes, "org.example.absent");
    }

    void aTestThatIsOneDashedNameFollowsItsKey()
    {
        Rig rig;
        const auto lit = [](const QString& id) {
            const Json rule{{"when", "src.ping.@" + id + ".up"}, {"state", "on"}};
            const Json states{{"looks", Json::array({{{"id", "off"}}, {{"id", "on"}}})},
                              {"rules", Json::array({rule})}};
            return placed(merged(keyWith({}), {{"states", states}}), "reader", 0);
        };
        rig.add({{"id", "far-away"}});
        importJson(rig, {{"id", "guest"},
                         {"widgets", Json::array({lit("far-away"), placed(keyWith({}), "far-away", 1)})}});
        const QString newId = rig.deck().findPage("guest")->widgets[1].id();
        QVERIFY(newId != "far-away");
        COMPARE_JSON(rig.savedWidget("reader"), lit(newId));
    }

    void aPageJoinsTheFirstProfileOrGetsOneThatItFits()
    {
        Rig rig;
        QCOMPARE(importFile(rig, exported(rig, "page.quarterdeck", {{"pageId", "home"}})).status, 200);
        COMPARE_JSON(profilesOf(rig)[0]["pages"][1]["name"], "Home 2");
        QCOMPARE(importJson(rig, {{"id", "wide"},
                                  {"name", "Wide"},
                                  {"widgets", Json::array({placed(keyWith({}), "far", 7)})}})
                     .status,
                 200);
        COMPARE_JSON(profilesOf(rig)[1]["grid"]["cols"], 8);
        QCOMPARE(
            rig.admin("POST", "/api/export", {{"path", rig.scratchFile("x.json")}, {"pageId", "hom"}}).status,
            404);
    }

    void anImportShowsWhatItWouldLaunchAndADenialLeavesNothingBehind()
    {
        Rig home;
        home.plant(merged(keyRunning({launching("ls", "{{vars.path}}")}),
                          {{"id", "varying"}, {"props", {{"icon", addPicture(home)}}}}));
        home.add(launchKey("true", "--fixed"));
        const QString path = exported(home, "theirs.quarterdeck");

        Rig rig;
        for (const bool allows : {false, true}) {
            HttpClient call(rig.privatePort());
            // With a window, the flag answers nothing.
            call.send(
                {"POST", "/api/import", {{"path", path}, {"allowLaunches", true}}, bearer(rig.adminToken())});
            const auto question = std::get<ChangeQuestion>(rig.awaitQuestion().subject);
            QCOMPARE(question.importedFrom, "theirs.quarterdeck");
            QCOMPARE(question.grants.size(), 2);
            rig.answer(allows);
            QCOMPARE(call.response().status, allows ? 200 : 403);
            QCOMPARE(rig.deck().widgetCount(), allows ? 3 : 1);
            QCOMPARE(Pictures(DataFolder::picturesPathIn(rig.dataFolder())).list().size(), allows ? 1 : 0);
        }
    }

    void aFileAsPeopleSaveItReadsLikeACleanOne_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray clean =
            QByteArray::fromStdString(deckOf({placed(keyWith({}, "Grüße"), "a", 0)}).dump(2));
        QTest::newRow("byte-order mark") << "\xef\xbb\xbf" + clean;
        QTest::newRow("CRLF") << QByteArray(clean).replace("\n", "\r\n") + "\r\n\r\n";
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(clean)));
        QTest::newRow("other order") << QByteArray(
            R"({"profiles":[{"pages":[{"widgets":[{"w":1,"props":{"label":"Gr\u00fc\u00dfe"},"id":"a","h":1,
            "flows":[],"col":0}],"name":"Küche","id":"home"}],"id":"p","grid":{"rows":2,"cols":4}}],"rev":99,"schema":4})");
    }

    void aFileAsPeopleSaveItReadsLikeACleanOne()
    {
        QFETCH(QByteArray, bytes);
        const Rig clean;
        importJson(clean, deckOf({placed(keyWith({}, "Grüße"), "a", 0)}));
        const Rig rig;
        QCOMPARE(importFile(rig, writeFile(rig.scratchFile("saved.json"), bytes)).text("error"), "");
        COMPARE_JSON(profilesOf(rig), profilesOf(clean));
    }

    void aBadFileSaysWhereAndChangesNothing_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const Json& json, const char* cause) {
            QTest::newRow(name) << QByteArray::fromStdString(json.dump()) << cause;
        };
        const Json key = placed(keyWith({}), "a", 0);
        QTest::newRow("syntax") << QByteArray("{\r\n  \"schema\": 4,\r\n  \"profiles\": [,]\r\n}")
                                << "line 3, column 16";
        QTest::newRow("Latin-1") << QByteArray("{\n\"name\": \"K\xfc"
                                               "che\"}")
                                 << "Line 2 is not UTF-8";
        QTest::newRow("empty") << QByteArray() << "line 1";
        row("something else", {{"name", "package"}}, "no deck, profile or page");
        row("colour", deckOf({merged(key, {{"props", {{"bgColor", "blurple"}}}})}),
            "/profiles/0/pages/0/widgets/0/props/bgColor");
        row("overlap", deckOf({key, placed(key, "b", 0)}), "/profiles/0/pages/0/widgets/1: The widget");
        row("same id", deckOf({key, placed(key, "a", 1)}), "/profiles/0/pages/0/widgets/1/id");
        row("action", deckOf({placed(keyRunning({doing("timer.strat")}), "a", 0)}), "/flows/0/blocks/0");
        row("newer", {{"quarterdeck", 2}}, "newer Quarterdeck");
        row("picture", {{"quarterdeck", 1}, {"deck", deckOf({key})}, {"pictures", {{"img:../../x", "AAAA"}}}},
            "picture is damaged");
    }

    void aBadFileSaysWhereAndChangesNothing()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const Rig rig;
        VERIFY_CONTAINS(importFile(rig, writeFile(rig.scratchFile("bad.json"), bytes)).text("error"), cause);
        QCOMPARE(rig.agent.rev(), 1);
    }

    void whatIsTooLargeIsRefusedUnread()
    {
        const Rig rig;
        QFile huge(writeFile(rig.scratchFile("huge.png"), {}));
        QVERIFY(huge.resize(DeckFile::maxBytes + 1));
        VERIFY_CONTAINS(importFile(rig, huge.fileName()).text("error"), "128 MiB");
        const Pictures pictures(rig.scratchFile("pictures"));
        VERIFY_CONTAINS(pictures.adopt(huge.fileName()).error().message.english(), "8 MiB");
        QImage vast(4001, 4000, QImage::Format_Mono);
        vast.fill(0);
        QVERIFY(vast.save(rig.scratchFile("vast.png")));
        VERIFY_CONTAINS(pictures.adopt(rig.scratchFile("vast.png")).error().message.english(),
                        "16 megapixels");
    }
};

QD_SUITE(TransferTest);

} // namespace qd::test

#include "TransferTest.moc"
