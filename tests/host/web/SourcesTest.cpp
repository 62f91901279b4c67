#include "host/builtins/sources/DataSources.h"
#include "tests/runner/Suite.h"
#include "tests/support/WebServer.h"

#include <QUrlQuery>

namespace qd::test {

class SourcesTest : public QObject {
    Q_OBJECT

    /// A weather service, which echoes the city, and a deck that knows it as `weather`.
    struct Weather {
        explicit Weather(const Json& changes = Json::object())
        {
            answerAsUsual();
            define(changes);
            rig.show();
        }

        void answerAsUsual()
        {
            server.answer = [this](const WebServer::Heard& heard) {
                const QString city = QUrlQuery(QUrl(heard.target)).queryItemValue("q", QUrl::FullyDecoded);
                return WebServer::json({{"main", {{"temp", temperature}}},
                                        {"name", city},
                                        {"sent", heard.target + heard.headers["x-key"]}});
            };
        }

        HttpResponse define(const Json& changes)
        {
            const Json usual{{"id", "weather"},
                             {"name", "Weather"},
                             {"url", server.address("/now?q={city}")},
                             {"arguments", {{"city", {{"default", "Oslo"}}}}},
                             {"fields", {{"temp", "/main/temp"}, {"place", "/name"}, {"sent", "/sent"}}}};
            return rig.admin("POST", "/api/sources", merged(usual, changes));
        }

        void setSecret(const QString& secret) const
        {
            const QByteArray id =
                rig.admin("GET", "/api/secrets").json()["secrets"][0]["id"].get<QString>().toUtf8();
            require(rig.admin("PUT", "/api/secrets/" + id, {{"value", secret}}).status == 204,
                    "set a secret");
        }

        /// Without letting time pass but for frames.
        bool shows(const QString& id, const QString& label, const QString& problem = {})
        {
            return waitUntil([&] {
                const KeyView key = rig.shown(id);
                return key.face.look.label == label && key.face.isUnavailable == !problem.isEmpty() &&
                       key.problem.english().contains(problem);
            });
        }

        /// Whether the next request comes after this long, and no sooner.
        bool isAskedAfter(Duration delay)
        {
            const qsizetype before = server.heard.size();
            rig.advance(delay - 1s);
            rig.settle();
            const bool wasQuiet = server.heard.size() == before;
            rig.advance(1s);
            return wasQuiet && server.hasHeard(before + 1) &&
                   waitUntil([&] { return rig.variable("src.weather.ok").is_boolean(); });
        }

        double temperature = 3.5;
        WebServer server;
        Rig rig;
    };

    static Json sourced(const Json& key, const Json& arguments = Json::object(),
                        const char* source = "weather")
    {
        return merged(key, {{"sources", Json::array({{{"source", source}, {"args", arguments}}})}});
    }

    static Json withSecretKey()
    {
        return {{"headers", "X-Key: {key}"}, {"arguments", {{"key", {{"secret", true}}}}}};
    }

private slots:
    void keysReadItByThisAndByNameAndShareRequests()
    {
        Weather weather;
        Rig& rig = weather.rig;
        QVERIFY(weather.server.heard.isEmpty());
        const QString oslo = rig.add(keyShowing("{{src.weather.place}} {{src.weather.temp}}"));
        const QString paulo =
            rig.add(sourced(keyShowing("{{this.place}}"), {{"city", "São Paulo & co./?#"}}));
        const QString twin =
            rig.add(sourced(keyShowing("{{this.temp}} {{this.ok}}"), {{"city", "São Paulo & co./?#"}}));
        const QString other = rig.add(keyShowing("{{`src.weather.@" + paulo + ".place`}}"));
        QVERIFY(weather.shows(oslo, "Oslo 3.5") && weather.shows(twin, "3.5 on"));
        QVERIFY(weather.shows(paulo, "São Paulo & co./?#") && weather.shows(other, "São Paulo & co./?#"));
        QCOMPARE(weather.server.heard.size(), 2);

        weather.temperature = 4;
        rig.advance(60s);
        QVERIFY(weather.shows(oslo, "Oslo 4") && weather.shows(twin, "4 on"));
        QCOMPARE(weather.server.heard.size(), 4);

        rig.add(sourced(merged(keyShowing("{{this.place}}"), {{"id", paulo}}), {{"city", "Rome"}}));
        QVERIFY(weather.shows(paulo, "Rome") && weather.shows(other, "Rome"));
    }

    void itIsReadOnlyWhileSomethingFollowsIt()
    {
        Weather weather;
        Rig& rig = weather.rig;
        const QString id = rig.add(keyShowing("{{src.weather.temp}}"));
        QVERIFY(weather.shows(id, "3.5"));
        rig.onHost([](Host& host) { host.windowSurface().setShown(false); });
        rig.advance(1h);
        rig.settle();
        QCOMPARE(weather.server.heard.size(), 1);

        weather.server.alwaysAnswer(WebServer::silence);
        rig.onHost([](Host& host) { host.windowSurface().setShown(true); });
        QVERIFY(weather.shows(id, "3.5", "out of date"));
    }

    void flowsAutomationsAndPreviewsGetFreshValues()
    {
        Weather weather;
        Rig& rig = weather.rig;
        const QString id = rig.add(
            sourced(keyRunning({setting("vars.where", fromVariable("this.place"))}), {{"city", "Lima"}}));
        QCOMPARE(rig.press(id).status, 200);
        COMPARE_JSON(rig.variable("where"), "Lima");
        COMPARE_JSON(rig.agent
                         .call("preview_widget",
                               {{"widget", sourced(keyShowing("{{this.place}}"), {{"city", "Pune"}})}})
                         .value["state"]["label"],
                     "Pune");

        rig.automate({automation("warmer", whenChanged({"src.weather.temp"}), {counting("changes")})});
        COMPARE_JSON(rig.variable("src.weather.temp"), 3.5);
        weather.server.alwaysAnswer(WebServer::hangUp);
        rig.advance(60s);
        QVERIFY(waitUntil([&] { return rig.variable("src.weather.ok") == false; }));
        weather.temperature = 9;
        weather.answerAsUsual();
        rig.advance(1s);
        QCOMPARE(rig.run({doing("src.refresh", {{"source", "weather"}})}), "");
        QVERIFY(waitUntil([&] { return rig.variable("changes") == 1; }));
    }

    void aStaleValueShowsAsStaleAndRecoversAfterBackingOff()
    {
        Weather weather(Json{{"intervalSeconds", 5}});
        Rig& rig = weather.rig;
        const QString id = rig.add(keyShowing("{{src.weather.temp}}"));
        QVERIFY(weather.shows(id, "3.5"));
        weather.server.alwaysAnswer(WebServer::answerWith(500));
        rig.advance(5s);
        QVERIFY(weather.shows(id, "3.5", "status 500"));
        COMPARE_JSON(rig.variable("src.weather.temp"), nullptr);
        VERIFY_CONTAINS(rig.run({setting("vars.temp", fromVariable("src.weather.temp"))}), "has no value");

        const auto failsAgainAfter = [&](Duration delay, int status) {
            weather.server.alwaysAnswer(
                WebServer::answerWith(status, {}, status == 429 ? "Retry-After: 600\r\n" : ""));
            return weather.isAskedAfter(delay) && waitUntil([&] {
                       return rig.variable("src.weather.error")
                           .get<QString>()
                           .contains(QString::number(status));
                   });
        };
        for (int status = 501; const Duration delay : {5s, 5s, 8s, 16s, 32s, 60s})
            QVERIFY2(failsAgainAfter(delay, status++), qPrintable(QString::number(delay.count())));
        QVERIFY(failsAgainAfter(60s, 429));
        weather.temperature = 8;
        weather.answerAsUsual();
        QVERIFY(weather.isAskedAfter(600s));
        QVERIFY(weather.shows(id, "8"));
    }

    void anAnswerThatCannotBeUsedSaysWhy()
    {
        Weather weather;
        WebServer other;
        const auto errorFor = [&](const QByteArray& answer) {
            weather.server.alwaysAnswer(answer);
            weather.rig.advance(1h);
            return weather.rig.variable("src.weather.error").get<QString>();
        };
        VERIFY_CONTAINS(errorFor(WebServer::answerWith(200, "<html>")), "not JSON");
        VERIFY_CONTAINS(errorFor(WebServer::answerWith(200, QByteArray(5000, '[') + QByteArray(5000, ']'))),
                        "128 deep");
        VERIFY_CONTAINS(errorFor(WebServer::json(QString(WebClient::maxAnswerBytes, 'x'))),
                        "larger than 1048576 bytes");
        // A quarter of a gigabyte of blanks, in a few hundred kilobytes.
        VERIFY_CONTAINS(errorFor(WebServer::answerWith(200, qCompress(QByteArray(256 << 20, ' ')).sliced(4),
                                                       "Content-Encoding: deflate\r\n")),
                        "The answer of");
        VERIFY_CONTAINS(errorFor(WebServer::json({{"name", "Cut"}}).chopped(3)), "hung up");
        VERIFY_CONTAINS(
            errorFor(WebServer::answerWith(302, {}, "Location: " + other.address().toUtf8() + "\r\n")),
            "another server");
        QVERIFY(other.heard.isEmpty());

        QCOMPARE(errorFor(WebServer::answerWith(200, "\xEF\xBB\xBF{\"main\": 1, \"main\": [], \"name\": "
                                                     "1234567890123456789, \"sent\": [true]}\r\n")),
                 "");
        COMPARE_JSON(weather.rig.variable("src.weather.temp"), nullptr);
        COMPARE_JSON(weather.rig.variable("src.weather.place"), "1234567890123456789");
        COMPARE_JSON(weather.rig.variable("src.weather.sent"), "[true]");
        QCOMPARE(errorFor(WebServer::json({{"name", QString(4097, 'x')}})), "");
        QCOMPARE(weather.rig.variable("src.weather.place").get<QString>().size(), 4096);
    }

    void anAgentUsesASourceButNeverSetsOrSeesItsSecret()
    {
        Weather weather(withSecretKey());
        Rig& rig = weather.rig;
        const QString id = rig.add(sourced(keyShowing("{{this.sent}}")));
        QVERIFY(weather.shows(id, "–", "secret \"key\" is not set"));
        weather.setSecret("hunter 2/x");
        QVERIFY(weather.shows(id, "/now?q=Oslo•••"));
        QCOMPARE(weather.server.heard.last().headers["x-key"], "hunter 2/x");

        VERIFY_CONTAINS(rig.agent.upsert(sourced(keyShowing("x"), {{"key", "mine"}})).refusal,
                        "is a secret argument");
        VERIFY_CONTAINS(rig.agent.upsert(sourced(keyShowing("x"), {{"ctiy", "Rome"}})).refusal, "\"city\"");
        QVERIFY(weather.shows(rig.add(keyShowing("{{`src.weather.?key=mine.sent`}}")), "–",
                              "is a secret argument"));

        const Json listed =
            rig.agent.call("list_actions", {{"plugin", "src"}}).value["plugins"][0]["sources"];
        COMPARE_JSON(listed[0]["fields"], Json::array({"place", "sent", "temp", "ok", "error", "updated"}));
        COMPARE_JSON(listed[0]["args"][1]["kind"], "secret");
        const QString seen =
            textOfJson(Json::array({listed, rig.agent.call("list_variables", {{"prefix", "src."}}).value,
                                    rig.agent.call("preview_page").value}));
        QVERIFY(!seen.contains("hunter") && !seen.contains("127.0.0.1") &&
                !rig.storedBytes().contains("hunter"));

        rig.restart();
        COMPARE_JSON(rig.variable("src.weather.sent"), "/now?q=Oslo•••");
    }

    void aSecretIsBlottedOutInEveryFormInWhichItGoes()
    {
        Weather weather;
        weather.define({{"url", weather.server.address("/{key}?q={city}&k={key}&b={key:base64}")},
                        {"headers", "X-Key: {key}"},
                        {"arguments", {{"key", {{"secret", true}}}}}});
        weather.setSecret("hunter/2?>> ");
        COMPARE_JSON(weather.rig.variable("src.weather.sent"), "/•••?q=Oslo&k=•••&b=••••••");
    }

    void aValueFromBeforeTheComputerSleptIsStale()
    {
        Weather weather(Json{{"intervalSeconds", 3600}});
        const QString id = weather.rig.add(keyShowing("{{src.weather.temp}}"));
        QVERIFY(weather.shows(id, "3.5"));
        weather.server.alwaysAnswer(WebServer::silence);
        weather.rig.setWallTime(QDateTime(QDate(2030, 1, 3), QTime(0, 0)));
        weather.rig.advance(Alarm::longestNap);
        QVERIFY(weather.shows(id, "3.5", "out of date") && weather.server.hasHeard(2));
    }

    void manyReadsTakeTurnsHoldUpNoRequestAndAreLimited()
    {
        Weather weather;
        Rig& rig = weather.rig;
        const auto preview = [&](int first, int count) {
            QString label;
            for (int number = first; number < first + count; ++number)
                label += QString("{{`src.weather.?city=%1.ok`}}").arg(number);
            auto call = std::make_unique<HttpClient>(rig.privatePort());
            call->send(
                rig.agent.request(McpCaller::toolCall("preview_widget", {{"widget", keyShowing(label)}})));
            return call;
        };
        weather.server.answer = [](const WebServer::Heard& heard) {
            return heard.method == "GET" ? WebServer::silence : WebServer::answerWith(200);
        };
        const auto slow = preview(0, 7);
        QVERIFY(weather.server.hasHeard(WebClient::maxReadsAtOnce));
        QCOMPARE(rig.run({doing("http.request", {{"url", weather.server.address()}})}), "");
        weather.answerAsUsual();
        rig.advance(WebClient::timeLimit);
        COMPARE_JSON(ToolOutcome::of(slow->response()).value["state"]["label"], "offoffoffoffoffoffon");

        weather.server.heard.clear();
        for (const int first : {100, 200, 300})
            preview(first, 40)->response();
        QCOMPARE(weather.server.heard.size(), DataSources::maxUnfollowedFeeds - 7);
        QVERIFY(weather.shows(rig.add(sourced(keyShowing("{{this.place}}"), {{"city", "Rome"}})), "Rome"));
    }

    void nothingSteersASourceOrItsSecretElsewhere()
    {
        Weather weather(withSecretKey());
        WebServer other;
        weather.setSecret("hunter2");
        for (const QString& url :
             {QString("https://{city}.example/"), weather.server.address("{city}"), QString("{city}")})
            QCOMPARE(weather.define(merged(withSecretKey(), {{"url", url}})).status, 400);

        QCOMPARE(
            weather.define(merged(withSecretKey(), {{"url", weather.server.address("/{city}/now")}})).status,
            200);
        const auto problemWith = [&](const QString& city) {
            return weather.rig.agent
                .call("preview_widget", {{"widget", sourced(keyShowing("{{this.temp}}"), {{"city", city}})}})
                .value["state"]
                .value("unavailable", QString());
        };
        VERIFY_CONTAINS(problemWith("../admin"), "No part of the address's path");
        QCOMPARE(problemWith(other.address().mid(6)), "");
        VERIFY_CONTAINS(weather.server.heard.last().target, "/%2F127.0.0.1%3A");

        QCOMPARE(weather.define(merged(withSecretKey(), {{"url", other.address("/{city}")}})).status, 200);
        VERIFY_CONTAINS(problemWith("Oslo"), "is not set");
        QVERIFY(other.heard.isEmpty());
        QCOMPARE(weather.rig.admin("DELETE", "/api/sources/weather").status, 204);
        COMPARE_JSON(weather.rig.admin("GET", "/api/secrets").json()["secrets"], Json::array());
    }

    void aKeysArgumentsCannotSteerALaunchOrKeystrokesUnasked()
    {
        Weather weather;
        Rig& rig = weather.rig;
        const auto inCity = [](const Json& key, const char* id, const char* city) {
            return sourced(merged(key, {{"id", id}, {"row", 2}, {"col", id[0] - 'a'}, {"w", 1}, {"h", 1}}),
                           {{"city", city}});
        };
        const Json launcher = keyRunning({launching("{{this.place}}")});
        rig.plant(inCity(launcher, "a", "Oslo"));
        VERIFY_CONTAINS(rig.agent.upsert(inCity(launcher, "a", "xterm")).refusal,
                        "can only be added at the desktop");

        rig.plant(inCity(keyRunning({launching(fromVariable("src.weather.@c.place")),
                                     doing("core.text", {{"text", "{{src.weather.@d.place}}"}})}),
                         "b", "Oslo"));
        VERIFY_CONTAINS(rig.agent.upsert(inCity(keyShowing("x"), "c", "xterm")).refusal,
                        "changes what the key");
        const Rig::Written typing =
            rig.write("upsert_widget", {{"widget", inCity(keyShowing("x"), "d", "rm -rf")}}, false);
        QCOMPARE(typing.question->grants.first().facts[1].value, "city = \"rm -rf\"");
    }

    void aKeyWaitsForItsSourceAndFollowsItsDefinition()
    {
        Weather weather;
        Rig& rig = weather.rig;
        const ToolOutcome early = rig.agent.upsert(
            sourced(merged(keyShowing("{{this.temp}}"), {{"id", "early"}}), {{"key", "pasted"}}, "later"));
        VERIFY_CONTAINS(early.value["warning"].get<QString>(), "no data source \"later\"");
        VERIFY_CONTAINS(rig.agent.upsert(keyShowing("{{src.weather.tmep}}")).value["warning"].get<QString>(),
                        "\"temp\"");
        weather.define(merged(withSecretKey(), {{"id", "later"}}));
        QCOMPARE(rig.admin("POST", "/api/export", {{"path", rig.scratchFile("deck.json")}}).status, 200);
        QVERIFY(!contentsOf(rig.scratchFile("deck.json")).contains("pasted"));

        const QString id = rig.add(sourced(keyShowing("{{this.temp}}"), Json::object(), "new"));
        QVERIFY(weather.shows(id, "–", "no data source"));
        weather.define({{"id", "new"}});
        QVERIFY(weather.shows(id, "3.5"));
        weather.define({{"id", "new"}, {"fields", {{"temp", "/name"}}}});
        QVERIFY(weather.shows(id, "Oslo"));

        // Whoever waits for a source that goes is not left waiting.
        weather.server.alwaysAnswer(WebServer::silence);
        const qsizetype asked = weather.server.heard.size();
        const auto press = rig.beginPress(rig.add(
            sourced(keyRunning({setting("vars.t", fromVariable("this.temp"))}), {{"city", "Bern"}}, "new")));
        QVERIFY(weather.server.hasHeard(asked + 1));
        rig.admin("DELETE", "/api/sources/new");
        VERIFY_CONTAINS(press->response().text("error"), "has no value");
        QVERIFY(weather.shows(id, "–", "no data source"));
    }

    void aWrongDefinitionIsRefusedByPlace()
    {
        Weather weather;
        const QList<std::pair<Json, const char*>> refused{
            {{{"id", "a.b"}}, "/id"},
            {{{"url", "example.org"}}, "/url"},
            {{{"url", "https://example.org/{{vars.city}}"}}, "single braces"},
            {{{"headers", "nonsense"}}, "/headers"},
            {{{"intervalSeconds", 0}}, "1 to 86400"},
            {{{"fields", {{"ok", "/a"}}}}, "/fields/ok"},
            {{{"fields", {{"a", "main.temp"}}}}, "not a JSON Pointer"},
            {{{"arguments", {{"town", Json::object()}}}}, "{town}"},
            {{{"arguments", {{"city", {{"secret", true}}}}}}, "no default"},
        };
        for (const auto& [changes, why] : refused)
            VERIFY_CONTAINS(weather.define(changes).text("error"), why);
        weather.rig.breakTable("sources");
        QCOMPARE(weather.define({{"fields", {{"temp", "/name"}}}}).status, 500);
        COMPARE_JSON(weather.rig.variable("src.weather.temp"), 3.5);
    }
};

QD_SUITE(SourcesTest);

} // namespace qd::test

#include "SourcesTest.moc"
