#include "host/plugins/capabilities/RemoteDevices.h"
#include "host/plugins/devices/SurfaceJson.h"
#include "tests/host/plugins/capabilities/PadParts.h"
#include "tests/runner/Suite.h"

namespace qd::test::pads {

class PluginDeviceControlsTest : public QObject {
    Q_OBJECT

    static Json levelSlider(const QList<Json>& otherFlows = {})
    {
        return sliderWith({{"step", 1}},
                          QList{onSlide({setting("vars.level", fromInput("value"))})} + otherFlows);
    }

private slots:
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
        QVERIFY(rig.becomes("short", 6));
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
        QVERIFY(rig.becomes("held", false));
    }

    void afterAPageTurnANumberRunsNothingUnseenAndAReleaseMayNameTheNewKey()
    {
        Rig rig;
        const QString hold = rig.add(keyThatHolds());
        const QString next = rig.add(keyRunning({doing("deck.next_page")}));
        const Json second = rig.agent.write("add_page", {{"name", "Second"}}).value["pageId"];
        const auto other = rig.agent.write("upsert_widget", {{"pageId", second}, {"widget", keyThatCounts()}})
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
        QVERIFY(rig.becomes("held", false));

        const auto pressFirstOf = [&](const Json& revision) {
            return pad.interact("ShortPress", {{"controlIndex", 0}, {"surfaceRevision", revision}});
        };
        QCOMPARE(pressFirstOf(1), "DEVICE_WIDGET_NOT_ON_SURFACE");
        QCOMPARE(pressFirstOf(pad.surface()["revision"]), "");
        QVERIFY(rig.becomes("n", 1));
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
        QVERIFY(rig.becomes("muted", 2));
        QCOMPARE(pad.interact("EncoderTurn", {{"controlIndex", 2}, {"value", 1}}),
                 "DEVICE_WIDGET_NOT_ON_SURFACE");
        QCOMPARE(pad.interact("EncoderTurn", {{"widgetId", "welcome"}, {"value", 1}}), "unsupported");
    }
};

QD_SUITE(PluginDeviceControlsTest);

} // namespace qd::test::pads

#include "PluginDeviceControlsTest.moc"
