#include "host/render/KeyRenderer.h"
#include "host/render/IconFont.h"
#include "tests/runner/Suite.h"

namespace qd::test {

class KeyRendererTest : public QObject {
    Q_OBJECT

    /// The bounds of the pixels that are clearly green.
    static QRect inkOf(const QString& label, const QString& icon = {})
    {
        const QImage image = renderKey({{label, icon, Qt::black, Qt::green}}, {144, 144});
        QRect ink;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                if (qGreen(image.pixel(x, y)) > 100)
                    ink |= QRect(x, y, 1, 1);
            }
        }
        return ink;
    }

private slots:
    void anIconIsFoundBySynonymOrAsAVariantButNeverAsItsOpposite()
    {
        QCOMPARE(iconGlyph("music"), iconGlyph("music-note"));
        QCOMPARE(iconGlyph("trash-can-outline"), iconGlyph("delete"));
        QCOMPARE(iconGlyph("mic-off"), iconGlyph("microphone-off"));
        QCOMPARE(iconGlyph("microphone-muted"), "");
        for (const QByteArray& line : contentsOf(":/icon-synonyms.txt").trimmed().split('\n'))
            QVERIFY2(!iconGlyph(line.split(' ')[0]).isEmpty(), line.constData());
    }
    void thePlateHasItsColourAndRoundCorners()
    {
        const QImage image = renderKey({{.background = QColor(200, 0, 0)}}, {200, 100});
        QCOMPARE(image.size(), QSize(200, 100));
        QCOMPARE(image.pixelColor(0, 0).alpha(), 0);
        QVERIFY(std::abs(image.pixelColor(100, 50).red() - 200) < 12 &&
                image.pixelColor(100, 50).green() == 0);
    }

    void aNamedIconIsDrawnAndAnUnknownOneLeftOut()
    {
        QVERIFY(inkOf({}, "anchor").height() > 50);
        QVERIFY(inkOf({}, "no-such-icon").isEmpty());
        QCOMPARE(inkOf("Label", "no-such-icon"), inkOf("Label"));
    }

    void everyLabelStaysInsideTheKey()
    {
        const QStringList labels{"Go",
                                 "Start the evening stream",
                                 QString(5000, 'W'),
                                 QString("a\n").repeated(500),
                                 "مرحبا بالعالم",
                                 "日本語のラベル",
                                 "Go 🙂👩‍👩‍👧",
                                 QString("a") + QChar(0xD800) + QChar(0xFFFF) + QChar(0) + QChar(0x202E) +
                                     'b',
                                 "<b>&amp;</b>"};
        for (const QString& label : labels) {
            for (const char* icon : {"", "anchor"})
                QVERIFY2(QRect(6, 6, 132, 132).contains(inkOf(label, icon)), qPrintable(label.left(30)));
        }
        // Stacked accents reach past the margin, and are cut off at the key's edge.
        QVERIFY(!inkOf('Z' + QString(150, QChar(0x0301))).isEmpty());
    }

    void aLightKeyGetsDarkInk()
    {
        const QImage image = renderKey({{.icon = "checkbox-blank", .background = Qt::yellow}}, {100, 100});
        QVERIFY(image.pixelColor(50, 50).lightness() < 60);
    }

    void anUnavailableKeyIsDimmed()
    {
        const QColor shown = renderKey({{.background = Qt::red}, true}, {100, 100}).pixelColor(50, 50);
        QVERIFY(shown.red() < 170 && shown.alpha() == 255);
    }
};

QD_SUITE(KeyRendererTest);

} // namespace qd::test

#include "KeyRendererTest.moc"
