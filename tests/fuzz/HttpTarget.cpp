#include "host/http/Callers.h"
#include "tests/fuzz/Check.h"
#include "tests/fuzz/Targets.h"
#include "tests/fuzz/Wire.h"
#include "tests/support/FakeClock.h"

#include <random>

namespace qd::fuzz {
namespace {

constexpr qint64 maxEchoedBytes = 4096;

/// Answers with all that a handler can learn of a request.
void echo(const Request& request, const Reply& reply)
{
    check(request.body.size() <= maxEchoedBytes, "no body is over the limit");
    check(request.isChunked() || request.body.size() == request.contentLength(),
          "a body is as long as it says");
    const Json seen{request.method(),
                    request.path(),
                    request.query(),
                    request.argument,
                    QByteArrayView(request.bearerToken()).toByteArray().toHex(),
                    isLocalCaller(request),
                    isBrowserShaped(request),
                    request.isWebSocketUpgrade(),
                    request.body.toHex()};
    reply.send(Response::json(200, seen));
}

struct EchoServer {
    EchoServer()
    {
        const auto admit = [](Request&) { return std::nullopt; };
        router.addArea({.path = "/echo/", .maxBodyBytes = maxEchoedBytes, .gate = admit});
        for (const char* method : {"GET", "HEAD", "POST"})
            router.route(method, "/echo/<arg>", echo);
        router.route("GET", "/unserved", [](const Request&, const Reply&) {
            check(false, "no spelling of a path leads from one area's gate to another's route");
        });
        attach(router, clock);
    }

    test::FakeClock clock;
    Router router;
};

/// Into pieces of at most `longest` bytes, the same ones each time.
QByteArrayList cutUp(const QByteArray& bytes, qsizetype longest)
{
    std::minstd_rand random(qChecksum(bytes));
    QByteArrayList pieces;
    for (qsizetype from = 0; from < bytes.size(); from += pieces.last().size())
        pieces << bytes.mid(from, 1 + static_cast<qsizetype>(random()) % longest);
    return pieces;
}

QByteArray answersTo(EchoServer& server, const QByteArrayList& pieces)
{
    Wire wire(server.router, server.clock);
    for (const QByteArray& piece : pieces)
        wire.send(piece);
    return wire.received();
}

void checkSplitting(EchoServer& server, const QByteArray& input)
{
    // Each piece has the head searched again, so only a short input goes byte by byte.
    const qsizetype tiny = 1 + input.size() / 256;
    const QByteArray whole = answersTo(server, {input});
    for (const qsizetype longest : {tiny, input.size()})
        check(answersTo(server, cutUp(input, longest)) == whole, "bytes frame the same however they arrive");
}

void checkAfterHead(EchoServer& server, const QByteArray& input)
{
    const QByteArray head = "HEAD /echo/a HTTP/1.1\r\nHost: a\r\n\r\n";
    check(answersTo(server, {head, input}) == answersTo(server, {head}) + answersTo(server, {input}),
          "an earlier request leaves no mark on the next");
}

void checkAsChunks(EchoServer& server, const QByteArray& body)
{
    Wire wire(server.router, server.clock);
    QByteArray request = "POST /echo/a HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n";
    for (const QByteArray& chunk : cutUp(body, body.size()) + QByteArrayList{""})
        request += QByteArray::number(chunk.size(), 16) + "\r\n" + chunk + "\r\n";
    wire.send(request);
    const Answer answer = wire.answer();
    check(body.size() > maxEchoedBytes ? answer.status == 413
                                       : answer.body.endsWith('"' + body.toHex() + "\"]"),
          "any bytes come through as chunks, whatever was sent before", answer.body);
}

} // namespace

void fuzzHttp(const QByteArray& input)
{
    static EchoServer& server = *new EchoServer;
    checkSplitting(server, input);
    checkAfterHead(server, input);
    checkAsChunks(server, input);
}

} // namespace qd::fuzz
