#include "host/agents/Tool.h"

#include "host/deck/DeckJson.h"
#include "host/deck/Validation.h"
#include "host/deck/WidgetJson.h"

namespace qd {
namespace {

Json summaryOf(const Widget& widget)
{
    Json summary{{"id", widget.id},           {"type", buttonTypeName},    {"col", widget.cells.x()},
                 {"row", widget.cells.y()},   {"w", widget.cells.width()}, {"h", widget.cells.height()},
                 {"label", widget.look.label}};
    if (!widget.look.icon.isEmpty())
        summary["icon"] = widget.look.icon;
    if (const Flow* press = widget.flowFor(Gesture::ShortPress); press && !press->steps.empty())
        summary["action"] = QString(press->steps.front().provider + ':' + press->steps.front().action);
    return summary;
}

Result<JsonText> deckOverview(const ToolContext& context, const Field&)
{
    Json overview{{"rev", context.deck.rev()}, {"schema", Deck::schema}};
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

Json listingOf(const ArgumentSpec& argument)
{
    constexpr std::array kindNames{"text", "number", "bool", "choice", "secret", "json"};
    Json listing{{"name", argument.name},
                 {"description", argument.description.english()},
                 {"example", argument.example},
                 {"kind", kindNames.at(static_cast<std::size_t>(argument.kind))},
                 {"choices", argument.choices},
                 {"optional", !argument.isRequired || !argument.defaultValue.is_null()}};
    if (!argument.defaultValue.is_null() && argument.kind != ArgumentKind::Secret)
        listing["default"] = argument.defaultValue;
    return listing;
}

Json listingOf(const ProviderInfo& provider)
{
    Json actions = Json::array();
    for (const ActionSpec& action : provider.actions) {
        Json arguments = Json::array();
        for (const ArgumentSpec& argument : action.arguments)
            arguments.push_back(listingOf(argument));
        actions.push_back({{"action", action.id},
                           {"name", action.name.english()},
                           {"description", action.description.english()},
                           {"arguments", arguments}});
    }
    return {{"id", provider.id},
            {"name", provider.name.english()},
            {"version", provider.version},
            {"description", provider.description.english()},
            {"origin", provider.isBuiltIn ? "builtin" : "plugin"},
            {"status", provider.isOnline ? "online" : "offline"},
            {"actions", actions}};
}

Result<JsonText> listActions(const ToolContext& context, const Field& arguments)
{
    const QString wanted = arguments["plugin"].textOr();
    if (!wanted.isEmpty() && !context.catalogue.provider(wanted))
        return fail(Fault::NotFound, context.catalogue.noSuchProvider(wanted));
    Json plugins = Json::array();
    for (const auto& [id, provider] : context.catalogue.providers()) {
        if (wanted.isEmpty() || id == wanted)
            plugins.push_back(listingOf(provider->info()));
    }
    return Json{{"generation", context.catalogue.generation()}, {"plugins", plugins}}.dump();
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
        {"list_actions",
         "Lists the plugins, the actions that a key can run, and each action's arguments. Arguments left out "
         "of "
         "a key take their defaults.",
         {{"plugin", "string", false, "List only the plugin with this id."}},
         listActions},
    };
}

} // namespace qd
