#include "host/agents/Tool.h"

#include "host/deck/Validation.h"
#include "host/editing/DeckPatch.h"
#include "host/editing/Edits.h"
#include "host/render/IconFont.h"

namespace qd {
namespace {

Result<Edited> upsertWidgetTool(const ToolContext& context, const Field& arguments)
{
    const Catalogue* lighting = arguments["lit"].textOr() == "none" ? nullptr : &context.catalogue;
    return upsertWidget(context.deck, arguments["widget"].object(), arguments["pageId"].textOr(), lighting)
        .map([&](const Upserted& upserted) {
            Json report{{"widgetId", upserted.widget->id}};
            if (const Text obstacle = whyUnavailable(*upserted.widget, context.catalogue);
                !obstacle.isEmpty())
                report["unavailable"] = obstacle.english();
            if (const QString& icon = upserted.widget->look.icon;
                !icon.isEmpty() && iconGlyph(icon).isEmpty()) {
                report["warning"] =
                    withNearest(Text::tr("There is no icon %1, so none is drawn.").arg(inQuotes(icon)), icon,
                                iconNames())
                        .english();
            }
            return Edited{upserted.deck, report};
        });
}

Result<Edited> removeWidgetTool(const ToolContext& context, const Field& arguments)
{
    return removeWidget(context.deck, arguments["widgetId"].text()).map([](const Deck& deck) {
        return Edited{deck};
    });
}

Result<Edited> patchDeckTool(const ToolContext& context, const Field& arguments)
{
    return patchDeck(context.deck, arguments["patch"]).map([](const Deck& deck) { return Edited{deck}; });
}

constexpr std::string_view widgetDescription =
    R"(The whole widget, for example {"props": {"label": "Notes", "icon": "note-text", "bgColor": "#1e40af"}, )"
    R"("flows": [{"trigger": {"gesture": "GESTURE_SHORT_PRESS"}, "blocks": [{"block": "doAction", )"
    R"("plugin": "launcher", "action": "run", "args": {"program": {"text": "gedit"}}}]}]}. Each argument is )"
    R"({"text": ...}, {"number": ...} or {"bool": ...}. Icons are Material Design Icons 1.6 names. Optional: id, )"
    R"(col and row (from 0), w and h (1 to 4).)";

} // namespace

std::vector<Tool> editingTools()
{
    const Parameter rev{"rev", "integer", true, "The rev from your last read or write."};
    return {
        {"upsert_widget",
         "Adds a key, or replaces the one with the same id. Without an id it gets a new one; without col and "
         "row, "
         "the first free cell. A key that starts a program is saved only if the user approves, and the call "
         "waits up to 50 s for that.",
         {{"widget", "object", true, widgetDescription},
          rev,
          {"pageId", "string", false, "By default the page that the widget is on, or else the first page."},
          {"lit",
           "string",
           false,
           "With auto, a key whose first action can tell when it is active gets states that light it then, "
           "unless it has looks of its own. With none, states stay as sent.",
           {"auto", "none"}}},
         upsertWidgetTool},
        {"remove_widget",
         "Removes a key.",
         {{"widgetId", "string", true, "An id from deck_overview."}, rev},
         removeWidgetTool,
         true},
        {"patch_deck",
         "Applies an RFC 6902 JSON Patch to the deck as get_deck shows it: all of it or none. For what the "
         "other tools do not cover, such as a grid's size or a new profile.",
         {{"patch", "array", true,
           R"(Operations such as {"op": "replace", "path": "/profiles/0/grid/cols", "value": 5}.)"},
          rev},
         patchDeckTool,
         true},
    };
}

} // namespace qd
