#include "host/plugins/capabilities/RemoteDevices.h"
#include "host/plugins/devices/SurfaceJson.h"
#include "host/plugins/protocol/Limits.h"
#include "tests/host/plugins/capabilities/PadParts.h"
#include "tests/runner/Suite.h"

namespace qd::test::pads {

class PluginDevicesTest : public QObject {
    Q_OBJECT

    static inline const QString surfaces = "device-provider/session.surface";

    static Json listed(const Rig& rig) { return rig.admin("GET", "/api/devices").json()["devices"]; }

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
            QVERIFY(rig.becomes("held", true));
            leave();
            QVERIFY(rig.becomes("held", false));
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
        QVERIFY(rig.becomes("held", true));
        rig.admin("DELETE", "/api/devices/" + id.toUtf8());
        QVERIFY(rig.becomes("held", false));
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
        const QString key = rig.add(keyThatCounts());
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
        QVERIFY(rig.becomes("n", 1));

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
        const QString key = rig.add(keyThatCounts());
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

        const QString outer = rig.add(at(keyThatCounts(), 3, 2));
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
        QVERIFY(rig.becomes("n", 1));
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
};

QD_SUITE(PluginDevicesTest);

} // namespace qd::test::pads

#include "PluginDevicesTest.moc"
