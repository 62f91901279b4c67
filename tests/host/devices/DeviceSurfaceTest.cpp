#include "host/devices/PackedPicture.h"
#include "tests/runner/Suite.h"
#include "tests/support/Pad.h"
#include "tests/support/Phone.h"

#include <QRandomGenerator>
#include <QtEndian>

namespace qd::test {

class DeviceSurfaceTest : public QObject {
    Q_OBJECT

    static constexpr QSize screen{800, 600};

    /// With frames passing meanwhile.
    static bool comesToShow(Rig& rig, Phone& phone, const QString& id, const QString& label)
    {
        return waitUntil([&] {
            phone.sync();
            rig.advance(Surface::frame);
            return phone.keys.value(id).json.contains("label") && phone.keys[id].json["label"] == label;
        });
    }

    static QImage unpack(QByteArrayView packed, QSize size)
    {
        QByteArray pixels;
        for (qsizetype place = 1; place < packed.size();) {
            const auto count = qFromLittleEndian<quint16>(packed.data() + place);
            const qsizetype bytes = count >= 0x8000 ? 4 : count * 4;
            pixels +=
                packed.sliced(place + 2, bytes).toByteArray().repeated(count >= 0x8000 ? count - 0x8000 : 1);
            place += 2 + bytes;
        }
        require(pixels.size() == size.width() * size.height() * 4, "unpack a picture");
        return QImage(reinterpret_cast<const uchar*>(pixels.constData()), size.width(), size.height(),
                      QImage::Format_RGBA8888)
            .copy();
    }

    static QRect areaOf(const Phone& phone, const QString& id)
    {
        const auto area = phone.keys[id].json["area"].get<std::array<int, 4>>();
        return {area[0], area[1], area[2], area[3]};
    }

private slots:
    void aDeviceGetsTheOneRenderersPictureAndNothingOfTheSteps()
    {
        Rig rig;
        const QString id = rig.add(
            merged(launchKey("/no/such/program"), {{"props", {{"icon", "anchor"}, {"label", "Ahoy"}}}}));
        Phone phone(rig, screen);
        rig.show();
        const QSize size = areaOf(phone, id).size();
        QCOMPARE(unpack(phone.keys[id].picture, size).convertToFormat(QImage::Format_ARGB32_Premultiplied),
                 renderKey(rig.shown(id).face, size));
        QVERIFY(phone.keys[id].picture.size() < size.width() * size.height() * 4 / 5);

        phone.tap(id);
        QVERIFY(waitUntil([&] {
            rig.advance(Surface::frame);
            return phone.keys[id].json["state"] == "failed";
        }));
        QVERIFY(!textOfJson(phone.keys[id].json).contains("program"));
    }

    void longRunsAreSplitAndAPhotographIsAPng()
    {
        QImage image(400, 300, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::red);
        QCOMPARE(unpack(packPicture(image), image.size()).convertToFormat(image.format()), image);
        QRandomGenerator noise(1);
        for (int pixel = 0; pixel < 400 * 300; ++pixel)
            image.setPixel(pixel % 400, pixel / 400, noise.generate() | 0xFF000000U);
        QCOMPARE(QImage::fromData(packPicture(image), "PNG").convertToFormat(image.format()), image);
    }

    void aPictureIsDrawnOnceForAllDevicesOfOneSize()
    {
        Rig rig;
        const QString id = rig.add(keyThatCounts());
        std::array phones{std::make_unique<Phone>(rig, screen), std::make_unique<Phone>(rig, screen),
                          std::make_unique<Phone>(rig, screen), std::make_unique<Phone>(rig, screen * 2)};
        const auto drawn = [&] {
            return rig.onHost([](Host& host) { return host.devices().pictures().drawnCount(); });
        };
        const qint64 before = drawn();
        phones[0]->tap(id);
        for (const auto& phone : phones)
            QVERIFY(comesToShow(rig, *phone, id, "1"));
        QCOMPARE(drawn() - before, 2);
    }

    void eachSurfaceHasItsOwnPage()
    {
        Rig rig;
        const QString next = rig.add(keyRunning({doing("deck.next_page")}));
        const QString count = rig.add(keyThatCounts());
        const QString second =
            rig.agent.write("add_page", {{"name", "Second"}}).value["pageId"].get<QString>();
        Phone phone(rig, screen);
        Phone other(rig, screen);
        const auto windowsPage = [&] { return rig.admin("GET", "/api/status").text("pageId"); };
        phone.tap(next);
        QVERIFY(phone.isOnPage(second));
        QCOMPARE(windowsPage(), "home");

        // A touch that was on its way is not for this page.
        phone.tap(count);
        phone.sync();
        COMPARE_JSON(rig.variable("n"), nullptr);

        rig.press(next);
        QCOMPARE(windowsPage(), second);
        other.sync();
        QVERIFY(other.isOnPage("home"));
        rig.agent.write("remove_page", {{"pageId", second}});
        rig.advance(Surface::frame);
        QVERIFY(phone.isOnPage("home"));
    }

    void theHostRecognisesTheGestures()
    {
        Rig rig;
        const QString id = rig.add(keyWith(
            {onGesture("SHORT_PRESS", {counting("short")}), onGesture("LONG_PRESS", {counting("long")})}));
        Phone phone(rig, screen);
        phone.tap(id);
        QVERIFY(rig.becomes("short", 1));
        phone.touch("down", id);
        phone.touch("cancel", id);
        phone.touch("down", id);
        phone.sync();
        rig.advance(GestureRecogniser::longPress);
        phone.touch("up", id);
        phone.sync();
        COMPARE_JSON(Json::array({rig.variable("short"), rig.variable("long")}), Json::array({1, 1}));
    }

    void aWideGridIsTurnedOnATallScreenWithItsSliders()
    {
        Rig rig;
        const QString id =
            rig.add(merged(sliderWith({{"step", 1}}, {onSlide({setting("vars.level", fromInput("value"))})}),
                           {{"col", 0}, {"row", 2}, {"w", 4}, {"h", 1}}));
        Phone phone(rig, screen);
        const auto slidesTo = [&](int value) {
            phone.send({{"type", "slide"}, {"key", id}, {"x", 0.5}, {"y", 0}});
            phone.touch("up", id);
            phone.sync();
            rig.advance(100ms);
            return rig.becomes("level", value);
        };
        QVERIFY(slidesTo(50));
        phone.send({{"type", "size"}, {"width", 600}, {"height", 1000}});
        QVERIFY(waitUntil([&] { return phone.page["width"] == 600; }));
        QVERIFY(QRect(400, 0, 200, 1000).contains(areaOf(phone, id)) && areaOf(phone, id).height() > 900);
        QVERIFY(slidesTo(100));
    }

    void aSlowDeviceGetsTheNewestPictureAndNoBacklog()
    {
        Rig rig;
        const QString id = rig.add(keyThatCounts());
        Phone slow(rig, screen);
        Phone quick(rig, screen);
        slow.acknowledges = false;
        const int before = slow.updates;
        for (int value = 1; value <= 30; ++value) {
            rig.setVariable("n", value);
            QVERIFY(comesToShow(rig, quick, id, QString::number(value)));
            slow.sync();
        }
        QCOMPARE(slow.updates - before, 1);
        slow.send({{"type", "drawn"}});
        QVERIFY(slow.shows(id, "30"));
        QCOMPARE(slow.updates - before, 2);
    }

    void aKeyStaysHeldUntilItsConnectionDropsOrFallsSilent()
    {
        Rig rig;
        const QString id = rig.add(keyThatHolds());
        Phone phone(rig, screen);
        phone.touch("down", id);
        for (int second = 0; second < 20; ++second) {
            phone.sync();
            rig.advance(1s);
        }
        QVERIFY(rig.becomes("held", true));
        rig.advance(BrowserSession::longestSilence);
        QVERIFY(rig.becomes("held", false) && phone.isHungUp());

        const auto hold = [&] {
            const bool isConnected = phone.connect(screen);
            phone.touch("down", id);
            return isConnected && rig.becomes("held", true);
        };
        QVERIFY(hold());
        phone.socket.abort();
        QVERIFY(rig.becomes("held", false));
        for (const QString& nonsense :
             {QString("{"), QString("{\"type\": \"size\", \"width\": 99999, \"height\": 1}"),
              QString(5000, ' ')}) {
            QVERIFY(hold());
            phone.socket.sendTextMessage(nonsense);
            QVERIFY(rig.becomes("held", false) && phone.isHungUp());
        }
        QVERIFY(hold());
        rig.restart();
        COMPARE_JSON(rig.variable("held"), false);
    }

    void aKeyHeldOnTwoDevicesHasOneHoldUntilBothLetGo()
    {
        Rig rig;
        const QString id = rig.add(keyWith(
            {onGesture("HOLD_START", {counting("starts")}), onGesture("HOLD_END", {counting("ends")})}));
        const QString mark = rig.add(keyThatCounts());
        Phone one(rig, screen);
        Phone other(rig, screen);
        int marks = 0;
        const auto after = [&](Phone& phone, const char* touch) {
            phone.touch(touch, id);
            phone.tap(mark);
            rig.becomes("n", ++marks);
            return Json::array({rig.variable("starts"), rig.variable("ends")});
        };
        COMPARE_JSON(after(one, "down"), Json::array({1, nullptr}));
        COMPARE_JSON(after(other, "down"), Json::array({1, nullptr}));
        COMPARE_JSON(after(one, "up"), Json::array({1, nullptr}));
        COMPARE_JSON(after(other, "up"), Json::array({1, 1}));
    }

    void requestsCanTakeASocketsPlaceAndASecondLineTheFirsts()
    {
        Rig rig;
        const QString id = rig.add(keyThatCounts());
        Phone phone(rig, screen);
        const QByteArray line =
            "/device/lines/" + phone.request("POST", "/device/lines").text("id").toLatin1();
        QVERIFY(phone.isHungUp());
        QCOMPARE(int{phone.socket.closeCode()}, SocketLine::closeCodes[1]);

        const auto post = [&](const QList<Json>& messages) {
            QStringList lines;
            std::ranges::transform(messages, std::back_inserter(lines), textOfJson);
            return phone.request("POST", line, lines.join('\n').toUtf8()).status;
        };
        QCOMPARE(post({Json{{"type", "size"}, {"width", 400}, {"height", 300}}}), 204);
        phone.take(phone.request("GET", line).body);
        COMPARE_JSON(phone.page["width"], 400);
        QCOMPARE(post({Json{{"type", "drawn"}}, Json{{"type", "down"}, {"key", id}},
                       Json{{"type", "up"}, {"key", id}}}),
                 204);
        QVERIFY(rig.becomes("n", 1));
        rig.advance(Surface::frame);
        phone.take(phone.request("GET", line).body);
        QVERIFY(phone.shows(id, "1"));

        QVERIFY(phone.connect(screen));
        phone.sync();
        QCOMPARE(phone.request("GET", line).status, 409);
    }
};

QD_SUITE(DeviceSurfaceTest);

} // namespace qd::test

#include "DeviceSurfaceTest.moc"
