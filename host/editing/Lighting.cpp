#include "host/editing/Lighting.h"

namespace qd {
namespace {

/// The first action of a press, with its defaults filled in. The declaration is null if there is none.
std::pair<DoAction, const ActionSpec*> leadingCall(const Widget& widget, const ActionLookup& lookUp)
{
    const DoAction* first = widget.firstAction(Gesture::ShortPress);
    const ActionSpec* action = first ? lookUp(*first) : nullptr;
    if (!action)
        return {};
    DoAction call = *first;
    for (const ArgumentSpec& argument : action->arguments) {
        if (!call.argument(argument.name) && argument.defaultValue.is_string())
            call.arguments.emplace_back(argument.name, Operand{Value(argument.defaultValue.get<QString>())});
    }
    return {call, action};
}

QString readoutFor(const Widget& widget, const ActionLookup& lookUp)
{
    const auto [call, action] = leadingCall(widget, lookUp);
    if (!action || !action->readout)
        return {};
    const std::optional<QString> variable = call.fillIn(action->readout->variable);
    const std::optional<QString> filters = call.fillIn(action->readout->filters);
    if (!variable || !filters)
        return {};
    return QString(variable->contains('-') ? "{{`%1` | %2}}" : "{{%1 | %2}}").arg(*variable, *filters);
}

Json lightFor(const Widget& widget, const ActionLookup& lookUp)
{
    const auto [call, action] = leadingCall(widget, lookUp);
    const std::optional<QString> variable =
        action && action->active ? call.fillIn(action->active->variable) : std::nullopt;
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

Json withPartsFromAction(Json json, const Widget& widget, const Widget* earlier, const ActionLookup& lookUp)
{
    const QString readout = readoutFor(widget, lookUp);
    const QString earlierReadout = earlier ? readoutFor(*earlier, lookUp) : QString();
    if (readout != earlierReadout &&
        (widget.labelTemplate ? widget.labelTemplate->source() : QString()) == earlierReadout) {
        json["props"]["labelTemplate"] = readout;
        json["props"] = withoutBlanks(json["props"]);
    }

    const Json light = lightFor(widget, lookUp);
    const Json earlierLight = earlier ? lightFor(*earlier, lookUp) : Json();
    if (light == earlierLight || Field(json)["props"]["noAutoLight"].booleanOr(false))
        return json;
    if (Json& states = json["states"]; states == earlierLight) {
        states = light;
    } else if (states.is_object() && !light.is_null() && !earlierLight.is_null() &&
               states.value("variable", Json()) == earlierLight["variable"]) {
        states["variable"] = light["variable"];
    }
    return withoutBlanks(json);
}

Json statesForLight(const Json& json, const Widget& widget, const Widget* replaced,
                    const Catalogue& catalogue)
{
    const ActionLookup lookUp = [&](const DoAction& call) {
        return catalogue.action(call.provider, call.action);
    };
    Json given = json.value("states", Json());
    if ((widget.states && !isBareLight(*widget.states)) ||
        Field(json)["props"]["noAutoLight"].booleanOr(false))
        return given;
    if (Json light = lightFor(widget, lookUp); !light.is_null())
        return light;
    // With no light to put in its place, a pair goes only if it is left over from the key's earlier action.
    return replaced && given == lightFor(*replaced, lookUp) ? Json() : given;
}

} // namespace qd
