#include "host/storage/Pictures.h"
#include "tests/runner/Suite.h"

namespace qd::test {

class PicturesTest : public QObject {
    Q_OBJECT

    static QByteArray svgShowing(const QByteArray& address, const QByteArray& attribute = "xlink:href")
    {
        return "<svg width='8' height='8'><image width='8' height='8' " + attribute + "='" + address +
               "'/></svg>";
    }

private slots:
    void aPluginsSvgMayEmbedPicturesButOpensNoFile()
    {
        const QTemporaryDir folder;
        const Pictures pictures(folder.filePath("pictures"));
        QImage red(8, 8, QImage::Format_RGB32);
        red.fill(Qt::red);
        const auto embedded = pictures.borrow(svgShowing("data:image/png;base64," + toPng(red).toBase64()));
        QVERIFY(embedded);
        QCOMPARE(QImage(pictures.pathOf(**embedded)).pixelColor(20, 20), Qt::red);

        const QByteArray file = writeFile(folder.filePath("private.png"), toPng(red)).toUtf8();
        for (const QByteArray& svg :
             {svgShowing(file), svgShowing(file, "href"),
              svgShowing("data:image/png;base64," + svgShowing(file).toBase64()),
              "<?xml version='1.0'?><!DOCTYPE svg [<!ENTITY f '" + file + "'>]>" + svgShowing("&f;"),
              "<?xml version='1.0'?><?xml-stylesheet type='text/css' href='" + file +
                  "'?><svg width='8' height='8'/>"}) {
            const auto borrowed = pictures.borrow(svg);
            QVERIFY2(!borrowed, svg.constData());
            VERIFY_CONTAINS(borrowed.error().message.english(), "needs other files");
        }
    }

    void whatWouldUnpackToFarMoreThanAPictureIsRefusedFromAFileAndFromAPlugin()
    {
        const QTemporaryDir folder;
        const Pictures pictures(folder.filePath("pictures"));
        const auto blank = [](int width, int height) {
            QImage image(width, height, QImage::Format_Mono);
            image.fill(0);
            return image;
        };
        QImage commented = blank(8, 8);
        for (int i = 0; i < 5; ++i)
            commented.setText(QString("Note%1").arg(i), QString(7'900'000, 'a'));
        const auto embedding = [](const QImage& image, int times) {
            const QByteArray tag = "<image width='8' height='8' xlink:href='data:image/png;base64," +
                                   toPng(image).toBase64() + "'/>";
            return QByteArray("<svg width='8' height='8'>" + tag.repeated(times) + "</svg>");
        };
        QVERIFY(pictures.adopt(toPng(blank(4000, 4000))));
        QVERIFY(pictures.adopt(embedding(blank(4000, 2000), 2)));
        QVERIFY(pictures.adopt(
            QByteArray("<svg width='8' height='8'><i:pgf>" + QByteArray(900'000, 'a') + "</i:pgf></svg>")));
        const QByteArray plainComment = QByteArray("\0\1\0\0iTXtXMP\0\0", 13);
        QVERIFY(pictures.adopt(QByteArray(toPng(blank(8, 8)) + plainComment.repeated(9))));

        const std::initializer_list<std::pair<QByteArray, const char*>> refused{
            {toPng(blank(4000, 4001)), "16 megapixels"},
            {toPng(blank(8, 8)).leftJustified(Pictures::maxBytes + 1), "8 MiB"},
            {toPng(commented), "far more"},
            {embedding(commented, 1), "far more"},
            {embedding(blank(4000, 2001), 2), "far more"},
            {"<svg width='8' height='8'>" + QByteArray("<g/>").repeated(100'000) + "</svg>", "far more"},
            {"<svg width='8' height='8'><text>" + QByteArray(250'001, 'a') + "</text></svg>", "far more"}};
        for (const auto& [bytes, why] : refused) {
            for (const Result<QString>& adopted :
                 {pictures.adopt(bytes), pictures.adopt(writeFile(folder.filePath("picture"), bytes))}) {
                QVERIFY2(!adopted, why);
                VERIFY_CONTAINS(adopted.error().message.english(), why);
            }
        }
    }
};

QD_SUITE(PicturesTest);

} // namespace qd::test

#include "PicturesTest.moc"
