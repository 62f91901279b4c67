#include "tests/support/DeckParts.h"

namespace qd::test {

Json valueOf(const Json& scalar)
{
    if (scalar.is_object())
        return scalar;
    return {{scalar.is_string() ? "text" : scalar.is_boolean() ? "bool" : "number", scalar}};
}

Json comparing(const Json& left, const char* op, const Json& right)
{
    return {{"kind", "compare"}, {"left", valueOf(left)}, {"op", op}, {"right", valueOf(right)}};
}

Json actionBlock(const QString& plugin, const QString& action, const Json& arguments)
{
    return {{"block", "doAction"}, {"plugin", plugin}, {"action", action}, {"args", arguments}};
}

Json doing(const QString& pluginAndAction, const Json& scalars)
{
    Json arguments = scalars;
    for (Json& argument : arguments)
        argument = valueOf(argument);
    return actionBlock(pluginAndAction.section('.', 0, -2), pluginAndAction.section('.', -1), arguments);
}

Json counting(const char* name)
{
    return doing("vars.add", {{"name", name}, {"by", 1}});
}

Json setting(const char* name, const Json& value)
{
    return {{"block", "setVariable"}, {"name", name}, {"value", valueOf(value)}};
}

Json waiting(const Json& milliseconds)
{
    return {{"block", "wait"}, {"ms", valueOf(milliseconds)}};
}

Json repeating(const Json& times, const QList<Json>& body)
{
    return {{"block", "repeat"}, {"times", valueOf(times)}, {"body", body}};
}

Json onlyIf(const Json& condition, const QList<Json>& then, const QList<Json>& otherwise)
{
    return {{"block", "if"}, {"condition", condition}, {"then", then}, {"otherwise", otherwise}};
}

Json launching(const Json& program, const Json& arguments)
{
    return doing("launcher.run", {{"program", program}, {"arguments", arguments}});
}

Json onGesture(const char* gesture, const QList<Json>& blocks)
{
    return {{"trigger", {{"gesture", std::string("GESTURE_") + gesture}}}, {"blocks", blocks}};
}

Json onEvent(const char* plugin, const char* event, const Json& filter, const QList<Json>& blocks)
{
    return {{"trigger", {{"event", {{"plugin", plugin}, {"event", event}, {"filter", filter}}}}},
            {"blocks", blocks}};
}

Json onSlide(const QList<Json>& blocks)
{
    return {{"trigger", {{"value", Json::object()}}}, {"blocks", blocks}};
}

Json keyWith(const QList<Json>& flows, const QString& label)
{
    return {{"props", {{"label", label}}}, {"flows", flows}};
}

Json keyRunning(const QList<Json>& blocks, const QString& label)
{
    return keyWith({onGesture("SHORT_PRESS", blocks)}, label);
}

Json keyShowing(const QString& labelTemplate)
{
    return merged(keyWith({}), {{"props", {{"labelTemplate", labelTemplate}}}});
}

Json keyThatCounts()
{
    return merged(keyRunning({counting("n")}, ""), {{"props", {{"labelTemplate", "{{vars.n}}"}}}});
}

Json keyThatHolds()
{
    return keyWith({onGesture("HOLD_START", {setting("vars.held", true)}),
                    onGesture("HOLD_END", {setting("vars.held", false)})});
}

Json launchKey(const QString& program, const QString& arguments)
{
    return keyRunning({launching(program, arguments)});
}

Json sliderWith(const Json& range, const QList<Json>& flows)
{
    return merged(keyWith(flows, "Slider"), {{"type", "WIDGET_TYPE_SLIDER"}, {"slider", range}});
}

Json every(int seconds)
{
    return {{"on", "schedule"}, {"everySeconds", seconds}};
}

Json whenChanged(const QStringList& names)
{
    return {{"on", "variables"}, {"names", names}};
}

Json automation(const char* id, const Json& trigger, const QList<Json>& body)
{
    return {{"id", id}, {"trigger", trigger}, {"body", body}};
}

Json documentOf(const QList<Json>& automations)
{
    return {{"document", {{"schema", 3}, {"automations", automations}}}};
}

Json merged(Json json, const Json& changes)
{
    json.merge_patch(changes);
    return json;
}

Json operation(const char* op, const QString& path, const Json& value)
{
    return {{"op", op}, {"path", path}, {"value", value}};
}

} // namespace qd::test
