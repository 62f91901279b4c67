#include "tests/benchmarks/probe/Plugins.h"

#include "tests/benchmarks/probe/Timing.h"
#include "tests/benchmarks/probe/Wire.h"
#include "tests/support/Frames.h"
#include "tests/support/OfferingPlugin.h"

#include <thread>

namespace qd::test {
namespace {

/// Of those that the host pushes to a plugin that has just described itself.
constexpr const char* lastState = "event-bindings";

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

QByteArray pushOf(const Json& ids, int count, int number)
{
    Json values = Json::array();
    for (int i = 0; i < count; ++i) {
        values.push_back(
            {{"id", ids[(number * count + i) % ids.size()]}, {"reading", numberReading(number)}});
    }
    return frameOf(
        {{"type", "host.invoke"},
         {"id", "01a09528-913a-7c20-950b-708c5a22707a"},
         {"payload",
          {{"api", "variable-values"}, {"operation", "value"}, {"arguments", {{"values", values}}}}}});
}

} // namespace

void timePress(int port, const QString& adminToken, int keys, const QStringList& sessions)
{
    std::vector<Wire> plugins;
    for (qsizetype i = 0; i < sessions.size(); i += 2) {
        Wire& each = plugins.emplace_back(connectPlugin(port, sessions[i], sessions[i + 1]));
        answerCall(each, each.readFrame(), ScriptedPlugin::description());
        each.readFrameWith(lastState);
    }
    Wire& plugin = plugins.front();

    Wire admin = Wire::connectTo(port);
    report([&](int i) {
        const QByteArray path = "/api/widgets/widget-" + QByteArray::number(i * 7919 % keys + 1) + "/press";
        const QByteArray request = HttpRequest{"POST", path, {}, bearer(adminToken.toUtf8())}.toBytes(port);
        QByteArray call;
        const qint64 elapsed = nanosecondsFor([&] {
            admin.write(request);
            call = plugin.readFrameWith("execute");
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
            plugin.readFrameWith(id);
        });
    });
}

void flood(int port, const QStringList& session, int valuesInAMessage)
{
    Wire plugin = connectPlugin(port, session[0], session[1]);
    answerCall(plugin, plugin.readFrameWith("describe"), {{"supportsCatalog", true}, {"supportsPush", true}});
    const QByteArray subscription = plugin.readFrameWith("subscribe");
    answerCall(plugin, subscription, {{"values", Json::array()}});
    QByteArray pushes;
    const Json ids = Json::parse(subscription)["payload"]["arguments"]["ids"];
    for (int number = 0; number < 1000; ++number)
        pushes += pushOf(ids, valuesInAMessage, number);
    const std::jthread writer([&] {
        while (true)
            plugin.write(pushes);
    });

    const auto valuesASecondFor = [&](std::chrono::milliseconds span) {
        qint64 taken = 0;
        for (const QDeadlineTimer end(span); !end.hasExpired(); taken += valuesInAMessage)
            require(!plugin.readFrameWith("host.result").contains("error"), "push values");
        return taken * 1s / span;
    };
    const qint64 burst = valuesASecondFor(200ms);
    valuesASecondFor(3s);
    std::cout << Json{{"burst", burst}, {"steady", valuesASecondFor(2s)}} << std::endl;
    while (true)
        plugin.readFrame();
}

} // namespace qd::test
