#include "host/plugins/capabilities/RemoteDevices.h"
#include "host/plugins/devices/SurfaceJson.h"
#include "host/plugins/protocol/Limits.h"
#include "tests/runner/Suite.h"
#include "tests/support/Pad.h"

namespace qd::test {

class PluginDevicesTest : public QObject {
    Q_OBJECT

    static inline const QString surfaces = "device-provider/session.surface";

    static Json at(const Json& key, int column, int row, int width = 1)
    {
        return merged(key, {{"col", column}, {"row", row}, {"w", width}, {"h", 1}});
    }

    static Json counter()
    {
        return merged(keyRunning({counting("n")}, ""), {{"props", {{"labelTemplate", "{{vars.n}}"}}}});
    }

    static Json levelSlider(const QList<Json>& otherFlows = {})
    {
        return sliderWith({{"step", 1}},
                          QList{onSlide({setting("vars.level", fromInput("value"))})} + otherFlows);
    }

    static Json withPictures(int columns, int rows, int width, int height, const Json& format)
    {
        return {{"columns", columns},
                {"rows", rows},
                {"keySize", {{"width", width}, {"height", height}}},
                {"keyImages", format}};
    }

    static Json placeOf(const Json& widget)
    {
        return Json::array({widget.at("positionX"), widget.at("positionY"), widget.at("width")});
    }

    static Json listed(const Rig& rig) { return rig.admin("GET", "/api/devices").json()["devices"]; }

    static bool becomes(const Rig& rig, const char* name, const Json& value)
    {
        return waitUntil([&] { return rig.variable(name) == value; });
    }

    static bool comesToShow(const Pad& pad, const QString& id, const QString& label)
    {
        return pad.comesTo([&] { return pad.widget(id)["appearance"]["label"] == label; });
    }

    static QImage onBlack(const QImage& picture)
    {
        QImage opaque = picture; // Premultiplied colours are those that it has on black.
        opaque.reinterpretAsFormat(QImage::Format_ARGB32);
        return opaque.convertToFormat(QImage::Format_RGB32);
    }

private slots:
    void aDeviceIsAnnouncedOnceAndKeepsItsNameAndPageAcrossARestart()
    {
        QStringList notices;
        Rig rig;
        const QString next = rig.add(keyRunning({doing("deck.next_page")}));
        const Json second = rig.agent.write("add_page", {{"name", "Second"}}).value["pageId"];
        rig.onHost([&](Host& host) {
            host.announce();
            connect(&host, &Host::notice, this,
                    [&](const Notice& notice) { notices << notice.text.english(); });
        });
        Pad pad(rig);
        pad.layOut({{"columns", 5}, {"rows", 3}});
        // The second comes before the first is saved.
        const QString early = pad.beginAsking("register", {{"device", pad.descriptor()}});
        const QString id = pad.plugIn();
        COMPARE_JSON(pad.resultOf(early)["payload"]["data"], {{"deviceId", id}, {"providerDeviceId", "A1"}});
        pad.tap(next);
        QVERIFY(pad.comesTo([&] { return pad.surface()["folder"]["id"] == second; }));
        QCOMPARE(rig.admin("GET", "/api/status").text("pageId"), "home");
        QCOMPARE(notices.filter("\"Desk pad\", which can press your keys").size(), 1);

        rig.onHost([&](Host& host) { host.devices().devices().rename(id, "Left", [](const Result<>&) {}); });
        pad.advance(KnownPlugins::saveDelay);
        pad.socket.reset();
        rig.restart();
        COMPARE_JSON(listed(rig)[0]["online"], false);
        pad.start();
        QCOMPARE(pad.plugIn(), id);
        QCOMPARE(listed(rig).size(), 1);
        Json shown = pad.surface();
        COMPARE_JSON(Json::array({listed(rig)[0]["name"], shown["folder"]["id"], shown["layout"]["columns"],
                                  shown["revision"]}),
                     Json::array({"Left", second, 5, 1}));
    }

    void everyWayOfLeavingLetsGoOfAHeldKey()
    {
        Rig rig;
        const QString hold = rig.add(keyThatHolds());
        Pad pad(rig);
        const QList<std::function<void()>> ways{
            [&] {
                pad.ask("unregister", {{"deviceId", "A1"}});
            },
            [&] {
                pad.ask("presence", {{"deviceId", "A1"}, {"presence", "Offline"}});
            },
            [&] {
                pad.ask("update", {{"device", merged(pad.descriptor(), {{"presence", "Unknown"}})}});
            },
            [&] {
                pad.ask("close", {{"sessionId", pad.session()}});
            },
            [&] { pad.drop(); }};
        for (const auto& leave : ways) {
            pad.plugIn();
            QCOMPARE(pad.touch("Press", hold), "");
            QVERIFY(becomes(rig, "held", true));
            leave();
            QVERIFY(becomes(rig, "held", false));
            COMPARE_JSON(listed(rig)[0]["online"], false);
            if (pad.socket)
                QCOMPARE(pad.touch("Press", hold), "DEVICE_SESSION_NOT_FOUND");
        }

        // A plugin that comes back need not register again.
        pad.answer("device-provider/describe", {{"devices", Json::array({pad.descriptor()})}});
        pad.start();
        QVERIFY(pad.comesTo([&] { return pad.served(surfaces).size() == 1; }));
        COMPARE_JSON(listed(rig)[0]["online"], true);
    }

    void aForgottenDeviceStaysAwayUntilItIsRegisteredAndARemovedPluginLeavesNone()
    {
        Rig rig;
        const QString hold = rig.add(keyThatHolds());
        Pad pad(rig);
        const QString id = pad.plugIn();
        pad.touch("Press", hold);
        QVERIFY(becomes(rig, "held", true));
        rig.admin("DELETE", "/api/devices/" + id.toUtf8());
        QVERIFY(becomes(rig, "held", false));
        COMPARE_JSON(pad.served("device-provider/session.close").value(0)["arguments"]["sessionId"],
                     pad.session());
        pad.ask("presence", {{"deviceId", "A1"}, {"presence", "Online"}});
        pad.answer("device-provider/describe", {{"devices", Json::array({pad.descriptor()})}});
        pad.socket->send("state.update", {{"kind", "device-provider"}});
        pad.catchUp();
        QCOMPARE(pad.touch("Press", hold), "DEVICE_SESSION_NOT_FOUND");
        QCOMPARE(listed(rig).size(), 0);

        pad.plugIn();
        pad.plugIn("B2");
        QCOMPARE(listed(rig).size(), 2);
        rig.admin("DELETE", "/api/plugins/registration/" + pad.id);
        pad.socket.reset();
        rig.restart();
        QCOMPARE(listed(rig).size(), 0);
    }

    void aPluginReachesOnlyItsOwnDevicesAndLeavesRoomForPhones()
    {
        Rig rig;
        const QString key = rig.add(counter());
        Pad pad(rig);
        Pad other(rig, 2, "org.example.other");
        const QString id = pad.plugIn();
        QVERIFY(other.plugIn() != id);
        QCOMPARE(other.interact("ShortPress", {{"widgetId", key}, {"sessionId", pad.session()}}),
                 "DEVICE_SESSION_NOT_FOUND");
        other.ask("close", {{"sessionId", pad.session()}});
        other.ask("unregister", {{"deviceId", id}});
        other.ask("unregister", {{"deviceId", "A1"}});
        pad.tap(key);
        QVERIFY(becomes(rig, "n", 1));

        const auto flood = [](const Pad& plugin) {
            QStringList calls;
            for (int serial = 0; serial < 20; ++serial) {
                calls << plugin.beginAsking("register",
                                            {{"device", plugin.descriptor(QString::number(serial))}});
            }
            QString refusal;
            for (const QString& call : calls)
                refusal = textOfJson(plugin.resultOf(call));
            return refusal;
        };
        VERIFY_CONTAINS(flood(pad), "may have 16 devices");
        QCOMPARE(listed(rig).size(), 17);
        for (const char* name : {"org.example.b", "org.example.c", "org.example.d"})
            flood(Pad(rig, 1, name));
        VERIFY_CONTAINS(flood(other), "together may have 64");
        QCOMPARE(listed(rig).size(), 64);
    }

    void olderVersionsGetNoSessionsOrNoKeyImagesAndARefusalIsLogged()
    {
        Rig rig;
        Pad first(rig, 1, "org.example.first");
        first.ask("register", {{"device", first.descriptor()}});
        QVERIFY(first.served("device-provider/session.open").isEmpty());
        COMPARE_JSON(listed(rig)[0]["online"], true);

        Pad pad(rig);
        pad.layOut(withPictures(3, 2, 72, 72, {{"encoding", "png"}}));
        pad.plugIn();
        QVERIFY(!pad.served("device-provider/session.open").last()["arguments"].contains("keyImages"));
        QVERIFY(pad.keyImages().empty());

        pad.layOut(withPictures(3, 2, 72, 72, {{"encoding", "gif"}}));
        VERIFY_CONTAINS(pad.log(), "rgba, png, jpeg or bmp");
        pad.answer("device-provider/session.open", {{"accepted", false}, {"rejectionReason", "In use"}});
        pad.ask("register", {{"device", pad.descriptor()}});
        VERIFY_CONTAINS(pad.log(), "could not be opened. In use");
        COMPARE_JSON(listed(rig)[1]["online"], false);
    }

    void aSlowDeviceGetsTheNewestSurfaceAndNoMoreOftenThanItAsks()
    {
        Rig rig;
        const QString key = rig.add(counter());
        Pad pad(rig);
        pad.layOut({{"columns", 4}, {"rows", 3}}, {{"maxUpdatesPerSecond", 2}});
        pad.plugIn();
        rig.setVariable("n", 1);
        pad.advance(499ms);
        QCOMPARE(pad.served(surfaces).size(), 1);
        pad.advance(1ms);
        COMPARE_JSON(pad.widget(key)["appearance"]["label"], "1");
        pad.advance(10s);
        QCOMPARE(pad.served(surfaces).size(), 2);

        const auto handler = pad.socket->handlers.take(surfaces);
        for (int value = 2; value <= 9; ++value) {
            rig.setVariable("n", value);
            pad.advance(1s);
        }
        const QList<Json> unanswered = pad.socket->drain();
        QCOMPARE(unanswered.size(), 1);
        pad.handle(surfaces, handler);
        pad.socket->answer(unanswered[0], {});
        COMPARE_JSON(Json::array({pad.widget(key)["appearance"]["label"], pad.surface()["revision"]}),
                     Json::array({"9", 4}));

        // One that fails is made good, though nothing has changed since.
        pad.socket->handlers.remove(surfaces);
        rig.setVariable("n", 10);
        pad.advance(1s);
        const Json failing = pad.socket->drain().value(0);
        pad.handle(surfaces, handler);
        pad.socket->send("capability.result", nullptr,
                         {{"correlationId", failing["id"]}, {"error", {{"code", "TIMEOUT"}}}});
        pad.advance(SessionFeed::retryDelay);
        COMPARE_JSON(pad.widget(key)["appearance"]["label"], "10");
    }

    void aCrowdedPageStillFitsInAMessage()
    {
        const KeyView key{"key", {0, 0, 1, 1}, {{QString(5000, QChar(1)), "anchor"}}};
        for (const int count : {300, 3000}) {
            const Json surface =
                surfaceJson({}, "main", {1, 1}, QList<Target>(count, Target{key.id, key.cells, &key}), {});
            QVERIFY(std::ssize(surface.dump()) < protocol::maxMessageBytes - 1024);
            QVERIFY(surface["widgets"].size() >= 300);
        }
    }

    void keysKeepTheirPlacesWhereTheyFitAndAreAllReachedWhereNot()
    {
        Rig rig;
        const QString wide = rig.add(at(keyRunning({counting("wide")}), 1, 1, 2));
        Pad pad(rig);
        pad.layOut({{"columns", 3}, {"rows", 2}});
        pad.plugIn();
        COMPARE_JSON(placeOf(pad.widget(wide)), Json::array({1, 1, 2}));

        const QString outer = rig.add(at(counter(), 3, 2));
        QVERIFY(pad.comesTo([&] { return !pad.widget(outer).is_null(); }));
        COMPARE_JSON(placeOf(pad.widget(wide)), Json::array({1, 0, 1}));
        COMPARE_JSON(placeOf(pad.widget(outer)), Json::array({2, 0, 1}));

        pad.layOut({{"columns", 2}, {"rows", 1}});
        QVERIFY(comesToShow(pad, Screenful::moreId, "More 1/3"));
        QVERIFY(pad.widget(Screenful::moreId)["appearance"].contains("iconId"));
        QCOMPARE(pad.touch("Press", outer), "DEVICE_WIDGET_NOT_ON_SURFACE");
        pad.tap(Screenful::moreId);
        pad.tap(Screenful::moreId);
        QVERIFY(comesToShow(pad, Screenful::moreId, "More 3/3"));
        pad.tap(outer);
        QVERIFY(becomes(rig, "n", 1));
        pad.tap(Screenful::moreId);
        QVERIFY(comesToShow(pad, Screenful::moreId, "More 1/3"));

        pad.layOut({{"columns", 2},
                    {"rows", 1},
                    {"isConfigurable", true},
                    {"minColumns", 0},
                    {"maxColumns", 8},
                    {"maxRows", 8}});
        QVERIFY(pad.comesTo([&] { return pad.surface()["layout"]["columns"] == 4; }));
        COMPARE_JSON(placeOf(pad.widget(outer)), Json::array({3, 2, 1}));
    }

    void aPressRunsOnceHoweverTheDeviceTellsIt()
    {
        Rig rig;
        const QString key = rig.add(keyWith(
            {onGesture("SHORT_PRESS", {counting("short")}), onGesture("LONG_PRESS", {counting("long")})}));
        Pad pad(rig);
        pad.plugIn();
        const auto after = [&](const QList<const char*>& kinds) {
            for (const char* kind : kinds)
                kind ? void(pad.touch(kind, key)) : pad.advance(GestureRecogniser::longPress);
            pad.advance(1s);
            return Json::array({rig.variable("short"), rig.variable("long")});
        };
        COMPARE_JSON(after({"Press", "Release"}), Json::array({1, nullptr}));
        COMPARE_JSON(after({"Press", nullptr, "Release"}), Json::array({1, 1}));
        COMPARE_JSON(after({"ShortPress", "ShortPress", "LongPress"}), Json::array({3, 2}));
        COMPARE_JSON(after({"Press", "Release", "ShortPress"}), Json::array({4, 2}));
        COMPARE_JSON(after({"Press", "ShortPress", "Release"}), Json::array({5, 2}));
        COMPARE_JSON(after({"Press", nullptr, "LongPress", "Release"}), Json::array({5, 3}));
        QCOMPARE(pad.interact("ShortPress", {{"controlIndex", 1}}), "");
        QVERIFY(becomes(rig, "short", 6));
        QCOMPARE(pad.interact("ShortPress", {{"controlIndex", 2}}), "DEVICE_WIDGET_NOT_ON_SURFACE");
        QCOMPARE(pad.touch("TouchMove", key), "unsupported");
    }

    void aReleaseIsLostNeitherToAFloodNorToATurnedPage()
    {
        Rig rig;
        const QString hold = rig.add(keyThatHolds());
        const QString next = rig.add(keyRunning({doing("deck.next_page")}));
        rig.agent.write("add_page", {{"name", "Second"}});
        Pad pad(rig);
        pad.plugIn();
        pad.touch("Press", hold);
        pad.tap(next);
        QVERIFY(pad.comesTo([&] { return pad.widget(hold).is_null(); }));
        QCOMPARE(pad.touch("Press", next), "DEVICE_WIDGET_NOT_ON_SURFACE");
        int calls = 0;
        while (pad.touch("TouchMove", hold) != "RATE_LIMITED")
            QVERIFY(++calls <= 500);
        COMPARE_JSON(rig.variable("held"), true);
        QCOMPARE(pad.touch("Release", hold), "");
        QVERIFY(becomes(rig, "held", false));
    }

    void afterAPageTurnANumberRunsNothingUnseenAndAReleaseMayNameTheNewKey()
    {
        Rig rig;
        const QString hold = rig.add(keyThatHolds());
        const QString next = rig.add(keyRunning({doing("deck.next_page")}));
        const Json second = rig.agent.write("add_page", {{"name", "Second"}}).value["pageId"];
        const auto other = rig.agent.write("upsert_widget", {{"pageId", second}, {"widget", counter()}})
                               .value["widgetId"]
                               .get<QString>();
        Pad pad(rig);
        pad.plugIn();
        COMPARE_JSON(pad.surface()["layout"]["widgetBorderRadius"], 0);
        COMPARE_JSON(pad.widget(hold)["appearance"]["hasProviderIcon"], false);
        pad.touch("Press", hold);
        pad.tap(next);
        QVERIFY(pad.comesTo([&] { return !pad.widget(other).is_null(); }));
        COMPARE_JSON(rig.variable("held"), true);
        pad.touch("Release", other);
        QVERIFY(becomes(rig, "held", false));

        const auto pressFirstOf = [&](const Json& revision) {
            return pad.interact("ShortPress", {{"controlIndex", 0}, {"surfaceRevision", revision}});
        };
        QCOMPARE(pressFirstOf(1), "DEVICE_WIDGET_NOT_ON_SURFACE");
        QCOMPARE(pressFirstOf(pad.surface()["revision"]), "");
        QVERIFY(becomes(rig, "n", 1));
    }

    void aNewDescriptionTakesADeviceOffline()
    {
        Rig rig;
        Pad pad(rig);
        pad.plugIn();
        pad.answer("device-provider/describe",
                   {{"devices", Json::array({merged(pad.descriptor(), {{"presence", "Offline"}})})}});
        pad.socket->send("state.update", {{"kind", "device-provider"}});
        QVERIFY(pad.comesTo([&] { return listed(rig)[0]["online"] == false; }));
    }

    void dialsAndKeysMoveSliders()
    {
        Rig rig;
        const QString plain = rig.add(at(levelSlider(), 0, 1));
        const QString wide =
            rig.add(at(levelSlider({onGesture("SHORT_PRESS", {counting("muted")})}), 0, 2, 3));
        Pad pad(rig, 3);
        pad.layOut(withPictures(4, 3, 8, 8, {{"encoding", "png"}}));
        pad.plugIn();
        const auto reaches = [&](int level) {
            return pad.comesTo([&] { return rig.variable("level") == level; });
        };
        for (const int detents : {3, 3, -1})
            pad.interact("EncoderTurn", {{"controlIndex", 0}, {"value", detents}});
        QVERIFY(reaches(10));
        QVERIFY(comesToShow(pad, plain, "Slider\n10"));
        pad.interact("Analog", {{"widgetId", plain}, {"value", 0.95}});
        QVERIFY(reaches(95));
        pad.tap(plain);
        QVERIFY(reaches(100));
        pad.tap(plain);
        QVERIFY(reaches(0));

        COMPARE_JSON(placeOf(pad.widget(wide + "::raise")), Json::array({2, 2, 1}));
        for (const char* end : {"::raise", "::raise", "::raise", "::lower"})
            pad.tap(wide + end);
        QVERIFY(reaches(20));
        pad.tap(wide);
        pad.interact("EncoderPress", {{"controlIndex", 1}});
        pad.interact("EncoderRelease", {{"controlIndex", 1}});
        QVERIFY(becomes(rig, "muted", 2));
        QCOMPARE(pad.interact("EncoderTurn", {{"controlIndex", 2}, {"value", 1}}),
                 "DEVICE_WIDGET_NOT_ON_SURFACE");
        QCOMPARE(pad.interact("EncoderTurn", {{"widgetId", "welcome"}, {"value", 1}}), "unsupported");
    }

    void aPageOfIconsIsFetchedAtOnceAndAKnownOneIsNotSentAgain()
    {
        Rig rig;
        const QString key = rig.add(
            merged(launchKey("/no/such/program"), {{"props", {{"icon", "stop"}, {"fgColor", "#ff0000"}}}}));
        Pad pad(rig);
        pad.plugIn();
        QVERIFY(!textOfJson(pad.surface()).contains("program"));
        const Json request{{"sessionId", pad.session()}, {"iconId", pad.widget(key)["appearance"]["iconId"]}};
        QStringList calls;
        for (int size = 32; size < 96; ++size)
            calls << pad.beginAsking("icon", merged(request, {{"size", size}}));
        Json last;
        for (int size = 32; const QString& call : calls) {
            last = pad.resultOf(call)["payload"]["data"];
            const QImage icon = QImage::fromData(pad.bytesOf(last), "PNG");
            QCOMPARE(icon.size(), QSize(size, size));
            QCOMPARE(icon.pixelColor(size / 2, size / 2), QColor(Qt::red));
            QCOMPARE(icon.pixelColor(0, 0).alpha(), 0);
            ++size;
        }
        COMPARE_JSON(
            pad.ask("icon", merged(request, {{"size", 95}, {"knownETag", last["eTag"]}}))["payload"]["data"],
            {{"contentType", "image/png"},
             {"eTag", last["contentHash"]},
             {"byteLength", last["byteLength"]},
             {"notModified", true}});
        Json own = pad.ask("widget-icon", {{"sessionId", pad.session()}, {"widgetId", key}});
        QCOMPARE(QImage::fromData(pad.bytesOf(own["payload"]["data"])).width(), 512);
        COMPARE_JSON(pad.ask("icon", merged(request, {{"iconId", "../secret"}}))["payload"], Json::object());
    }

    void keyImagesAreTheOneRenderersCutMirroredAndTurned()
    {
        Rig rig;
        const QString wide = rig.add(at(keyRunning({counting("n")}, "Wide and long"), 0, 1, 2));
        rig.show();
        Pad pad(rig, 3);
        const Json format{{"encoding", "bmp"}, {"rotation", 90}, {"mirrorHorizontal", true}};
        pad.layOut(withPictures(3, 2, 60, 80, format));
        pad.plugIn();
        COMPARE_JSON(pad.served("device-provider/session.open").last()["arguments"]["keyImages"], format);
        QVERIFY(pad.comesTo([&] { return pad.keyImages().size() == 6; }));
        const auto pictureAt = [&](int column, int row) {
            return QImage::fromData(pad.bytesOf(pad.keyImages().at({column, row})), "BMP");
        };
        const QImage whole = onBlack(renderKey(rig.shown(wide).face, {160, 60}));
        const QImage right = pictureAt(1, 1);
        QCOMPARE(right.size(), QSize(60, 80));
        for (int pixel = 0; pixel < 60 * 80; ++pixel)
            QCOMPARE(right.pixel(pixel % 60, pixel / 60), whole.pixel(159 - pixel / 60, 59 - pixel % 60));
        QCOMPARE(pictureAt(2, 1).pixelColor(30, 40), QColor(Qt::black));

        const auto fetched = [&](int column) {
            return pad.ask("key-image",
                           {{"sessionId", pad.session()}, {"row", 1}, {"column", column}})["payload"];
        };
        COMPARE_JSON(fetched(1)["data"], pad.keyImages().at({1, 1}));
        COMPARE_JSON(fetched(3), Json::object());

        pad.layOut(withPictures(3, 2, 72, 72, {{"encoding", "jpeg"}}));
        QVERIFY(pad.comesTo([&] { return pad.keyImages().size() == 6; }));
        QCOMPARE(QImage::fromData(pad.bytesOf(pad.keyImages().at({0, 1})), "JPEG").size(), QSize(72, 72));
    }

    void onlyAChangedKeyIsSentAndItIsDrawnOnceForAllDevices()
    {
        Rig rig;
        const QString key = rig.add(at(counter(), 2, 1, 2));
        std::array pads{std::make_unique<Pad>(rig, 3), std::make_unique<Pad>(rig, 3, "org.example.other")};
        for (const auto& pad : pads) {
            // Together these are several messages' worth.
            pad->layOut(withPictures(5, 3, 120, 120, {{"encoding", "rgba"}}));
            pad->plugIn();
            QVERIFY(pad->comesTo([&] { return pad->keyImages().size() == 15; }));
        }
        const auto drawn = [&] {
            return rig.onHost([](Host& host) { return host.devices().pictures().drawnCount(); });
        };
        const qint64 before = drawn();
        pads[0]->tap(key);
        for (const auto& pad : pads) {
            QVERIFY(pad->comesTo([&] { return pad->keyImages().at({2, 1})["revision"] == 2; }));
            QCOMPARE(pad->served("device-provider/session.key-images").last()["arguments"]["images"].size(),
                     2);
        }
        QCOMPARE(drawn() - before, 1);

        // Its new label is drawn on what was kept of the key, and nothing is left of the old one.
        rig.show();
        const QImage expected = onBlack(renderKey(rig.shown(key).face, {240, 120}))
                                    .copy(0, 0, 120, 120)
                                    .convertToFormat(QImage::Format_RGBA8888);
        QCOMPARE(pads[0]->bytesOf(pads[0]->keyImages().at({2, 1})),
                 QByteArrayView(expected.constBits(), expected.sizeInBytes()).toByteArray());
    }

    void theLargestGridComesInInstalmentsAndALargerOneGetsNoPictures()
    {
        Rig rig;
        Pad pad(rig, 3);
        const Json png{{"encoding", "png"}};
        pad.layOut(withPictures(1, 1, 1025, 8, png));
        VERIFY_CONTAINS(pad.log(), "larger than 1024");
        pad.layOut(withPictures(4, 2, 1000, 1001, png));
        VERIFY_CONTAINS(pad.log(), "8000000 pixels");

        pad.layOut(withPictures(4, 2, 1000, 1000, png));
        pad.plugIn();
        QCOMPARE(pad.keyImages().size(), 1);
        QVERIFY(pad.comesTo([&] { return pad.keyImages().size() == 8; }));
    }

    void aKeyImageTooLargeForAMessageComesAsATransfer()
    {
        Rig rig;
        rig.show();
        Pad pad(rig, 3);
        pad.layOut(withPictures(1, 1, 300, 300, {{"encoding", "rgba"}}));
        pad.plugIn();
        QVERIFY(pad.comesTo([&] { return pad.keyImages().size() == 1; }));
        const QByteArray pixels = pad.bytesOf(pad.keyImages().at({0, 0}));
        QCOMPARE(pixels.size(), 300 * 300 * 4);
        QCOMPARE(
            QImage(reinterpret_cast<const uchar*>(pixels.constData()), 300, 300, QImage::Format_RGBA8888),
            onBlack(renderKey(rig.shown("welcome").face, {300, 300}))
                .convertToFormat(QImage::Format_RGBA8888));
    }
};

QD_SUITE(PluginDevicesTest);

} // namespace qd::test

#include "PluginDevicesTest.moc"
