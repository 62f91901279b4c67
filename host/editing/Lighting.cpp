#include "host/editing/Lighting.h"

#include <QRegularExpression>

namespace qd {
namespace {

/// The first action of a press or a slide, with its defaults filled in. The declaration is null if there is
/// none.
std::pair<DoAction, const ActionSpec*> leadingCall(const Widget& widget, const ActionLookup& lookUp,
                                                   const Trigger& trigger = Gesture::ShortPress)
{
    const DoAction* first = widget.firstAction(trigger);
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

/// The templates for its label and its icon.
std::array<QString, 2> readoutsFor(const Widget* widget, const ActionLookup& lookUp)
{
    const auto leading = widget ? leadingCall(*widget, lookUp) : std::pair<DoAction, const ActionSpec*>();
    const ActionSpec* action = leading.second;
    if (!action || !action->readout)
        return {};
    const auto templateOf = [&](const QString& variablePattern, const QString& filterPattern) {
        const std::optional<QString> variable = leading.first.fillIn(variablePattern);
        const std::optional<QString> filters = leading.first.fillIn(filterPattern);
        if (!variable || variable->isEmpty() || !filters)
            return QString();
        static const QRegularExpression plainName(R"(\A[\w.]+\z)");
        return QString(plainName.match(*variable).hasMatch() ? "{{%1 | %2}}" : "{{`%1` | %2}}")
            .arg(*variable, *filters);
    };
    return {templateOf(action->readout->variable, action->readout->filters),
            templateOf(action->readout->iconVariable, "default('" + action->icon + "')")};
}

Json lightFor(const Widget& widget, const ActionLookup& lookUp)
{
    const auto [call, action] = leadingCall(widget, lookUp);
    const std::optional<QString> variable =
        action && action->active ? call.fillIn(action->active->variable) : std::nullopt;
    const std::optional<QString> value = variable ? call.fillIn(action->active->is) : std::nullopt;
    if (!value)
        return {};
    const Json cases = Json::array({{{"value", *value}, {"state", "on"}}});
    return {{"looks", Json::array({{{"id", "off"}}, {{"id", "on"}}})},
            {"variable", {{"variable", *variable}, {"cases", cases}, {"otherwise", "off"}}}};
}

QString sliderVariableFor(const Widget* widget, const ActionLookup& lookUp)
{
    if (!widget || !widget->slider)
        return {};
    const auto [call, action] = leadingCall(*widget, lookUp, OnSlide{});
    return action ? call.fillIn(action->sliderVariable).value_or(QString()) : QString();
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
    const auto readouts = readoutsFor(&widget, lookUp);
    const auto earlierReadouts = readoutsFor(earlier, lookUp);
    const auto follow = [&](std::size_t index, const char* member, const std::optional<Template>& shown) {
        if (readouts.at(index) != earlierReadouts.at(index) &&
            (shown ? shown->source() : QString()) == earlierReadouts.at(index)) {
            json["props"][member] = readouts.at(index);
            json["props"] = withoutBlanks(json["props"]);
        }
    };
    follow(0, "labelTemplate", widget.labelTemplate);
    follow(1, "iconTemplate", widget.iconTemplate);

    const QString moved = sliderVariableFor(&widget, lookUp);
    const QString movedEarlier = sliderVariableFor(earlier, lookUp);
    if (widget.slider && moved != movedEarlier && widget.slider->variable == movedEarlier) {
        json["slider"]["variable"] = moved;
        json["slider"] = withoutBlanks(json["slider"]);
    }

    const Json light = lightFor(widget, lookUp);
    const Json earlierLight = earlier ? lightFor(*earlier, lookUp) : Json();
    if (light == earlierLight || widget.optsOutOfLight)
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
    if ((widget.states && !isBareLight(*widget.states)) || widget.optsOutOfLight)
        return given;
    if (Json light = lightFor(widget, lookUp); !light.is_null())
        return light;
    // With no light to put in its place, a pair goes only if it is left over from the key's earlier action.
    return replaced && given == lightFor(*replaced, lookUp) ? Json() : given;
}

} // namespace qd
