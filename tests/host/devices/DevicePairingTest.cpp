#include "tests/runner/Suite.h"
#include "tests/support/Pad.h"
#include "tests/support/Phone.h"

#include <QSslSocket>

namespace qd::test {

class DevicePairingTest : public QObject {
    Q_OBJECT

    static constexpr QSize screen{800, 600};

    static int devicePortOf(Rig& rig)
    {
        rig.settle();
        return rig.admin("GET", "/api/status").json()["devicePort"].get<int>();
    }

    static Json devicesOf(const Rig& rig) { return rig.admin("GET", "/api/devices").json()["devices"]; }

private slots:
    void aCodeWorksOnceAndNotForLong()
    {
        Rig rig;
        Phone overtaken(rig);
        Phone phone(rig);
        QCOMPARE(overtaken.pair().status, 403);
        overtaken.code.clear();
        QCOMPARE(overtaken.pair().status, 403);
        QCOMPARE(phone.pair("Pixel").status, 201);
        overtaken.code = phone.code;
        VERIFY_CONTAINS(overtaken.pair().text("error"), "used or has expired");

        Phone late(rig);
        rig.advance(Admission::invitationLifetime);
        QCOMPARE(late.pair().status, 403);
        Phone afterSleep(rig);
        rig.setWallTime(QDateTime(QDate(2030, 1, 3), QTime(0, 0)));
        QCOMPARE(afterSleep.pair().status, 403);

        // Scanning again makes no second device, but another phone of the same name does.
        phone.code = Phone(rig).code;
        COMPARE_JSON(phone.pair("Pixel").json(), Json::object());
        QCOMPARE(Phone(rig).pair("Pixel").status, 201);
        QCOMPARE(devicesOf(rig).size(), 2);
        COMPARE_JSON(devicesOf(rig)[1]["name"], "Pixel 2");
        QVERIFY(!rig.storedBytes().contains(phone.token));
    }

    void thePortIsOpenOnlyWhileSomethingMayComeIn()
    {
        Rig rig;
        QCOMPARE(devicePortOf(rig), 0);
        QVERIFY(!QFile::exists(rig.dataFolder() + "/devices.pem"));
        Phone undecided(rig);
        QCOMPARE(devicePortOf(rig), undecided.port);
        rig.advance(Admission::invitationLifetime);
        QCOMPARE(devicePortOf(rig), 0);

        Phone phone(rig, screen);
        const auto letIn = [&](bool isLetIn) {
            rig.onHost(
                [&](Host& host) { host.devices().admission().letPairedIn(isLetIn, [](const Result<>&) {}); });
        };
        letIn(false);
        QVERIFY(phone.isHungUp());
        rig.restart();
        QCOMPARE(devicePortOf(rig), 0);
        // An invitation that nobody takes lets nobody back in.
        phone.port = Phone(rig).port;
        QCOMPARE(phone.request("GET", "/device/self").status, 503);
        rig.advance(Admission::invitationLifetime);
        QCOMPARE(devicePortOf(rig), 0);
        letIn(true);
        QVERIFY(waitUntil([&] { return devicePortOf(rig) != 0; }));
        QCOMPARE(rig.admin("DELETE", "/api/devices/" + phone.id.toLatin1()).status, 204);
        QCOMPARE(devicePortOf(rig), 0);
    }

    void aRestartNeedsNoNewPairingAndKeepsThePageAndTheCertificate()
    {
        Rig rig;
        const QString second =
            rig.agent.write("add_page", {{"name", "Second"}}).value["pageId"].get<QString>();
        Phone phone(rig, screen);
        phone.send({{"type", "turn"}, {"page", second}});
        rig.advance(Surface::frame);
        QVERIFY(phone.isOnPage(second));
        rig.restart();
        QVERIFY(waitUntil([&] { return devicePortOf(rig) != 0; }));
        phone.port = static_cast<quint16>(devicePortOf(rig));
        QVERIFY(phone.connect(screen) && phone.isOnPage(second));

        const auto fingerprint = [&] {
            return rig.admin("POST", "/api/device-invitations").text("fingerprint");
        };
        const QString first = fingerprint();
        rig.restart([&] { writeFile(rig.dataFolder() + "/devices.pem", "cut sh"); });
        QVERIFY(fingerprint().size() == first.size() && fingerprint() != first);
    }

    void aDevicesTokenOpensNothingElseAndNoOtherOpensThis()
    {
        Rig rig;
        Phone phone(rig, screen);
        QCOMPARE(phone.request("GET", "/device/self").status, 204);
        QCOMPARE(fetch(rig.privatePort(), {"GET", "/api/status", {}, bearer(phone.token)}).status, 401);
        QCOMPARE(fetch(rig.privatePort(), {"POST", "/mcp", Json::object(), bearer(phone.token)}).status, 401);
        for (const quint16 port : {rig.publicPort(), rig.privatePort()}) {
            for (const char* path : {"/", "/device/self"})
                QCOMPARE(fetch(port, {"GET", path, {}, bearer(phone.token)}).status, 404);
        }

        for (const QByteArray& token : {phone.token, rig.adminToken(), rig.agent.token.plaintext}) {
            Phone caller(rig);
            caller.token = token;
            for (const char* path :
                 {"/api/plugins/protocol", "/plugins/ws", "/mcp", "/api/status", "/api/devices"})
                QCOMPARE(caller.request("GET", path).status, 403);
        }
        for (const QByteArray& token : {QByteArray("x"), rig.adminToken(), rig.agent.token.plaintext}) {
            Phone caller(rig);
            caller.token = token;
            QCOMPARE(caller.request("GET", "/device/self").status, 401);
            QVERIFY(!caller.connect(screen));
        }
        for (const char* path : {"/page/..%2Fguide.md", "/page/types.d.ts", "/page/nothing.js"})
            QCOMPARE(phone.request("GET", path).status, 404);
    }

    void revokingCutsOffAtOnceAndLetsGo()
    {
        Rig rig;
        const QString id = rig.add(keyThatHolds());
        Phone phone(rig, screen);
        Phone other(rig, screen);
        phone.touch("down", id);
        QVERIFY(waitUntil([&] { return rig.variable("held") == true; }));
        QCOMPARE(rig.admin("DELETE", "/api/devices/" + phone.id.toLatin1()).status, 204);
        COMPARE_JSON(rig.variable("held"), false);
        QVERIFY(phone.isHungUp() && !phone.connect(screen));
        other.sync();
        rig.restart();
        QCOMPARE(devicesOf(rig).size(), 1);
    }

    void aCallerThatNeverReadsGetsNoMoreAnswersUntilItDoes()
    {
        constexpr int requests = 20'000;
        int served = 0;
        Rig rig;
        rig.onHost([&](Host& host) {
            host.router().route("GET", "/page/large/answer", [&](const Request&, const Reply& reply) {
                ++served;
                reply.send({200, std::string(16'384, ' ')});
            });
        });
        const auto servedSoFar = [&] {
            rig.settle();
            return rig.onHost([&](Host&) { return served; });
        };
        QSslSocket caller;
        caller.setPeerVerifyMode(QSslSocket::VerifyNone);
        caller.connectToHostEncrypted("127.0.0.1", Phone(rig).port);
        QVERIFY(caller.waitForEncrypted());
        caller.setReadBufferSize(1);
        caller.write(QByteArray("GET /page/large/answer HTTP/1.1\r\nHost: x\r\n\r\n").repeated(requests));
        int stalledAt = 0;
        QVERIFY(waitUntil([&] {
            const int before = std::exchange(stalledAt, servedSoFar());
            return before == stalledAt && before > 0;
        }));
        QVERIFY2(stalledAt < requests / 4, qPrintable(QString::number(stalledAt)));
        caller.setReadBufferSize(0);
        QVERIFY(waitUntil([&] { return !caller.readAll().isEmpty() && servedSoFar() > stalledAt + 100; }));
    }

    void aTakenPortIsSaidAndHarmsNothingElse()
    {
        // Three in a row, of which the last stays taken.
        QTcpServer taken;
        QVERIFY(waitUntil([&] {
            taken.close();
            std::array<QTcpServer, 2> before;
            return taken.listen() && before[0].listen(QHostAddress::Any, taken.serverPort() - 2) &&
                   before[1].listen(QHostAddress::Any, taken.serverPort() - 1);
        }));
        HostOptions options = TestHost::withWindow();
        options.listen = {static_cast<quint16>(taken.serverPort() - 2), 0, true};
        const Rig rig(options);
        VERIFY_CONTAINS(rig.admin("POST", "/api/device-invitations").text("error"),
                        "another program is using it");
        taken.close();
        QCOMPARE(Phone(rig).port, options.listen.port + 2);
    }
};

QD_SUITE(DevicePairingTest);

} // namespace qd::test

#include "DevicePairingTest.moc"
