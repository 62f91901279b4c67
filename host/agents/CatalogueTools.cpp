#include "host/agents/Tool.h"

#include "host/catalogue/VariableSearch.h"

namespace qd {
namespace {

Json listingOf(const ArgumentSpec& argument)
{
    Json listing{{"name", argument.name},
                 {"description", argument.description.english()},
                 {"example", argument.example},
                 {"kind", argumentKindNames.at(static_cast<std::size_t>(argument.kind))},
                 {"choices", argument.choices},
                 {"optional", !argument.isRequired || !argument.defaultValue.is_null()}};
    if (!argument.defaultValue.is_null() && argument.kind != ArgumentKind::Secret)
        listing["default"] = argument.defaultValue;
    if (argument.range)
        listing.update({{"min", toJson(argument.range->first)}, {"max", toJson(argument.range->second)}});
    return listing;
}

Json listingOf(const ActionSpec& action, const Provider& provider)
{
    Json listing{{"action", action.id},
                 {"name", action.name.english()},
                 {"description", action.description.english()},
                 {"arguments", Json::array()}};
    for (const ArgumentSpec& argument : action.arguments)
        listing["arguments"].push_back(listingOf(argument));
    if (!action.sliderArgument.isEmpty())
        listing["slider"] = {{"argument", action.sliderArgument}};
    if (action.active)
        listing["active"] = {{"variable", action.active->variable}, {"is", action.active->is}};
    if (const Text obstacle = provider.obstacle(action); !obstacle.isEmpty())
        listing["unavailable"] = obstacle.english();
    return listing;
}

Json listingOf(const Provider& provider)
{
    const ProviderInfo& info = provider.info();
    Json listing{{"id", info.id},
                 {"name", info.name.english()},
                 {"version", info.version},
                 {"description", info.description.english()},
                 {"origin", info.isBuiltIn ? "builtin" : "plugin"},
                 {"status", info.isOnline ? "online" : "offline"},
                 {"actions", Json::array()},
                 {"events", Json::array()},
                 {"variables", Json::array()}};
    for (const ActionSpec& action : info.actions)
        listing["actions"].push_back(listingOf(action, provider));
    for (const EventSpec& event : info.events)
        listing["events"].push_back(
            {{"name", event.id}, {"description", event.description.english()}, {"fields", event.fields}});
    for (const VariableSpec& variable : info.variables)
        listing["variables"].push_back(toJson(variable));
    return listing;
}

Result<JsonText> listActions(const ToolContext& context, const Field& arguments)
{
    const QString wanted = arguments["plugin"].textOr();
    if (!wanted.isEmpty() && !context.catalogue.provider(wanted))
        return fail(Fault::NotFound, context.catalogue.noSuchProvider(wanted));
    Json plugins = Json::array();
    for (const Provider* provider : context.catalogue.providers()) {
        if (wanted.isEmpty() || provider->info().id == wanted)
            plugins.push_back(listingOf(*provider));
    }
    return Json{{"generation", context.catalogue.generation()}, {"plugins", plugins}}.dump();
}

void listVariables(const ToolContext& context, const Field& arguments, const Callback<JsonText>& done)
{
    const qint64 limit = arguments["limit"] ? std::clamp<qint64>(arguments["limit"].integer(), 1, 500) : 50;
    searchVariables(context.variables, {arguments["query"].textOr(), arguments["prefix"].textOr(), limit},
                    [done](const Json& found) { done(found.dump()); });
}

} // namespace

std::vector<Tool> catalogueTools()
{
    return {
        {"list_actions",
         "Lists the plugins with their actions, events and kinds of variable. Arguments left out of a key "
         "take "
         "their defaults. An action with 'active' lights its key by itself.",
         {{"plugin", "string", false, "List only the plugin with this id."}},
         listActions},
        {"list_variables",
         "Lists the variables that exist now, with their values. 'matched' counts all that fit, shown or "
         "not.",
         {{"query", "string", false, "Words that must all be in the name or the description."},
          {"prefix", "string", false, R"(The start of the name, such as "media.".)"},
          {"limit", "integer", false, "How many to show: 50 unless given, and at most 500."}},
         listVariables},
    };
}

} // namespace qd
