#include "ui/inspector/StateEdits.h"

namespace qd {
namespace {

constexpr std::array sourceNames{"variable", "cycle", "provider", "gesture"};

/// Null takes away whatever refers to the look.
void redirectLook(Json& states, const Json& from, const Json& to)
{
    for (const char* path : {"/rules", "/variable/cases", "/gesture/looks"}) {
        const Json::json_pointer list(path);
        if (!states.contains(list) || !states[list].is_array())
            continue;
        for (Json& reference : states[list]) {
            if (reference["state"] == from)
                reference["state"] = to;
        }
        std::erase_if(states[list].get_ref<Json::array_t&>(),
                      [](const Json& reference) { return reference["state"].is_null(); });
    }
    if (const Json::json_pointer otherwise("/variable/otherwise");
        states.contains(otherwise) && states[otherwise] == from)
        states[otherwise] = to;
    states = withoutNulls(states);
}

} // namespace

std::string sourceOf(const Json& states)
{
    const auto* const found = std::ranges::find_if(
        sourceNames, [&](const char* name) { return states.contains(name) && !states[name].is_null(); });
    return found == sourceNames.end() ? std::string() : *found;
}

void chooseSource(Json& key, const std::string& source, const Json& settings)
{
    Json& states = key["states"];
    if (states["looks"].empty())
        states["looks"] = Json::array({{{"id", "off"}}, {{"id", "on"}}});
    for (const char* name : sourceNames)
        states.erase(name);
    if (!source.empty())
        states[source] = settings;
}

void addLook(Json& key)
{
    Json& looks = key["states"]["looks"];
    const auto isTaken = [&](const std::string& id) {
        return std::ranges::any_of(looks, [&](const Json& look) { return look["id"] == id; });
    };
    std::string id = "on";
    for (std::size_t number = looks.size() + 1; isTaken(id); ++number)
        id = "look " + std::to_string(number);
    looks.push_back({{"id", id}});
}

void renameLook(Json& states, std::size_t index, const QString& id)
{
    redirectLook(states, std::exchange(states["looks"][index]["id"], id), id);
}

void removeLook(Json& key, std::size_t index)
{
    Json& states = key["states"];
    redirectLook(states, Json(states["looks"][index]["id"]), {});
    states["looks"].erase(index);
    if (states["looks"].empty())
        key.erase("states");
}

} // namespace qd
