#include "host/agents/Tool.h"

#include "host/deck/Members.h"
#include "host/editing/DeckPatch.h"
#include "host/editing/Edits.h"

namespace qd {
namespace {

Edited withReport(const Upserted& placed)
{
    return {placed.deck, [widget = placed.widget](Adviser& adviser) {
                Json report = toJson(adviser.doubtsAbout(*widget));
                report["widgetId"] = widget->id;
                return report;
            }};
}

Edited withoutReport(const Deck& deck)
{
    return {deck};
}

Result<Edited> upsertWidgetTool(const ToolContext& context, const Field& arguments)
{
    const Catalogue* lighting = arguments["lit"].textOr() == "none" ? nullptr : &context.engine.catalogue;
    return upsertWidget(context.deck, arguments["widget"].object(), arguments["pageId"].textOr(), lighting)
        .map(withReport);
}

Result<Edited> moveWidgetTool(const ToolContext& context, const Field& arguments)
{
    Json place{{"col", arguments["col"].integer()}, {"row", arguments["row"].integer()}};
    for (const char* span : {"w", "h"}) {
        if (arguments[span])
            place[span] = arguments[span].integer();
    }
    return moveWidget(context.deck, arguments["widgetId"].text(), place, arguments["pageId"].textOr())
        .map(withReport);
}

Result<Edited> removeWidgetTool(const ToolContext& context, const Field& arguments)
{
    return removeWidget(context.deck, arguments["widgetId"].text()).map(withoutReport);
}

Result<Edited> addPageTool(const ToolContext& context, const Field& arguments)
{
    const QString pageId =
        arguments["pageId"].textOr().isEmpty() ? nextPageId(context.deck) : readId(arguments["pageId"]);
    return addPage(context.deck, arguments["profileId"].textOr(), pageId, readName(arguments["name"]))
        .map([&](const Deck& deck) {
            return Edited{deck, [pageId](Adviser&) { return Json{{"pageId", pageId}}; }};
        });
}

Result<Edited> renamePageTool(const ToolContext& context, const Field& arguments)
{
    arguments["name"].text();
    return renamePage(context.deck, arguments["pageId"].text(), readName(arguments["name"]))
        .map(withoutReport);
}

Result<Edited> removePageTool(const ToolContext& context, const Field& arguments)
{
    return removePage(context.deck, arguments["pageId"].text()).map(withoutReport);
}

Result<Edited> patchDeckTool(const ToolContext& context, const Field& arguments)
{
    return patchDeck(context.deck, arguments["patch"]).map([&](const Deck& deck) {
        constexpr qsizetype maxChecked = 100;
        QList<WidgetPtr> widgets;
        for (const Changes::Placed& placed : changesBetween(context.deck, deck).widgets.mid(0, maxChecked))
            widgets << placed.widget;
        return Edited{deck, [widgets](Adviser& adviser) {
                          Json report = Json::object();
                          for (const WidgetPtr& widget : widgets)
                              fileDoubts(report, widget->id, adviser.doubtsAbout(*widget));
                          return report;
                      }};
    });
}

constexpr std::string_view widgetDescription =
    R"(The whole widget, for example {"props": {"label": "Notes", "icon": "note-text", "bgColor": "#1e40af"}, )"
    R"("flows": [{"trigger": {"gesture": "GESTURE_SHORT_PRESS"}, "blocks": [{"block": "doAction", )"
    R"("plugin": "launcher", "action": "run", "args": {"program": {"text": "gedit"}}}]}]}. Optional: id, col and )"
    R"(row (from 0), w and h. get_guide has the rest.)";

} // namespace

std::vector<Tool> editingTools()
{
    const Parameter pageId{"pageId", "string", true, "An id from deck_overview."};
    return {
        {"upsert_widget",
         "Adds a key or a slider, or replaces the one with the same id. Without an id it gets a new one; "
         "without "
         "col and row, the first free cell. One that starts a program is saved only if the user approves, "
         "and the "
         "call waits up to 50 s for that.",
         {{"widget", "object", true, widgetDescription},
          revParameter,
          {"pageId", "string", false, "By default the page that the widget is on, or else the first page."},
          {"lit",
           "string",
           false,
           "With auto, a key whose first action can tell when it is active gets states that light it then, "
           "unless it "
           "has looks of its own. With none, states stay as sent.",
           {"auto", "none"}}},
         upsertWidgetTool},
        {"move_widget",
         "Moves or resizes a widget, also onto another page. To swap two, move both in one batch.",
         {widgetIdParameter,
          {"col", "integer", true, "From 0, at the left."},
          {"row", "integer", true, "From 0, at the top."},
          revParameter,
          {"w", "integer", false, "A new width in cells."},
          {"h", "integer", false, "A new height in cells."},
          {"pageId", "string", false, "Another page to move it to."}},
         moveWidgetTool},
        {"remove_widget", "Removes a widget.", {widgetIdParameter, revParameter}, removeWidgetTool, true},
        {"add_page",
         "Adds an empty page at the end of a profile, and returns its pageId.",
         {revParameter,
          {"profileId", "string", false, "By default the first profile."},
          {"pageId", "string", false, "By default the lowest free page-N."},
          {"name", "string", false, "What the user sees."}},
         addPageTool},
        {"rename_page",
         "Renames a page.",
         {pageId, {"name", "string", true, "Blank clears it."}, revParameter},
         renamePageTool},
        {"remove_page",
         "Removes a page and its widgets. A profile keeps at least one page.",
         {pageId, revParameter},
         removePageTool,
         true},
        {"patch_deck",
         "Applies an RFC 6902 JSON Patch to the deck as get_deck shows it: all of it or none. For what the "
         "other "
         "tools do not cover, such as a grid's size or a new profile.",
         {{"patch", "array", true,
           R"(Operations such as {"op": "replace", "path": "/profiles/0/grid/cols", "value": 5}.)"},
          revParameter},
         patchDeckTool,
         true},
    };
}

} // namespace qd
