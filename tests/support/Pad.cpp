#include "tests/support/Pad.h"

#include "host/base/Crypto.h"

namespace qd::test {

Pad::Pad(Rig& rig, int version, const QByteArray& pluginId) : OfferingPlugin(rig, 3, pluginId)
{
    offer("layout-provider", {{"layouts", Json::array()}});
    offer("device-provider", {{"devices", Json::array()}}, {"provider"}, version);
    answer("device-provider/session.open", {{"accepted", true}});
    for (const char* operation : {"surface", "key-images", "close"})
        answer(QString("device-provider/session.") + operation, Json());
    start();
}

void Pad::layOut(const Json& grid, const Json& visuals) const
{
    const Json regions{{{"id", "dials"}, {"kind", "encoder"}, {"count", 2}},
                       {{"id", "keys"}, {"kind", "grid"}, {"grid", grid}}};
    const Json layout{
        {"id", "model"}, {"name", "Model"}, {"regions", regions}, {"capabilities", {{"visuals", visuals}}}};
    require(hostData("layouts/register", {{"layout", layout}})["layoutId"] == descriptor()["layoutReference"],
            "register a layout");
}

Json Pad::descriptor(const QString& serial) const
{
    return {{"id", serial},
            {"name", "Desk pad"},
            {"layoutReference", QString(id + "::model")},
            {"presence", "Online"}};
}

QString Pad::plugIn(const QString& serial)
{
    const qsizetype before = served("device-provider/session.surface").size();
    Json result = ask("register", {{"device", descriptor(serial)}});
    require(!result.contains("error"), result.dump().c_str());
    require(waitUntil([&] { return served("device-provider/session.surface").size() > before; }),
            "get a surface");
    catchUp();
    return result["payload"]["data"]["deviceId"].get<QString>();
}

QString Pad::session() const
{
    return socket->served["device-provider/session.open"].last()["arguments"]["sessionId"].get<QString>();
}

Json Pad::surface() const
{
    return served("device-provider/session.surface").last()["arguments"]["surface"];
}

Json Pad::widget(const QString& widgetId) const
{
    const Json shown = surface();
    for (const Json& each : shown["widgets"]) {
        if (each["id"] == widgetId)
            return each;
    }
    return {};
}

bool Pad::comesTo(const std::function<bool()>& holds) const
{
    return waitUntil([&] {
        advance(Surface::frame);
        return holds();
    });
}

QString Pad::beginAsking(const QString& operation, const Json& arguments) const
{
    return socket->send("host.invoke",
                        {{"api", "devices"}, {"operation", operation}, {"arguments", arguments}});
}

Json Pad::resultOf(const QString& callId) const
{
    while (!m_results.contains(callId))
        takeMessage();
    return m_results.take(callId);
}

Json Pad::ask(const QString& operation, const Json& arguments) const
{
    return resultOf(beginAsking(operation, arguments));
}

QString Pad::interact(const char* kind, const Json& target) const
{
    Json result = ask("interaction", merged({{"sessionId", session()}, {"kind", kind}}, target));
    if (result.contains("error"))
        return result["error"]["code"].get<QString>();
    const Json& data = result["payload"]["data"];
    require(data.at("accepted") != data.contains("reasonCode"), "get a verdict");
    return data.at("unsupported") == true ? "unsupported" : data.value("reasonCode", QString());
}

QString Pad::touch(const char* kind, const QString& widgetId) const
{
    return interact(kind, {{"widgetId", widgetId}});
}

void Pad::tap(const QString& widgetId) const
{
    require(touch("Press", widgetId).isEmpty() && touch("Release", widgetId).isEmpty(), "tap a key");
}

void Pad::takeMessage() const
{
    Json message = socket->next();
    require(!message["type"].is_null(), "get a message");
    const auto type = message["type"].get<QString>();
    if (type == "host.result")
        m_results.insert(message["correlationId"].get<QString>(), message);
    if (!type.startsWith("host.asset."))
        return;
    Json& step = message["payload"];
    const auto asset = step["assetId"].get<QString>();
    if (type == "host.asset.begin") {
        m_begun.insert(asset, step);
    } else if (type == "host.asset.chunk") {
        require(step["index"] == m_parts[asset].size() / 65'536, "get the next chunk");
        m_parts[asset] += QByteArray::fromBase64(step["data"].get<QString>().toLatin1());
    } else {
        const QByteArray bytes = m_received[asset] = m_parts.take(asset);
        require(m_begun[asset]["totalBytes"] == bytes.size() &&
                    m_begun[asset]["contentHash"] == QString("sha256:" + digestOf(bytes)),
                "get what was announced");
    }
    socket->send("host.asset.ack", {{"assetId", asset}, {"accepted", true}},
                 {{"correlationId", message["id"]}});
}

QByteArray Pad::receive(const QString& transferId) const
{
    while (!m_received.contains(transferId))
        takeMessage();
    return m_received[transferId];
}

QByteArray Pad::bytesOf(const Json& image) const
{
    return image.contains("content") ? QByteArray::fromBase64(image["content"].get<QString>().toLatin1())
                                     : receive(image.at("transferId").get<QString>());
}

std::map<std::pair<int, int>, Json> Pad::keyImages() const
{
    std::map<std::pair<int, int>, Json> images;
    for (const Json& call : served("device-provider/session.key-images")) {
        for (const Json& image : call["arguments"]["images"]) {
            if (call["arguments"]["sessionId"] == session())
                images[{image["column"].get<int>(), image["row"].get<int>()}] = image;
        }
    }
    return images;
}

} // namespace qd::test
