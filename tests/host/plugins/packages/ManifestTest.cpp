#include "host/plugins/packages/Manifest.h"
#include "tests/runner/Suite.h"

namespace qd::test {

class ManifestTest : public QObject {
    Q_OBJECT

    static Result<Manifest> parse(const QByteArray& changes)
    {
        Json manifest =
            R"({"manifestVersion": 1, "id": "org.example.tides", "name": "Tides", "version": "0.4.2",
                            "entrypoints": {"linux-x64": {"executable": "tides"}}})"_json;
        manifest.merge_patch(Json::parse(changes));
        return parseManifest(QByteArray::fromStdString(manifest.dump()));
    }

private slots:
    void itIsReadAsPeopleReallySaveIt_data()
    {
        // Not a raw string, because moc cannot read one with these escapes.
        const QString text =
            "{ \"$schema\": \"https://example.org/manifest.json\", \"ManifestVersion\": 1,\n"
            "\"ID\": \"org.example.tides\", \"Name\": \"Gezeiten, \\\"groß\\\",}\", \"VERSION\": \"0.4.2\",\n"
            "\"Icon\": \"Assets\\\\icon.svg\", \"future\": {\"a\": [1,],}, \"EntryPoints\": {\"win-x64\": {\n"
            "\"Executable\": \"bin\\\\Tides.dll\", \"arguments\": [\"a\\\\\",\n"
            "], \"Runtime\": {\"Kind\": \"frameworkdependent\", \"DotNetVersion\": \"10.0\",},},}, }\n";
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("UTF-8") << text.toUtf8();
        QTest::newRow("with a mark and CRLF") << "\xEF\xBB\xBF" + text.toUtf8().replace("\n", "\r\n");
        QTest::newRow("UTF-16") << "\xFF\xFE" + QByteArray(reinterpret_cast<const char*>(text.utf16()),
                                                           2 * text.size());
    }

    void itIsReadAsPeopleReallySaveIt()
    {
        QFETCH(QByteArray, bytes);
        const Result<Manifest> manifest = parseManifest(bytes);
        QCOMPARE(manifest ? QString() : manifest.error().message.english(), "");
        QCOMPARE(manifest->name, "Gezeiten, \"groß\",}");
        QCOMPARE(manifest->icon, "Assets/icon.svg");
        const Entrypoint entrypoint = manifest->entrypoints.value("win-x64");
        QCOMPARE(entrypoint.executable.path, "bin/Tides.dll");
        QCOMPARE(entrypoint.arguments, QStringList{"a\\"});
        QVERIFY(entrypoint.isFrameworkDependent);
    }

    void whatIsNoJsonToDotnetIsRefused()
    {
        const auto refusalOf = [](const QByteArray& text) {
            return parseManifest(text).error().message.english();
        };
        VERIFY_CONTAINS(refusalOf("{,}"), "not valid JSON");
        VERIFY_CONTAINS(refusalOf("[ ,]"), "not valid JSON");
        VERIFY_CONTAINS(refusalOf("{}\n\xE2\x82"), "Line 2 is not UTF-8");
    }

    void timesAreClampedRatherThanRefused()
    {
        const Manifest usual = parse("{}").value();
        QCOMPARE(usual.gracefulStop, 10s);
        QCOMPARE(usual.health.path, "/_macrodeck/health");
        const Manifest odd = parse(R"({"shutdown": {"gracefulTimeoutSeconds": 999},
            "health": {"intervalSeconds": 0, "timeoutSeconds": 99, "unhealthyThreshold": -1}})")
                                 .value();
        QCOMPARE(odd.gracefulStop, 60s);
        QCOMPARE(odd.health.interval, 5s);
        QCOMPARE(odd.health.timeout, 10s);
        QCOMPARE(odd.health.threshold, 2);
    }

    void theTemplatesCompatibilityIsMet()
    {
        QVERIFY(parse(R"({"compatibility": {"macroDeck": ">=3.0.0-0", "sdk": ">=9.0.0",
                                            "protocol": {"minimum": 3, "maximum": 7}}})"));
    }

    void aRefusalNamesThePlace_data()
    {
        QTest::addColumn<QString>("place");
        const std::initializer_list<std::pair<const char*, const char*>> rows{
            {R"({"manifestVersion": 2, "id": 7})", "/manifestVersion"},
            {R"({"id": "../outside"})", "/id"},
            {R"({"ID": "org.example.other"})", "appears twice"},
            {R"({"name": "Two\nlines"})", "/name"},
            {R"({"name": null})", "/name"},
            {R"({"version": "1.0"})", "/version"},
            {R"({"version": "1.0.0/../.."})", "/version"},
            {R"({"entrypoints": {"linux-x64": null}})", "/entrypoints"},
            {R"({"entrypoints": {"linux-x64": {"executable": "../tides"}}})", "/executable"},
            {R"({"entrypoints": {"linux-x64": {"executable": "run.SH"}}})", "script"},
            {R"({"entrypoints": {"linux-x64": {"executable": "a.dll"}}})", "/executable"},
            {R"({"entrypoints": {"linux-x64": {"runtime": {"kind": "Java"}}}})", "/kind"},
            {R"({"entrypoints": {"linux-x64": {"executable": "a.dll", "runtime": {"kind": "FrameworkDependent"}}}})",
             "/dotnetVersion"},
            {R"({"icon": "/etc/icon.svg"})", "/icon"},
            {R"({"homepage": "file:/etc"})", "/homepage"},
            {R"({"publisher": {"name": ""}})", "/publisher/name"},
            {R"({"permissions": ["a", "a"]})", "/permissions/1"},
            {R"({"languages": ["de", "DE"]})", "/languages/1"},
            {R"({"dependencies": [{"id": "a.b"}], "conflicts": [{"id": "a.b"}]})", "/conflicts/0/id"},
            {R"({"dependencies": [{"id": "a.b", "versionRange": "^1.0.0"}]})", "/versionRange"},
            {R"({"files": [{"path": "a", "sha256": "abc", "size": 1}]})", "/files/0/sha256"},
            {R"({"signature": {}})", "/signature/algorithm"},
            {R"({"compatibility": {"macroDeck": ">=4.0.0"}})", "needs Macro Deck"},
            {R"({"compatibility": {"protocol": {"minimum": 4, "maximum": 5}}})", "needs protocol version 4"},
            {R"({"compatibility": {"protocol": {"minimum": 2, "maximum": 1}}})", "/maximum"},
        };
        for (const auto& [changes, place] : rows)
            QTest::newRow(changes) << place;
    }

    void aRefusalNamesThePlace()
    {
        QFETCH(QString, place);
        const Result<Manifest> manifest = parse(QTest::currentDataTag());
        QVERIFY(!manifest);
        VERIFY_CONTAINS(manifest.error().message.english(), place);
    }

    void versionsAreOrderedAsSemVerSays()
    {
        const QStringList rising{"1.0.0-0",      "1.0.0-alpha",   "1.0.0-alpha.1", "1.0.0-alpha.beta",
                                 "1.0.0-beta.2", "1.0.0-beta.11", "1.0.0-rc.1",    "1.0.0",
                                 "1.9.0",        "1.10.0",        "2.0.0"};
        for (qsizetype i = 1; i < rising.size(); ++i) {
            QVERIFY(Version::parse(rising[i - 1]));
            QVERIFY2(Version::parse(rising[i - 1]) < Version::parse(rising[i]), qPrintable(rising[i]));
        }
        QVERIFY(Version::parse("1.0.0+build.01") == Version::parse("1.0.0"));
        for (const char* wrong : {"", "v1.0.0", "01.0.0", "1.0.0-01", "1.0.0-", "1.0.0-a..b", "1.0.0\n"})
            QVERIFY2(!Version::parse(wrong), wrong);
    }

    void aRangeIsAllOfItsComparisons()
    {
        const auto holds = [](const char* range, const char* version) {
            return VersionRange::parse(range).value_or(VersionRange()).contains(version);
        };
        QVERIFY(VersionRange::parse(" >= 1.2.0 , <2.0.0"));
        QVERIFY(holds(" >= 1.2.0 , <2.0.0", "1.2.0"));
        QVERIFY(!holds(" >= 1.2.0 , <2.0.0", "2.0.0"));
        QVERIFY(!holds(">1.2.0", "1.2.0"));
        QVERIFY(holds("<=1.2.0", "1.2.0"));
        QVERIFY(!holds("=1.2.0", "1.2.1"));
        QVERIFY(!holds(">=3.0.0", "3.0.0-rc.2"));
        QVERIFY(holds(">=3.0.0-0", "3.0.0-rc.2"));
        for (const char* wrong : {"", "~1.0.0", "1.*", ">=1.0.0 || <0.5.0", ">=1.0.0,"})
            QVERIFY2(!VersionRange::parse(wrong), wrong);
    }
};

QD_SUITE(ManifestTest);

} // namespace qd::test

#include "ManifestTest.moc"
