#include "host/plugins/capabilities/RemoteDevices.h"
#include "host/plugins/devices/SurfaceJson.h"
#include "tests/host/plugins/capabilities/PadParts.h"
#include "tests/runner/Suite.h"

namespace qd::test::pads {

class PluginDevicePicturesTest : public QObject {
    Q_OBJECT

    static QImage onBlack(const QImage& picture)
    {
        QImage opaque = picture; // Premultiplied colours are those that it has on black.
        opaque.reinterpretAsFormat(QImage::Format_ARGB32);
        return opaque.convertToFormat(QImage::Format_RGB32);
    }

private slots:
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
        const QString key = rig.add(at(keyThatCounts(), 2, 1, 2));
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

QD_SUITE(PluginDevicePicturesTest);

} // namespace qd::test::pads

#include "PluginDevicePicturesTest.moc"
