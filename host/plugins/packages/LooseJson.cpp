#include "host/plugins/packages/LooseJson.h"

#include "host/base/Unicode.h"

namespace qd {
namespace {

constexpr int maxLooseJsonDepth = 64;

/// Blanks all but their line breaks. One that never ends is left to be a syntax error.
QByteArray withoutComments(QByteArray text)
{
    bool isInString = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QByteArrayView rest = QByteArrayView(text).sliced(at);
        if (rest.front() == '"') {
            isInString = !isInString;
        } else if (isInString) {
            at += rest.front() == '\\' ? 1 : 0;
        } else if (rest.startsWith("//")) {
            for (; at < text.size() && text.at(at) != '\n'; ++at)
                text[at] = ' ';
        } else if (rest.startsWith("/*")) {
            const qsizetype end = text.indexOf("*/", at + 2);
            if (end < 0)
                break;
            std::replace_if(
                text.begin() + at, text.begin() + end + 2, [](char each) { return each != '\n'; }, ' ');
            at = end + 1;
        }
    }
    return text;
}

/// Blanks them, so that a syntax error keeps its line and column.
QByteArray withoutTrailingCommas(QByteArray text)
{
    char* comma = nullptr;
    char previous = 0;
    bool isInString = false;
    bool isEscaped = false;
    for (char& character : text) {
        if (isInString) {
            isInString = isEscaped || character != '"';
            isEscaped = !isEscaped && character == '\\';
        } else if (std::string_view(" \t\r\n").find(character) == std::string_view::npos) {
            if (comma && (character == '}' || character == ']'))
                *comma = ' ';
            comma = character == ',' && previous != '{' && previous != '[' ? &character : nullptr;
            previous = character;
            isInString = character == '"';
        }
    }
    return text;
}

Result<> respell(Json& json, Field::Names names)
{
    if (json.is_object()) {
        Json respelled = Json::object();
        for (auto& [given, value] : json.get_ref<Json::object_t&>()) {
            const auto* known = std::ranges::find_if(names, [&spelling = given](std::string_view name) {
                return QByteArrayView(name).compare(spelling, Qt::CaseInsensitive) == 0;
            });
            if (!respelled.emplace(known == names.end() ? given : std::string(*known), std::move(value))
                     .second) {
                return fail(
                    Fault::Invalid,
                    Text::tr("The member %1 appears twice.").arg(inQuotes(QString::fromStdString(given))));
            }
        }
        json = std::move(respelled);
    }
    if (json.is_structured()) {
        for (Json& child : json) {
            if (Result<> done = respell(child, names); !done)
                return done;
        }
    }
    return {};
}

} // namespace

Result<Json> parseLooseJson(const QByteArray& bytes, Field::Names names, JsonComments comments)
{
    Result<Json> json = toPlainUtf8(bytes).and_then([&](const QByteArray& text) {
        return parseJson(
            withoutTrailingCommas(comments == JsonComments::Allowed ? withoutComments(text) : text),
            maxLooseJsonDepth);
    });
    if (const Result<> respelled = json ? respell(*json, names) : Result<>(); !respelled)
        return fail(respelled.error());
    return json;
}

} // namespace qd
