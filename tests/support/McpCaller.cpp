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

std::unique_ptr<HttpClient> McpCaller::beginWrite(const char* tool, Json arguments) const
{
    if (tool == std::string_view("put_automations")) {
        arguments["automationsRev"] = call("get_automations").value["automationsRev"];
    } else {
        arguments["rev"] = rev();
    }
    auto client = std::make_unique<HttpClient>(m_instance.privatePort());
    client->send(request(toolCall(tool, arguments)));
    return client;
}

} // namespace qd::test
