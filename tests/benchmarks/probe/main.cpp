// The parts of the benchmarks that Node is too slow or too far away for. run.mjs calls it.
//
//   seed FOLDER KEYS                      store a deck
//   echo                                  serve a bare echo
//   round-trip PORT                       time that echo
//   press PORT ADMIN KEYS SESSION TOKEN   time a press, until the plugin has the call
//   ping PORT (SESSION TOKEN)...          time a WebSocket message and its answer, over these sockets in turn
//   tools PORT TOKEN FILE, commit FOLDER  see Tools.h
//   picture|updates|keystroke FOLDER      see Window.h

#include "tests/benchmarks/probe/Seed.h"
#include "tests/benchmarks/probe/Timing.h"
#include "tests/benchmarks/probe/Tools.h"
#include "tests/benchmarks/probe/Window.h"
#include "tests/benchmarks/probe/Wire.h"
#include "tests/support/Frames.h"
#include "tests/support/ScriptedPlugin.h"

#include <QApplication>

namespace qd::test {
namespace {

QByteArray frameOf(const Json& message)
{
    return textFrame(QByteArray::fromStdString(message.dump()));
}

Wire connectPlugin(int port, const QString& sessionId, const QString& token)
{
    Wire wire = Wire::connectTo(port);
    wire.write(ScriptedPlugin::upgradeRequest(token.toUtf8()).toBytes(port));
    require(wire.readResponse().status == 101, "upgrade");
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
        require(admin.readResponse().status == 200, "press");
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
    qputenv("QT_NO_THREADED_GLIB", "1"); // As the program does.
    const QApplication application(argc, argv);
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
    } else if (job == "tools") {
        timeToolCalls(port, words[3], words[4]);
    } else if (job == "commit") {
        timeBareCommit(words[2]);
    } else if (job == "picture") {
        timePicture(words[2]);
    } else if (job == "page-turn") {
        timePageTurn(words[2]);
    } else if (job == "agents-edit") {
        timeAgentsEdit(words[2]);
    } else if (job == "selection") {
        timeSelection(words[2]);
    } else if (job == "updates") {
        countUpdates(words[2]);
    } else if (job == "keystroke") {
        timeKeystroke(words[2]);
    } else {
        return 2;
    }
    return 0;
}
