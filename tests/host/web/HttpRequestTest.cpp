#include "host/web/WebClient.h"
#include "tests/runner/Suite.h"
#include "tests/support/WebServer.h"

namespace qd::test {

class HttpRequestTest : public QObject {
    Q_OBJECT

    static Json requesting(const QString& url, const Json& more = Json::object())
    {
        return doing("http.request", merged({{"url", url}}, more));
    }

    static void setTheSecret(const Rig& rig, const QString& secret)
    {
        const QByteArray id =
            rig.admin("GET", "/api/secrets").json()["secrets"][0]["id"].get<QString>().toUtf8();
        require(rig.admin("PUT", "/api/secrets/" + id, {{"value", secret}}).status == 204, "set a secret");
    }

    static Rig::Written upsert(Rig& rig, const Json& widget, bool allows = true)
    {
        return rig.write("upsert_widget", {{"widget", widget}}, allows);
    }

private slots:
    void eachMethodArrivesWithItsHeadersAndBody()
    {
        WebServer server;
        Rig rig;
        for (const char* method : {"POST", "PUT", "PATCH", "DELETE"}) {
            QCOMPARE(
                rig.run({requesting(
                    server.address("/a b/Grüße?x=1%2F2&y=50%#top"),
                    {{"method", method}, {"headers", "X-One: 1\r\n\r\n x-two :a: b "}, {"body", "[1]"}})}),
                "");
            const WebServer::Heard heard = server.heard.takeLast();
            QCOMPARE(heard.method, method);
            QCOMPARE(heard.target, "/a%20b/Gr%C3%BC%C3%9Fe?x=1%2F2&y=50%25");
            QCOMPARE(heard.headers["x-one"] + heard.headers["x-two"], "1a: b");
            QCOMPARE(heard.headers["content-type"], "application/json");
            QCOMPARE(heard.body, "[1]");
        }
        QCOMPARE(rig.run({requesting(server.address(), {{"method", "GET"}})}), "");
        QCOMPARE(server.heard.last().method + server.heard.last().target, "GET/");
        QCOMPARE(rig.run({requesting(
                     server.address(),
                     {{"body", "<a/>"}, {"format", "text"}, {"headers", "content-type: text/xml"}})}),
                 "");
        QCOMPARE(server.heard.last().headers["content-type"], "text/xml");
    }

    void valuesAreEncodedForWhereTheyGo()
    {
        WebServer server;
        Rig rig;
        const QString nasty = "a/b?c=d&e#f \"g\" \\ 100% +ü {secret}";
        const QByteArray encoded = nasty.toUtf8().toPercentEncoding();
        rig.setVariable("text", nasty);
        rig.setVariable("level", 0.125);
        rig.setVariable("flag", true);
        const QString body =
            "{\"in\": \"<{{vars.text}}>\", \"out\": {{vars.text}}, \"n\": [{{vars.level}}, {{vars.flag}}]}";
        QCOMPARE(rig.run({requesting(server.address("/p/{{vars.text}}?q={{vars.text}}"),
                                     {{"headers", "X-Text: {{vars.text}}"}, {"body", body}})}),
                 "");
        QCOMPARE(server.heard.last().target, "/p/" + encoded + "?q=" + encoded);
        QCOMPARE(server.heard.last().headers["x-text"], nasty.toUtf8());
        COMPARE_JSON(*parseJson(server.heard.last().body),
                     {{"in", '<' + nasty + '>'}, {"out", nasty}, {"n", {0.125, true}}});

        QCOMPARE(
            rig.run({requesting(server.address(), {{"format", "form"}, {"body", "a={{vars.text}}\nb=x y"}})}),
            "");
        QCOMPARE(server.heard.last().body, "a=" + encoded + "&b=x%20y");

        const qsizetype sent = server.heard.size();
        rig.setVariable("text", "x\r\nX-Evil: 1");
        VERIFY_CONTAINS(rig.run({requesting(server.address(), {{"headers", "X-Text: {{vars.text}}"}})}),
                        "cannot hold a line break");
        for (const char* climbing : {"..", "../admin", "a\\..\\b"}) {
            rig.setVariable("text", climbing);
            VERIFY_CONTAINS(rig.run({requesting(server.address("/p/{{vars.text}}"))}),
                            "No part of the address's path");
        }
        VERIFY_CONTAINS(rig.run({requesting(server.address("/{{vars.never}}"))}), "has no value");
        VERIFY_CONTAINS(rig.run({requesting(server.address(), {{"body", "{oops"}})}), "not valid JSON");
        QCOMPARE(server.heard.size(), sent);
    }

    void theHostMustBeWrittenOut()
    {
        WebServer server;
        Rig rig;
        const QList<std::pair<Json, const char*>> refused{
            {{{"url", fromVariable("vars.url")}}, "starts with http"},
            {{{"url", "file:///etc/passwd"}}, "starts with http"},
            {{{"url", "http://{{vars.host}}/x"}}, "host must be written out"},
            {{{"url", server.address("{{vars.rest}}")}}, "host must be written out"},
            {{{"url", "https://{secret}.example/"}}, "host must be written out"},
            {{{"url", "https://good.example@evil.example/"}}, "must not hold a user"},
            {{{"url", "https://"}}, "no valid host"},
            {{{"headers", "Host: other.example"}}, "sets the header"},
            {{{"headers", "{{vars.name}}: 1"}}, "on a line of its own"},
        };
        for (const auto& [arguments, why] : refused)
            VERIFY_CONTAINS(upsert(rig, keyRunning({requesting(server.address(), arguments)})).refusal, why);
    }

    void anAgentsNewRequestAsksFirstLikeALaunch()
    {
        WebServer server;
        Rig rig;
        const Json key = keyRunning({requesting(server.address("/lamp"), {{"body", "1"}})});
        const Rig::Written denied = upsert(rig, key, false);
        VERIFY_CONTAINS(denied.refusal, "not approved");
        const Grant grant = denied.question->grants.first();
        QCOMPARE(grant.power, Power::Request);
        QCOMPARE(grant.facts[0].value, server.address());
        QCOMPARE(grant.facts[1].value, "POST " + server.address("/lamp"));

        QVERIFY(upsert(rig, key).question);
        QVERIFY(!upsert(rig, key).question);
        QVERIFY(
            upsert(rig, keyRunning({requesting(server.address("/door"), {{"body", "1"}})}), false).question);
        QVERIFY(rig.write("put_automations",
                          documentOf({automation("a", every(60),
                                                 {requesting(server.address("/lamp"), {{"body", "1"}})})}),
                          false)
                    .question->grants.first()
                    .isUnattended);

        // What varies can be approved, and whatever would change it later asks too.
        QVERIFY(upsert(rig, keyRunning({requesting(server.address("/say?text={{vars.words}}"))})).question);
        QCOMPARE(upsert(rig, keyRunning({setting("vars.words", fromVariable("media.current.title"))}), false)
                     .question->grants.first()
                     .power,
                 Power::Influence);
        QVERIFY(server.heard.isEmpty());

        Rig headless(TestHost::headless());
        VERIFY_CONTAINS(headless.agent.upsert(key).refusal, "sends a request to a server");
    }

    void aSliderSendsItsValue()
    {
        WebServer server;
        Rig rig;
        const QString id = rig.add(sliderWith(
            {{"step", 1}},
            {onSlide({requesting(server.address(), {{"body", "{\"level\": {{input.value}}}"}})})}));
        QCOMPARE(rig.beginPress(id, {{"value", 40}})->response().status, 200);
        QCOMPARE(server.heard.last().body, "{\"level\": 40}");
    }

    void itsSecretGoesOnlyWhereItsAuthorPutIt()
    {
        WebServer server;
        Rig rig;
        rig.add(keyRunning({requesting(server.address())}));
        COMPARE_JSON(rig.admin("GET", "/api/secrets").json()["secrets"], Json::array());

        rig.setVariable("text", "{secret}");
        const Json step = requesting(server.address("/hook/{secret}?k={secret}"),
                                     {{"headers", "Authorization: Basic {secret:base64}"},
                                      {"format", "text"},
                                      {"body", "{{vars.text}}"}});
        const QString id = rig.add(keyRunning({step}));
        VERIFY_CONTAINS(rig.press(id).text("error"), "is not set");
        setTheSecret(rig, "77/hunter&2");
        QCOMPARE(rig.press(id).status, 200);
        QCOMPARE(server.heard.last().target, "/hook/77/hunter%262?k=77%2Fhunter%262");
        QCOMPARE(server.heard.last().headers["authorization"],
                 "Basic " + QByteArray("77/hunter&2").toBase64());
        QCOMPARE(server.heard.last().body, "{secret}");

        server.alwaysAnswer(WebServer::answerWith(401, "77/hunter&2 is wrong"));
        VERIFY_CONTAINS(rig.press(id).text("error"), "status 401. It wants a secret");
        QVERIFY(!textOfJson(rig.runs()).contains("hunter") && !rig.storedBytes().contains("hunter"));
        VERIFY_CONTAINS(upsert(rig, keyRunning({requesting(server.address(), {{"secret", "mine"}})})).refusal,
                        "cannot set secret");

        Json moved = keyRunning({step});
        moved["id"] = id;
        moved["flows"][0]["blocks"][0]["args"]["url"]["text"] = server.address("/elsewhere/{secret}");
        QVERIFY(upsert(rig, moved).question);
        VERIFY_CONTAINS(rig.press(id).text("error"), "is not set");
    }

    void aRedirectStaysOnItsServer()
    {
        WebServer server;
        WebServer other;
        Rig rig;
        const auto redirecting = [&](int status, const QString& to, const char* method = "POST") {
            server.heard.clear();
            server.answer = [&](const WebServer::Heard& heard) {
                return heard.target == "/end"
                           ? WebServer::answerWith(204)
                           : WebServer::answerWith(status, {}, "Location: " + to.toUtf8() + "\r\n");
            };
            return rig.run({requesting(server.address("/start"),
                                       {{"method", method}, {"body", QString(method) == "GET" ? "" : "7"}})});
        };
        VERIFY_CONTAINS(redirecting(307, other.address("/end")), "redirects to another server");
        VERIFY_CONTAINS(redirecting(302, other.address("/end").mid(5), "GET"), "redirects to another server");
        QVERIFY(other.heard.isEmpty());
        QCOMPARE(redirecting(307, "/end"), "");
        QCOMPARE(server.heard.last().method + server.heard.last().target + server.heard.last().body,
                 "POST/end7");
        QCOMPARE(redirecting(301, "/end", "GET"), "");
        QCOMPARE(redirecting(303, "/end"), "");
        VERIFY_CONTAINS(redirecting(301, "/end"), "may not have taken the request");
        VERIFY_CONTAINS(redirecting(308, "/start"), "more than 5 times");
        QCOMPARE(server.heard.size(), 1 + WebClient::maxRedirects);
    }

    void aRequestIsNeverSentTwice()
    {
        WebServer server;
        server.alwaysAnswer(WebServer::hangUp);
        Rig rig;
        for (const Json& arguments :
             {Json{{"method", "GET"}}, Json{{"method", "POST"}}, Json{{"body", "1"}}}) {
            server.heard.clear();
            VERIFY_CONTAINS(rig.run({requesting(server.address(), arguments)}), "hung up");
            QCOMPARE(server.heard.size(), 1);
        }
    }

    void aServerThatIsSilentAbsentOrNotSecureFailsInWords()
    {
        WebServer server;
        server.alwaysAnswer(WebServer::silence);
        Rig rig;
        const QString id = rig.add(keyRunning({requesting(server.address())}));
        const auto slow = rig.beginPress(id);
        QVERIFY(server.hasHeard(1));
        rig.advance(WebClient::timeLimit);
        VERIFY_CONTAINS(slow->response().text("error"), "did not answer within 10 s");

        const auto stopped = rig.beginPress(id);
        QVERIFY(server.hasHeard(2));
        rig.admin("POST", "/api/runs/all/stop");
        QVERIFY(waitUntil([&] { return server.openConnections == 0; }));

        VERIFY_CONTAINS(rig.run({requesting(server.address().replace("http", "https"))}),
                        "does not speak https");
        server.alwaysAnswer(WebServer::answerWith(200, QByteArray(3 * WebClient::maxAnswerBytes, 'x')));
        QCOMPARE(rig.press(id).status, 200);
        server.stop();
        VERIFY_CONTAINS(rig.press(id).text("error"), "refused the connection");
    }

    void retryAfterIsObeyed()
    {
        WebServer server;
        Rig rig;
        const QString id = rig.add(keyRunning({requesting(server.address())}));
        // The fake clock starts at noon on that day.
        for (const auto& [status, wait] : {std::pair(429, "Tue, 01 Jan 2030 12:01:30 GMT"), {403, "90"}}) {
            server.heard.clear();
            server.alwaysAnswer(
                WebServer::answerWith(status, {}, QByteArray("Retry-After: ") + wait + "\r\n"));
            VERIFY_CONTAINS(rig.press(id).text("error"), "It asks to be left alone for 90 s");
            server.alwaysAnswer(WebServer::answerWith(200));
            rig.advance(89s);
            VERIFY_CONTAINS(rig.press(id).text("error"), "for another 1 s");
            rig.advance(1s);
            QCOMPARE(rig.press(id).status, 200);
            QCOMPARE(server.heard.size(), 2);
        }
    }
};

QD_SUITE(HttpRequestTest);

} // namespace qd::test

#include "HttpRequestTest.moc"
