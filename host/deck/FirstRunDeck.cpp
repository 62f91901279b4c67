#include "host/deck/FirstRunDeck.h"

#include "host/deck/WidgetJson.h"

namespace qd {
namespace {

// Every key works with nothing else installed. None launches or types, so none is a precedent for an agent.
constexpr const char* firstRunKeys = R"([
    {"id": "welcome", "type": "WIDGET_TYPE_BUTTON", "col": 0, "row": 0, "w": 2, "h": 1,
     "props": {"icon": "anchor", "bgColor": "#1e40af"},
     "states": {"cycle": {}, "looks": [{"id": "hello"}, {"id": "edit", "icon": "pencil"},
                                       {"id": "float", "icon": "open-in-new"}]}},
    {"id": "focus", "type": "WIDGET_TYPE_BUTTON", "col": 0, "row": 2, "w": 1, "h": 1,
     "props": {"icon": "timer", "bgColor": "#9a3412",
               "labelTemplate": "{{timer.focus.remaining | duration | default(\"25:00\")}}"},
     "flows": [{"trigger": {"gesture": "GESTURE_SHORT_PRESS"},
                "blocks": [{"block": "doAction", "plugin": "timer", "action": "toggle",
                            "args": {"name": {"text": "focus"}, "minutes": {"number": 25}}}]},
               {"trigger": {"gesture": "GESTURE_LONG_PRESS"},
                "blocks": [{"block": "doAction", "plugin": "timer", "action": "reset",
                            "args": {"name": {"text": "focus"}}}]}],
     "states": {"looks": [{"id": "off"}, {"id": "on"}],
                "variable": {"variable": "timer.focus.running", "cases": [{"value": "true", "state": "on"}],
                             "otherwise": "off"}}},
    {"id": "tally", "type": "WIDGET_TYPE_BUTTON", "col": 1, "row": 2, "w": 1, "h": 1,
     "props": {"icon": "plus-circle", "bgColor": "#0f766e", "labelTemplate": "{{vars.tally | default(0)}}"},
     "flows": [{"trigger": {"gesture": "GESTURE_SHORT_PRESS"},
                "blocks": [{"block": "doAction", "plugin": "vars", "action": "add", "args": {"name": {"text": "tally"}}}]},
               {"trigger": {"gesture": "GESTURE_LONG_PRESS"},
                "blocks": [{"block": "setVariable", "name": "vars.tally", "value": {"number": 0}}]}]},
    {"id": "on-air", "type": "WIDGET_TYPE_BUTTON", "col": 2, "row": 2, "w": 1, "h": 1,
     "props": {"icon": "radio-tower"},
     "flows": [{"trigger": {"gesture": "GESTURE_SHORT_PRESS"},
                "blocks": [{"block": "doAction", "plugin": "vars", "action": "toggle", "args": {"name": {"text": "on_air"}}}]}],
     "states": {"looks": [{"id": "off"}, {"id": "on"}],
                "variable": {"variable": "vars.on_air", "cases": [{"value": "true", "state": "on"}],
                             "otherwise": "off"}}},
    {"id": "dimmer", "type": "WIDGET_TYPE_SLIDER", "col": 3, "row": 2, "w": 1, "h": 1,
     "props": {"icon": "tune", "bgColor": "#6d28d9"},
     "slider": {"step": 1, "variable": "vars.dimmer", "orientation": "SLIDER_ORIENTATION_VERTICAL"},
     "flows": [{"trigger": {"value": {}},
                "blocks": [{"block": "setVariable", "name": "vars.dimmer", "value": {"input": "value"}}]}]}
])";

} // namespace

Deck firstRunDeck()
{
    Json keys = Json::parse(firstRunKeys);
    const std::array labels{Text::tr("Welcome aboard"), Text::tr("Focus timer"), Text::tr("Counter"),
                            Text::tr("On air"), Text::tr("Drag me")};
    for (std::size_t i = 0; i < labels.size(); ++i)
        keys[i]["props"]["label"] = labels.at(i).translated();
    Json& tips = keys[0]["states"]["looks"];
    tips[1]["label"] = Text::tr("Edit makes this deck your own").translated();
    tips[2]["label"] = Text::tr("Float keeps it over other programs").translated();

    const auto home = std::make_shared<Page>(Page{"home", Text::tr("Home").translated(), {}});
    for (const Json& key : keys)
        home->widgets << readWidget(key).value();
    return Deck::assemble({{"default", Text::tr("Default").translated(), usualGrid, {home}}}).value();
}

} // namespace qd
