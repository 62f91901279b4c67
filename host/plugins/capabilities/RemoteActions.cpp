#include "host/plugins/capabilities/RemoteActions.h"

#include "host/plugins/link/Parameters.h"

namespace qd {
namespace {

void withholdSecrets(const Link& link, const ActionSpec& action, const Json& arguments)
{
    for (const ArgumentSpec& argument : action.arguments) {
        if (argument.kind != ArgumentKind::Secret)
            continue;
        for (const QString& text : textsIn(arguments.value(argument.name.toStdString(), Json())))
            link.services.logs.withhold(link.id, text);
    }
}

} // namespace

void RemoteActions::read(const Field& data, const Description& description)
{
    QStringList wanted = description.localIds;
    if (!wanted.isEmpty())
        data["actions"].json();
    QList<ActionSpec> actions;
    QHash<QString, KeyFollower::Abilities> abilities;
    for (const Field& entry : data["actions"].items()) {
        // The description also lists actions for other platforms, which were not declared.
        const QString id = entry["localId"].text();
        if (!wanted.removeOne(id))
            continue;
        ActionSpec action{id, "puzzle", link.texts.read(entry["name"]), link.texts.read(entry["description"]),
                          readParameters(entry["parameters"], link.texts)};
        if (const QString driven = entry["sliderValueParameter"].textOr(); action.argument(driven))
            action.sliderArgument = driven;
        const KeyFollower::Abilities able{entry["providesState"].booleanOr(false),
                                          entry["providesIcon"].booleanOr(false),
                                          !action.sliderArgument.isEmpty()};
        action.reportsOnKeys = able.hasState || able.hasIcon || able.hasValue;
        abilities.insert(id, able);
        actions << action;
    }
    offered.actions = actions;
    m_abilities = abilities;
}

void RemoteActions::choices(const ChoiceQuery& query, const Callback<QList<Choice>>& done)
{
    Json current = query.others;
    for (const ArgumentSpec& argument : offered.action(query.action)->arguments) {
        if (!argument.defaultValue.is_null() && argument.kind != ArgumentKind::Secret)
            current.emplace(argument.name.toStdString(), argument.defaultValue);
    }
    link.ask(
        {kind, "options", {{"parameterName", query.argument}, {"currentParameters", current}}, query.action},
        [this](const Field& answer) { return readOptions(answer, link.texts); }, done);
}

void RemoteActions::run(const ActionCall& call, const ActionCallback& done)
{
    withholdSecrets(link, *offered.action(call.action), call.arguments);
    Json arguments;
    arguments["parameters"] = call.arguments;
    if (!call.widgetId.isEmpty())
        arguments["ownerWidgetId"] = call.widgetId;
    if (!call.surfaceId.isEmpty())
        arguments["originClientId"] = call.surfaceId;
    // Both values of the result's `accepted` mean success: true only adds that it is unconfirmed.
    link.run({kind, "execute", std::move(arguments), call.action}, call,
             [this, widgetId = call.widgetId, done](const Result<Json>& result) {
                 const Result<QString> expected = result.map([](const Json& data) {
                     const auto state = data.find("expectedStateId");
                     return state != data.end() && state->is_string() ? state->get<QString>() : QString();
                 });
                 // Any of its keys may show what this one has changed.
                 for (const auto& follower : followers()) {
                     if (follower->widgetId() == widgetId)
                         follower->expect(expected.value_or(QString()));
                     follower->refresh();
                 }
                 done(expected);
             });
}

std::shared_ptr<void> RemoteActions::follow(KeyQuery query)
{
    const KeyFollower::Abilities abilities = m_abilities.value(query.action);
    query.arguments = [this, action = *offered.action(query.action),
                       gather = query.arguments](const Callback<Json>& done) {
        gather([this, action, done](const Result<Json>& arguments) {
            if (arguments)
                withholdSecrets(link, action, *arguments);
            done(arguments);
        });
    };
    const auto follower = KeyFollower::start(link, m_assets, abilities, std::move(query));
    std::erase_if(m_followers, [](const auto& each) { return each.expired(); });
    m_followers.push_back(follower);
    return follower;
}

void RemoteActions::refreshKeysWith(const QString& actionId)
{
    for (const auto& follower : followers()) {
        if (actionId.isEmpty() || follower->actionId() == actionId)
            follower->refresh();
    }
}

std::vector<std::shared_ptr<KeyFollower>> RemoteActions::followers()
{
    std::vector<std::shared_ptr<KeyFollower>> alive;
    for (const auto& each : m_followers) {
        if (auto follower = each.lock())
            alive.push_back(std::move(follower));
    }
    return alive;
}

} // namespace qd
