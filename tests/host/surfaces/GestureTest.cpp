#include "tests/runner/Suite.h"

namespace qd::test {

class GestureTest : public QObject {
    Q_OBJECT

    static Json noting(const QString& word)
    {
        return setting("vars.log", "{{vars.log | default('')}}" + word + ' ');
    }

    /// A finger on the key "key", which notes each of these gestures.
    struct Finger : Rig {
        explicit Finger(const QList<const char*>& gestures)
        {
            QList<Json> flows;
            for (const char* gesture : gestures)
                flows << onGesture(gesture, {noting(gesture)});
            add(merged(keyWith(flows), {{"id", "key"}}));
            show();
        }

        void down()
        {
            onHost([](Host& host) { host.windowSurface().down("key"); });
        }
        void up()
        {
            onHost([](Host& host) { host.windowSurface().up("key"); });
        }
        void slide(double value)
        {
            onHost([&](Host& host) { host.windowSurface().slide("key", value); });
        }
        void touch(Duration length)
        {
            down();
            advance(length);
            up();
        }

        /// Since it was last asked.
        QString heard() const
        {
            const Json log = variable("log");
            setVariable("log", "");
            return log.is_null() ? QString() : log.get<QString>().trimmed();
        }
    };

private slots:
    void aPlainKeyFiresOnceOnTheWayDown()
    {
        Finger finger({"SHORT_PRESS"});
        finger.down();
        QCOMPARE(finger.heard(), "SHORT_PRESS");
        finger.touch(1min);
        finger.up();
        QCOMPARE(finger.heard(), "");
    }

    void aLongPressFiresAtHalfASecondAndATapThenOnRelease()
    {
        Finger finger({"SHORT_PRESS", "LONG_PRESS"});
        finger.down();
        finger.advance(499ms);
        QCOMPARE(finger.heard(), "");
        finger.up();
        QCOMPARE(finger.heard(), "SHORT_PRESS");
        finger.down();
        finger.advance(500ms);
        QCOMPARE(finger.heard(), "LONG_PRESS");
        finger.advance(1min);
        finger.up();
        QCOMPARE(finger.heard(), "");
    }

    void aDoubleTapIsTwoReleasesWithin280Milliseconds()
    {
        Finger finger({"SHORT_PRESS", "DOUBLE_TAP"});
        finger.touch(50ms);
        finger.touch(279ms);
        finger.advance(1s);
        QCOMPARE(finger.heard(), "DOUBLE_TAP");
        finger.touch(50ms);
        finger.touch(280ms);
        QCOMPARE(finger.heard(), "SHORT_PRESS");
        finger.advance(280ms);
        QCOMPARE(finger.heard(), "SHORT_PRESS");
    }

    void aKeyWithAHoldReportsOnlyHolds()
    {
        Finger finger({"SHORT_PRESS", "LONG_PRESS", "HOLD_START", "HOLD_END"});
        finger.down();
        finger.advance(1min);
        QCOMPARE(finger.heard(), "HOLD_START");
        finger.up();
        QCOMPARE(finger.heard(), "HOLD_END");
        QCOMPARE(finger.press("key").status, 200);
        QCOMPARE(finger.heard(), "HOLD_START HOLD_END");
        finger.beginPress("key", {{"gesture", "GESTURE_LONG_PRESS"}})->response();
        QCOMPARE(finger.heard(), "LONG_PRESS");
    }

    void aHoldEndsWhenItsSurfaceGoesOrEvenItsKey()
    {
        Finger finger({"HOLD_END"});
        finger.down();
        finger.onHost([](Host& host) { host.windowSurface().setShown(false); });
        finger.up();
        QCOMPARE(finger.heard(), "HOLD_END");
        finger.down();
        finger.agent.write("remove_widget", {{"widgetId", "key"}});
        finger.up();
        QCOMPARE(finger.heard(), "HOLD_END");
    }

    void aHoldEndsWhenQuarterdeckQuits()
    {
        Finger finger({"HOLD_END"});
        finger.down();
        finger.restart();
        QCOMPARE(finger.heard(), "HOLD_END");
    }

    void quittingWaitsForThePluginThatEndsAHold()
    {
        Finger finger({});
        ScriptedPlugin plugin(finger);
        plugin.enrolAndConnect();
        finger.add(merged(keyWith({onGesture("HOLD_END", {actionBlock(plugin.id, "ring"), noting("mute")})}),
                          {{"id", "key"}}));
        finger.down();
        const auto isWoundDown = std::make_shared<std::atomic_bool>();
        finger.onHost([&](Host& host) { host.windDown([isWoundDown] { *isWoundDown = true; }); });
        const Json call = plugin.socket->next();
        QVERIFY(!*isWoundDown);
        plugin.socket->answer(call, Json::object());
        QVERIFY(waitUntil([&] { return isWoundDown->load(); }));
        QCOMPARE(finger.heard(), "mute");
    }

    void theEndOfARemovedKeysHoldStopsAtItsFirstWait()
    {
        Finger finger({});
        finger.add(merged(keyWith({onGesture("HOLD_END", {noting("mute"), waiting(10), noting("late")})}),
                          {{"id", "key"}}));
        finger.down();
        finger.agent.write("remove_widget", {{"widgetId", "key"}});
        finger.up();
        finger.advance(1s);
        QCOMPARE(finger.heard(), "mute");
    }

    void aQuickTapStillGetsAllOfABriefStartBeforeItsEnd()
    {
        Finger finger({});
        finger.add(merged(keyWith({onGesture("HOLD_START", {waiting(1000), noting("talk")}),
                                   onGesture("HOLD_END", {noting("mute")})}),
                          {{"id", "key"}}));
        finger.touch(10ms);
        finger.advance(1s);
        QCOMPARE(finger.heard(), "talk mute");
    }

    void theEndOfAHoldWaitsForTheActionsOfALongStartAndCutsItOffAtAWait()
    {
        Finger finger({});
        ScriptedPlugin plugin(finger);
        plugin.enrolAndConnect();
        finger.add(merged(keyWith({onGesture("HOLD_START", {actionBlock(plugin.id, "ring"), noting("talk"),
                                                            waiting(1001), noting("late")}),
                                   onGesture("HOLD_END", {noting("mute")})}),
                          {{"id", "key"}}));
        finger.touch(10ms);
        QCOMPARE(finger.heard(), "");
        plugin.socket->answer(plugin.socket->next(), Json::object());
        finger.advance(2s);
        QCOMPARE(finger.heard(), "talk mute");
    }

    void aSliderIsThrottledAndItsLastValueAlwaysRuns()
    {
        Finger finger({});
        finger.add(merged(sliderWith({{"min", -10}, {"max", 10}, {"step", 0.1}, {"throttleMs", 100}},
                                     {onSlide({noting("{{input.value}}")})}),
                          {{"id", "key"}}));
        for (const double value : {-99.0, 1.0, 2.0, 0.31})
            finger.slide(value);
        finger.advance(99ms);
        QCOMPARE(finger.heard(), "-10");
        finger.advance(1ms);
        QCOMPARE(finger.heard(), "0.3");
        QCOMPARE(finger.shown("key").face.slider->value, 0.3);
        finger.advance(1s);
        QCOMPARE(finger.beginPress("key", {{"value", 5}})->response().status, 200);
        QCOMPARE(finger.heard(), "5");
        QCOMPARE(finger.beginPress("welcome", {{"value", 5}})->response().status, 400);
    }

    void aSlowActionGetsASlidersValuesOneAtATime()
    {
        Finger finger({});
        ScriptedPlugin plugin(finger);
        plugin.enrolAndConnect();
        finger.add(merged(
            sliderWith({}, {onSlide({actionBlock(plugin.id, "set-scene", {{"fade", fromInput("value")}})})}),
            {{"id", "key"}}));
        finger.slide(1);
        const Json first = plugin.socket->next();
        finger.slide(2);
        finger.slide(3);
        finger.advance(1s);
        QVERIFY(plugin.socket->drain().isEmpty());
        plugin.socket->answer(first, Json::object());
        COMPARE_JSON(plugin.socket->next()["payload"]["arguments"]["parameters"]["fade"], 3);
    }

    void onASliderATapIsAPressAndADragIsNot()
    {
        Finger finger({});
        finger.add(merged(sliderWith({}, {onGesture("SHORT_PRESS", {noting("tap")})}), {{"id", "key"}}));
        finger.down();
        finger.slide(5);
        finger.up();
        QCOMPARE(finger.heard(), "");
        finger.touch(10ms);
        QCOMPARE(finger.heard(), "tap");
    }
};

QD_SUITE(GestureTest);

} // namespace qd::test

#include "GestureTest.moc"
