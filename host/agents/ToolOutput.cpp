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
    // A whole deck is tens of megabytes, so it is not copied on the way. Written-out JSON has nothing else to
    // escape.
    const auto needsEscape = [](char each) { return each == '"' || each == '\\'; };
    constexpr std::size_t roomForTheRest = 256;
    JsonText result = R"({"content":[{"type":"text","text":")";
    result.reserve(2 * json.size() + std::ranges::count_if(json, needsEscape) + roomForTheRest);
    for (const char each : json) {
        if (needsEscape(each))
            result += '\\';
        result += each;
    }
    result += "\"}";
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
