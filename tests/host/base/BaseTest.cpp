#include "host/base/Crypto.h"
#include "host/base/Field.h"
#include "tests/runner/Suite.h"

namespace qd::test {

class BaseTest : public QObject {
    Q_OBJECT

private slots:
    void strictJsonRefusesWhatParsersDisagreeOn_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("repeated member") << QByteArray(R"({"a":{"b":1,"b":2}})") << "\"/a/b\" appears twice";
        QTest::newRow("text after NUL") << QByteArray("{}\0junk", 7) << "NUL";
        QTest::newRow("too deep") << QByteArray(100'000, '[') << "nested";
        QTest::newRow("invalid UTF-8") << QByteArray("\"\xff\"") << "not valid JSON";
        QTest::newRow("trailing comma") << QByteArray("[1,]") << "line 1, column 4";
        QTest::newRow("overflow") << QByteArray("1e999") << "not valid JSON";
        QTest::newRow("too many values") << '[' + QByteArray("0,").repeated(maxJsonValues) << "values";
        QTest::newRow("empty") << QByteArray() << "not valid JSON";
    }

    void strictJsonRefusesWhatParsersDisagreeOn()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const auto parsed = parseJson(text);
        QVERIFY(!parsed);
        VERIFY_CONTAINS(parsed.error().message.english(), cause);
    }

    void strictJsonReadsEveryKindOfValueUpToItsDepth()
    {
        const QByteArray text = R"({"a":[1,-2,2.5,[true,null],{"b":"é"},"z"],"c":{}})";
        COMPARE_JSON(parseJson(text, 3).value(), Json::parse(text));
        COMPARE_JSON(parseJson("\xEF\xBB\xBF" + text + "\r\n").value(), Json::parse(text));
        QVERIFY(!parseJson(text, 2));
    }

    void aMismatchNamesItsPlace()
    {
        const auto problem = [](const auto& reader) {
            return readJson<void>(R"({"a/b":[{"n":1.5}]})"_json, reader).error().message.english();
        };
        QCOMPARE(problem([](const Field& json) { json["a/b"].items()[0]["n"].integer(); }),
                 "At /a~1b/0/n: This must be a whole number.");
        QCOMPARE(problem([](const Field& json) { json["x"]["y"].text(); }), "At /x: This is required.");
    }

    void placeholdersInsideArgumentsStayText()
    {
        QCOMPARE(Text::tr("%1 and %2").arg("100%2", 7).english(), "100%2 and 7");
    }

    void hiddenCharactersAreSpelledOut()
    {
        const QString text = QString("a\n") + QChar(0x202E) + QChar(0x200B) + QChar(0xA0) + "é 日本 🙂";
        QCOMPARE(revealHidden(text), "a<U+000A><U+202E><U+200B><U+00A0>é 日本 🙂");
    }

    void timersRunInOrderUnlessDropped()
    {
        FakeClock clock;
        QString ran;
        const Timer late = clock.after(2s, [&] { ran += "late"; });
        const Timer early = clock.after(1s, [&] { ran += "early "; });
        Timer replaced = clock.after(1s, [&] { ran += "replaced"; });
        replaced = {};
        clock.advance(1999ms);
        QCOMPARE(ran, "early ");
        clock.advance(1ms);
        QCOMPARE(ran, "early late");
    }

    void theSystemClockWakesForATimerSetAfterALaterOne()
    {
        const auto clock = makeSystemClock();
        int runs = 0;
        const Timer distant = clock->after(1h, [&] { runs = -1; });
        const Timer second = clock->after(2ms, [&] { ++runs; });
        const Timer first = clock->after(1ms, [&] { ++runs; });
        QVERIFY(waitUntil([&] { return runs == 2; }));
        QVERIFY(distant.isPending());
    }

    void uuidsAreVersionSevenAndStartWithTheTime()
    {
        // The time of the example in RFC 9562, appendix A.6.
        const QString uuid = newUuid(QDateTime::fromMSecsSinceEpoch(0x017F22E279B0));
        VERIFY_CONTAINS(uuid,
                        QRegularExpression("^017f22e2-79b0-7[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$"));
    }
};

QD_SUITE(BaseTest);

} // namespace qd::test

#include "BaseTest.moc"
