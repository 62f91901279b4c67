#include "host/agents/Tool.h"

#include "host/deck/DeckJson.h"
#include "host/deck/Validation.h"
#include "host/deck/WidgetJson.h"

namespace qd {
namespace {

Json summaryOf(const Widget& widget)
{
    Json summary{{"id", widget.id},           {"type", widget.slider ? sliderTypeName : buttonTypeName},
                 {"col", widget.cells.x()},   {"row", widget.cells.y()},
                 {"w", widget.cells.width()}, {"h", widget.cells.height()},
                 {"label", widget.look.label}};
    if (!widget.look.icon.isEmpty())
        summary["icon"] = widget.look.icon;
    if (const DoAction* call = widget.firstAction(widget.slider ? Trigger(OnSlide()) : Gesture::ShortPress))
        summary["action"] = QString(call->provider + ':' + call->action);
    return summary;
}

Result<JsonText> deckOverview(const ToolContext& context, const Field&)
{
    Json overview{{"rev", context.deck.rev()}, {"schema", context.deck.schema()}};
    for (const Profile& profile : context.deck.profiles()) {
        Json& profileJson = overview["profiles"].emplace_back(ownMembers(profile));
        profileJson["grid"] = {{"cols", profile.grid.cols}, {"rows", profile.grid.rows}};
        for (const PagePtr& page : profile.pages) {
            Json& widgets = profileJson["pages"].emplace_back(ownMembers(*page))["widgets"] = Json::array();
            for (const WidgetPtr& widget : page->widgets)
                widgets.push_back(summaryOf(*widget));
        }
    }
    return overview.dump();
}

Result<JsonText> getDeck(const ToolContext& context, const Field& arguments)
{
    const QString path = arguments["path"].textOr();
    return deckJsonAt(context.deck, path).map([&](const JsonText& value) {
        return withMember(Json{{"rev", context.deck.rev()}, {"path", path}}.dump(), "value", value);
    });
}

Result<JsonText> getWidget(const ToolContext& context, const Field& arguments)
{
    const QString widgetId = arguments["widgetId"].text();
    const Deck::Entry* entry = context.deck.findWidget(widgetId);
    if (!entry)
        return fail(noSuchWidget(context.deck, widgetId));
    Json result;
    result["rev"] = context.deck.rev();
    result["profileId"] = context.deck.profileOf(*context.deck.findPage(entry->pageId)).id;
    result["pageId"] = entry->pageId;
    if (const Text obstacle = whyUnavailable(*entry->widget, context.catalogue); !obstacle.isEmpty())
        result["unavailable"] = obstacle.english();
    return withMember(result.dump(), "widget", entry->widget->stored);
}

} // namespace

std::vector<Tool> readingTools()
{
    return {
        {"deck_overview",
         "Call this first. Returns the deck's rev, which every write needs, and each profile's grid and "
         "pages "
         "with a one-line summary of every widget.",
         {},
         deckOverview},
        {"get_deck",
         "Returns the deck's stored JSON, or one part of it.",
         {{"path", "string", false,
           R"(A JSON Pointer such as "/profiles/0/pages/0". Empty for the whole deck.)"}},
         getDeck},
        {"get_widget",
         "Returns one widget's stored JSON and the page it is on. 'unavailable' says why it cannot run at "
         "the moment.",
         {{"widgetId", "string", true, "An id from deck_overview."}},
         getWidget},
    };
}

} // namespace qd
