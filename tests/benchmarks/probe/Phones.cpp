#include "tests/benchmarks/probe/Phones.h"

#include "host/devices/browser/Lines.h"
#include "tests/benchmarks/probe/Timing.h"
#include "tests/benchmarks/probe/Wire.h"
#include "tests/support/Frames.h"
#include "tests/support/Waiting.h"

#include <QRandomGenerator>
#include <QThread>

namespace qd::test {
namespace {

void readUpdateWith(Wire& wire, QByteArrayView text)
{
    for (QByteArray part = wire.readFrameWith(text); part.size() == SocketLine::partBytes;)
        part = wire.readFrame();
}

Wire connectPhone(int port, const QString& token)
{
    Wire wire = Wire::connectWithTls(port);
    wire.write(
        "GET /device/socket HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: " +
        QByteArray(16, 'k').toBase64() + "\r\nSec-WebSocket-Protocol: quarterdeck.device, " +
        token.toLatin1() + "\r\n\r\n");
    require(wire.readResponse().status == 101, "open a phone's socket");
    // A phone of 844 by 390 points on its side, less the page's bar, at three pixels a point.
    wire.write(frameOf({{"type", "turn"}, {"page", "page-2"}}));
    QThread::msleep(50);
    wire.write(frameOf({{"type", "size"}, {"width", 2532}, {"height", 1038}}) + frameOf({{"type", "ping"}}));
    return wire;
}

} // namespace

void timeRedraw(bool isPress, int devicePort, int adminPort, const QString& adminToken,
                const QStringList& tokens)
{
    Wire admin = Wire::connectTo(adminPort);
    const auto setCounter = [&](int value) {
        const QByteArray body = "{\"value\":" + QByteArray::number(value) + '}';
        admin.write("PUT /api/variables/counter HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " +
                    adminToken.toLatin1() + "\r\nContent-Length: " + QByteArray::number(body.size()) +
                    "\r\n\r\n" + body);
    };
    // Always a number that has not been drawn before.
    int counter = QRandomGenerator::global()->bounded(100'000'000);
    setCounter(counter);
    admin.readResponse();

    const QByteArray drawn = frameOf({{"type", "drawn"}});
    const QByteArray down = frameOf({{"type", "down"}, {"key", "counter"}});
    std::vector<Wire> phones;
    for (const QString& token : tokens) {
        phones.push_back(connectPhone(devicePort, token));
        readUpdateWith(phones.back(), "\"counter\"");
        phones.back().write(drawn);
    }
    const auto trial = [&](int round) {
        constexpr int roundsInASecond = 40;
        QThread::msleep(1000 / roundsInASecond); // Past the frame within which changes are merged.
        const QByteArray label = '"' + QByteArray::number(++counter) + '"';
        const qint64 time = nanosecondsFor([&] {
            isPress ? phones.front().write(down) : setCounter(counter);
            for (Wire& phone : phones)
                readUpdateWith(phone, label);
        });
        isPress ? phones.front().write(frameOf({{"type", "up"}, {"key", "counter"}}))
                : void(admin.readResponse());
        for (const Wire& phone : phones)
            phone.write(round % roundsInASecond == 0 ? drawn + frameOf({{"type", "ping"}}) : drawn);
        return time;
    };
    report(trial, 300);
}

} // namespace qd::test
