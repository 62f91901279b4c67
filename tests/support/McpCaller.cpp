#include "tests/support/McpCaller.h"

namespace qd::test {

ToolOutcome ToolOutcome::of(const HttpResponse& response)
{
    Json result = response.json()["result"];
    if (result.is_null())
        return {{}, QString("HTTP %1 %2").arg(response.status).arg(response.body)};
    const QString text = result["content"][0]["text"].get<QString>();
    if (result.value("isError", false))
        return {{}, text};
    require(Json::parse(text.toStdString()) == result["structuredContent"],
            "find the same result as text and as structure");
    return {result["structuredContent"], {}};
}

Json McpCaller::toolCall(const char* tool, const Json& arguments)
{
    return {{"jsonrpc", "2.0"},
            {"id", 1},
            {"method", "tools/call"},
            {"params", {{"name", tool}, {"arguments", arguments}}}};
}

ToolOutcome McpCaller::call(const char* tool, const Json& arguments) const
{
    return ToolOutcome::of(post(toolCall(tool, arguments)));
}

qint64 McpCaller::rev() const
{
    return call("get_deck", {{"path", "/rev"}}).value["value"].get<qint64>();
}

ToolOutcome McpCaller::upsert(const Json& widget) const
{
    return ToolOutcome::of(beginUpsert(widget)->response());
}

std::unique_ptr<HttpClient> McpCaller::beginUpsert(const Json& widget) const
{
    auto client = std::make_unique<HttpClient>(m_instance.privatePort());
    client->send(request(toolCall("upsert_widget", {{"widget", widget}, {"rev", rev()}})));
    return client;
}

Json actionBlock(const QString& plugin, const QString& action, const Json& arguments)
{
    return {{"block", "doAction"}, {"plugin", plugin}, {"action", action}, {"args", arguments}};
}

Json keyRunning(const QList<Json>& blocks, const QString& label)
{
    const Json flow{{"trigger", {{"gesture", "GESTURE_SHORT_PRESS"}}}, {"blocks", blocks}};
    return {{"props", {{"label", label}}}, {"flows", Json::array({flow})}};
}

Json launchKey(const QString& program, const QString& arguments)
{
    return keyRunning({actionBlock(
        "launcher", "run", {{"program", {{"text", program}}}, {"arguments", {{"text", arguments}}}})});
}

} // namespace qd::test
