#include "host/editing/Lighting.h"

namespace qd {
namespace {

Json lightFor(const Widget& widget, const Catalogue& catalogue)
{
    const DoAction* first = widget.firstAction(Gesture::ShortPress);
    if (!first)
        return {};
    DoAction call = *first;
    const ActionSpec* action = catalogue.action(call.provider, call.action);
    if (!action || !action->active)
        return {};
    for (const ArgumentSpec& argument : action->arguments) {
        if (!call.argument(argument.name) && argument.defaultValue.is_string())
            call.arguments.emplace_back(argument.name, Operand{Value(argument.defaultValue.get<QString>())});
    }
    const std::optional<QString> variable = call.fillIn(action->active->variable);
    if (!variable)
        return {};
    const Json cases = Json::array({{{"value", action->active->is}, {"state", "on"}}});
    return {{"looks", Json::array({{{"id", "off"}}, {{"id", "on"}}})},
            {"variable", {{"variable", *variable}, {"cases", cases}, {"otherwise", "off"}}}};
}

/// What lighting itself writes, perhaps for an action that the key had before.
bool isBareLight(const States& states)
{
    const auto isBlankLook = [&](const char* id) {
        return states.find(id) && states.find(id)->look == Look();
    };
    return states.source == States::Source::Variable && states.looks.size() == 2 && isBlankLook("off") &&
           isBlankLook("on") && states.tests.size() == 1 && !states.tests.front().when &&
           states.tests.front().comparison == Comparison::Equal;
}

} // namespace

Json statesForLight(const Json& json, const Widget& widget, const Widget* replaced,
                    const Catalogue& catalogue)
{
    Json given = json.value("states", Json());
    if ((widget.states && !isBareLight(*widget.states)) ||
        Field(json)["props"]["noAutoLight"].booleanOr(false))
        return given;
    if (Json light = lightFor(widget, catalogue); !light.is_null())
        return light;
    // With no light to put in its place, a pair goes only if it is left over from the key's earlier action.
    return replaced && given == lightFor(*replaced, catalogue) ? Json() : given;
}

} // namespace qd
