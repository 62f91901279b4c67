#include "tests/support/RandomParts.h"

namespace qd::test {

Json RandomParts::operand()
{
    return oneOf({0, 2, -0.125, true, "ünï \"🙂\" \\", "{{vars.a | round}}", "{{ not parsed",
                  fromVariable("vars.a"), fromVariable("vars.b"), fromInput("value")});
}

Json RandomParts::condition(int depth)
{
    if (depth == 0 || below(2) == 0) {
        return merged(comparing(fromVariable(below(2) == 0 ? "vars.a" : "vars.b"), "eq", below(3)),
                      {{"op", oneOf({"eq", "notEq", "less", "greaterOrEqual"})}});
    }
    if (below(3) == 0)
        return {{"kind", "not"}, {"condition", condition(depth - 1)}};
    return {{"kind", oneOf({"all", "any"})},
            {"conditions", Json::array({condition(depth - 1), condition(0)})}};
}

Json RandomParts::block(int depth)
{
    switch (below(depth > 0 ? 10 : 8)) {
    case 0:
        return launching(oneOf({"one", "two"}), oneOf({"", "", "-x", "{{vars.a}}"}));
    case 1:
        return doing("core.text", {{"text", oneOf({"hello", "bye", fromVariable("vars.b")})}});
    case 2:
        return waiting(oneOf({10, 20'000, 40'000, fromVariable("vars.a")}));
    case 3:
        return setting(below(2) == 0 ? "vars.a" : "vars.c", operand());
    case 4:
        return counting(below(2) == 0 ? "b" : "d");
    case 5:
        return doing("timer.start", {{"name", oneOf({"tea", "egg"})}, {"minutes", 0.1}});
    case 6:
        return doing("deck.next_page");
    case 7:
        return doing("vars.toggle", {{"name", "e"}});
    case 8:
        return repeating(oneOf({0, 2, 3}), blocks(depth - 1));
    default:
        return merged(onlyIf(condition(2), blocks(depth - 1), blocks(depth - 1)),
                      {{"elseIf", Json::array({{{"condition", condition(0)}, {"blocks", blocks(0)}}})}});
    }
}

QList<Json> RandomParts::blocks(int depth)
{
    QList<Json> list(below(3));
    std::ranges::generate(list, [&] { return block(depth); });
    return list;
}

Json RandomParts::states()
{
    const Json looks =
        Json::array({{{"id", "off"}}, {{"id", "on"}, {"label", "On"}, {"bgColor", "#16a34a"}}});
    const Json cases = Json::array({{{"value", "2"}, {"op", "COMPARE_OP_GE"}, {"state", "on"}},
                                    {{"when", "vars.b > 1"}, {"state", "off"}}});
    return oneOf({nullptr,
                  {{"looks", looks}, {"cycle", Json::object()}},
                  {{"looks", looks}, {"variable", {{"variable", "vars.a"}, {"cases", cases}}}},
                  {{"looks", looks},
                   {"rules", Json::array({{{"variable", "vars.e"}, {"value", "true"}, {"state", "on"}}})}}});
}

Json RandomParts::widget()
{
    QList<Json> flows{onGesture("SHORT_PRESS", blocks())};
    if (below(3) == 0)
        flows << onGesture(below(2) == 0 ? "LONG_PRESS" : "HOLD_END", blocks());
    if (below(4) == 0)
        flows << onEvent("timer", "finished", oneOf({nullptr, {{"name", "tea"}}}), blocks());
    const Json widget = below(4) == 0
                            ? sliderWith({{"min", -1}, {"max", oneOf({1, 50.5})}}, flows << onSlide(blocks()))
                            : keyWith(flows);
    return merged(widget, {{"states", states()},
                           {"props",
                            {{"labelTemplate", oneOf({nullptr, "{{vars.a}} \u00ad"})},
                             {"fgColor", oneOf({nullptr, "teal", "#abc"})}}}});
}

Json RandomParts::automationTrigger()
{
    return oneOf({onRequest,
                  every(5),
                  every(60),
                  whenChanged({"vars.a"}),
                  whenChanged({"vars.b", "vars.d"}),
                  {{"on", "widget"}, {"widgetId", oneOf({"k0", "k1", "k5"})}},
                  {{"on", "pluginEvent"}, {"plugin", "timer"}, {"event", "finished"}},
                  {{"on", "schedule"}, {"at", "07:30"}, {"days", Json::array({"Mon", "sat"})}}});
}

} // namespace qd::test
