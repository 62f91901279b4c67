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
    if (argument.hasLiveChoices)
        listing["liveChoices"] = true;
    if (argument.range)
        listing.update({{"min", toJson(argument.range->first)}, {"max", toJson(argument.range->second)}});
    if (!argument.unit.isEmpty())
        listing["unit"] = argument.unit;
    if (argument.shape != Shape::None)
        listing["shape"] = shapeNames.at(static_cast<std::size_t>(argument.shape));
    for (const ArgumentSpec& part : argument.parts)
        listing["parts"].push_back(listingOf(part));
    if (argument.relevance) {
        listing["onlyWhen"] = {{"argument", argument.relevance->argument},
                               {"is", argument.relevance->values}};
    }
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
    if (!action.sliderArgument.isEmpty()) {
        listing["slider"] =
            withoutBlanks({{"argument", action.sliderArgument}, {"variable", action.sliderVariable}});
    }
    if (action.reportsOnKeys)
        listing["reportsOnKeys"] = true;
    if (action.active)
        listing["active"] = {{"variable", action.active->variable}, {"is", action.active->is}};
    if (const Text obstacle = provider.obstacle(action); !obstacle.isEmpty())
        listing["unavailable"] = obstacle.english();
    return listing;
}

Json listingOf(const SourceSpec& source)
{
    Json listing{
        {"source", source.id}, {"name", source.name}, {"fields", source.fields}, {"args", Json::array()}};
    for (const ArgumentSpec& argument : source.arguments)
        listing["args"].push_back(withoutBlanks(listingOf(argument)));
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
    if (!info.isOnline && !info.whyOffline.isEmpty())
        listing["unavailable"] = info.whyOffline.english();
    for (const ActionSpec& action : info.actions) {
        if (action.isListed)
            listing["actions"].push_back(listingOf(action, provider));
    }
    for (const EventSpec& event : info.events) {
        listing["events"].push_back(
            {{"name", event.id}, {"description", event.description.english()}, {"fields", event.fields}});
    }
    for (const VariableSpec& variable : info.variables)
        listing["variables"].push_back(toJson(variable));
    for (const SourceSpec& source : info.sources)
        listing["sources"].push_back(listingOf(source));
    return listing;
}

Result<JsonText> listActions(const ToolContext& context, const Field& arguments)
{
    const QString wanted = arguments["plugin"].textOr();
    if (!wanted.isEmpty() && !context.engine.catalogue.provider(wanted))
        return fail(Fault::NotFound, context.engine.catalogue.noSuchProvider(wanted));
    Json plugins = Json::array();
    for (const Provider* provider : context.engine.catalogue.providers()) {
        if (wanted.isEmpty() || provider->info().id == wanted)
            plugins.push_back(listingOf(*provider));
    }
    return Json{{"generation", context.engine.catalogue.generation()}, {"plugins", plugins}}.dump();
}

/// The arguments given so far, as the action would get them. Secrets are left out, and so are their defaults.
Json knownArguments(const ActionSpec& action, const Field& given)
{
    Json known = Json::object();
    for (const auto& [name, value] : given.members()) {
        const ArgumentSpec& argument = *value.accept(declaredArgument(action, name));
        if (argument.kind == ArgumentKind::Secret)
            value.reject(Text::tr("An agent cannot set secret arguments."));
        // Also as in a deck, where {"text": "Live"} stands for "Live".
        const auto wrapped =
            value.json().is_object() ? value.members() : std::vector<std::pair<QString, Field>>();
        known[name.toStdString()] = value.accept(
            convertArgument(argument, readScalar(wrapped.size() == 1 ? wrapped[0].second : value)));
    }
    return withoutNulls(known);
}

Json listingOf(const QList<Choice>& choices)
{
    Json listing = Json::array();
    for (const Choice& choice : choices) {
        listing.push_back(choice.label.isEmpty() ? Json{{"value", choice.value}}
                                                 : Json{{"value", choice.value}, {"label", choice.label}});
    }
    return listing;
}

void listChoices(const ToolContext& context, const Field& arguments, const Callback<ToolOutput>& done)
{
    const Catalogue& catalogue = context.engine.catalogue;
    const QString providerId = arguments["plugin"].text();
    const QString actionId = arguments["action"].text();
    const ActionSpec* action = catalogue.action(providerId, actionId);
    const Result<const ActionSpec*> ready = catalogue.readyAction(providerId, actionId);
    if (!action)
        return done(fail(ready.error()));
    const Json others = knownArguments(*action, arguments["args"]);

    struct Gathered {
        Json result{{"arguments", Json::object()}};
        int unanswered = 1;
    };
    const auto gathered = std::make_shared<Gathered>();
    const auto countAnswer = [gathered, done] {
        if (--gathered->unanswered == 0)
            done(ToolOutput::ofJson(gathered->result.dump()));
    };
    for (const ArgumentSpec& argument : action->arguments) {
        const auto keep = [gathered, countAnswer,
                           name = argument.name.toStdString()](const Result<QList<Choice>>& choices) {
            gathered->result["arguments"][name] = listingOf(choices.value_or(QList<Choice>()));
            if (!choices)
                gathered->result["error"] = choices.error().message.english();
            countAnswer();
        };
        if (argument.hasLiveChoices) {
            ++gathered->unanswered;
            if (ready) {
                catalogue.provider(providerId)->choices({actionId, argument.name, others}, keep);
            } else {
                keep(fail(ready.error()));
            }
        } else if (!argument.choices.isEmpty()) {
            gathered->result["arguments"][argument.name.toStdString()] =
                listingOf(fixedChoicesOf(argument, &Text::english));
        }
    }
    countAnswer();
}

void listVariables(const ToolContext& context, const Field& arguments, const Callback<ToolOutput>& done)
{
    const qint64 limit = arguments["limit"] ? std::clamp<qint64>(arguments["limit"].integer(), 1, 500) : 50;
    searchVariables(context.engine.variables,
                    {arguments["query"].textOr(), arguments["prefix"].textOr(), limit},
                    [done](const Json& found) { done(ToolOutput::ofJson(found.dump())); });
}

} // namespace

std::vector<Tool> catalogueTools()
{
    return {
        {"list_actions",
         "Lists the plugins with their actions, events and kinds of variable. Arguments left out of a key "
         "take "
         "their defaults. An action with 'active' lights its key by itself. The plugin src lists the user's "
         "data sources.",
         {{"plugin", "string", false, "List only the plugin with this id."}},
         listActions},
        {"list_choices",
         "Lists the values that an action's arguments can take right now, such as scenes, players, pages or "
         "applications.",
         {{"plugin", "string", true, "From list_actions."},
          {"action", "string", true, "From list_actions."},
          {"args", "object", false,
           R"(Arguments chosen so far, on which others may depend, such as {"scene": "Live"}.)"}},
         listChoices},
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
