// The parts of the benchmarks that Node is too slow or too far away for. run.mjs calls it.
//
//   seed FOLDER KEYS                      store a deck
//   echo                                  serve a bare echo
//   round-trip PORT                       time that echo
//   press PORT ADMIN KEYS SESSION TOKEN   time a press, until the plugin has the call
//   ping PORT (SESSION TOKEN)...          time a WebSocket message and its answer, over these sockets in turn

#include "tests/benchmarks/probe/Seed.h"
#include "tests/benchmarks/probe/Wire.h"
#include "tests/support/Frames.h"
#include "tests/support/ScriptedPlugin.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <iostream>

namespace qd::test {
namespace {

/// Prints the median and the 99th percentile of `trial`, which returns its own nanoseconds.
void report(const std::function<qint64(int)>& trial)
{
    constexpr int warmUps = 500;
    std::vector<qint64> samples(5000);
    for (int i = -warmUps; i < std::ssize(samples); ++i)
        samples[std::max(i, 0)] = trial(i + warmUps);
    std::ranges::sort(samples);
    const auto microseconds = [&](std::size_t percent) {
        return static_cast<double>(samples[samples.size() * percent / 100]) / 1000;
    };
    std::cout << Json{{"p50", microseconds(50)}, {"p99", microseconds(99)}} << std::endl;
}

qint64 nanosecondsFor(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return timer.nsecsElapsed();
}

QByteArray frameOf(const Json& message)
{
    return textFrame(QByteArray::fromStdString(message.dump()));
}

Wire connectPlugin(int port, const QString& sessionId, const QString& token)
{
    Wire wire = Wire::connectTo(port);
    wire.write(ScriptedPlugin::upgradeRequest(token.toUtf8()).toBytes(port));
    require(wire.readResponse() == 101, "upgrade");
    wire.write(frameOf({{"type", "session.hello"},
                        {"id", "hello"},
                        {"payload", {{"protocolVersion", 3}, {"sessionId", sessionId}}}}));
    wire.readFrame();
    return wire;
}

void answerCall(const Wire& plugin, const QByteArray& call, const Json& data)
{
    plugin.write(frameOf({{"type", "capability.result"},
                          {"id", "result"},
                          {"correlationId", Json::parse(call)["id"]},
                          {"payload", {{"data", data}}}}));
}

void timeRoundTrip(int port)
{
    Wire wire = Wire::connectTo(port);
    const QByteArray message(200, 'x');
    report([&](int) {
        return nanosecondsFor([&] {
            wire.write(message);
            wire.read(message.size());
        });
    });
}

void timePress(int port, const QString& adminToken, int keys, Wire plugin)
{
    answerCall(plugin, plugin.readFrame(), ScriptedPlugin::description());
    plugin.write(frameOf({{"type", "session.ping"}, {"id", "described"}}));
    plugin.readFrame();

    Wire admin = Wire::connectTo(port);
    report([&](int i) {
        const QByteArray path = "/api/widgets/widget-" + QByteArray::number(i * 7919 % keys + 1) + "/press";
        const QByteArray request = HttpRequest{"POST", path, {}, bearer(adminToken.toUtf8())}.toBytes(port);
        QByteArray call;
        const qint64 elapsed = nanosecondsFor([&] {
            admin.write(request);
            call = plugin.readFrame();
        });
        answerCall(plugin, call, {{"accepted", false}});
        require(admin.readResponse() == 200, "press");
        return elapsed;
    });
}

void timePing(int port, const QStringList& sessions)
{
    std::vector<Wire> plugins;
    for (qsizetype i = 0; i < sessions.size(); i += 2)
        plugins.push_back(connectPlugin(port, sessions[i], sessions[i + 1]));
    const QByteArray id = "01a09528-913a-7c20-950b-708c5a22707a";
    const QByteArray ping = frameOf({{"type", "session.ping"},
                                     {"id", id},
                                     {"sentAt", "2030-01-01T12:00:00.1234567+00:00"},
                                     {"protocolVersion", 3},
                                     {"payload", Json::object()}});
    report([&](int i) {
        Wire& plugin = plugins[i % plugins.size()];
        return nanosecondsFor([&] {
            plugin.write(ping);
            require(plugin.readFrame().contains(id), "get an answer");
        });
    });
}

} // namespace
} // namespace qd::test

int main(int argc, char** argv)
{
    using namespace qd::test;
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    const QString job = words.value(1);
    const int port = words.value(2).toInt();
    if (job == "seed") {
        seedDeck(words[2], words[3].toInt());
    } else if (job == "echo") {
        Wire::serveEcho();
    } else if (job == "round-trip") {
        timeRoundTrip(port);
    } else if (job == "press") {
        timePress(port, words[3], words[4].toInt(), connectPlugin(port, words[5], words[6]));
    } else if (job == "ping") {
        timePing(port, words.sliced(3));
    } else {
        return 2;
    }
    return 0;
}
