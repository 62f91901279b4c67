#include "host/agents/ToolOutput.h"

namespace qd {
namespace {

Json textContent(const QString& text)
{
    return Json::array({{{"type", "text"}, {"text", text}}});
}

} // namespace

ToolOutput ToolOutput::ofJson(const JsonText& json, const QByteArray& png)
{
    JsonText result = R"({"content":[{"type":"text","text":)" + Json(json).dump() + '}';
    if (!png.isEmpty()) {
        result.append(",").append(
            Json{{"type", "image"}, {"mimeType", "image/png"}, {"data", png.toBase64()}}.dump());
    }
    return {std::move(result.append(R"(],"structuredContent":)").append(json).append("}"))};
}

ToolOutput ToolOutput::ofText(const QString& text)
{
    return {Json{{"content", textContent(text)}}.dump()};
}

ToolOutput ToolOutput::ofRefusal(const Error& error)
{
    return {Json{{"content", textContent(error.message.english())}, {"isError", true}}.dump()};
}

} // namespace qd
