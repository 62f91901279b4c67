#include "host/plugins/capabilities/RemoteActions.h"

#include "host/base/Field.h"

namespace qd {
namespace {

/// Plain text, or from protocol 3 on a reference into the plugin's translations, of which we show the key.
Text readLocalizable(const Field& text)
{
    return Text(text && text.json().is_object() ? text["$localized"]["key"].textOr() : text.textOr());
}

ArgumentKind kindOfType(const QString& type)
{
    static const QHash<QString, ArgumentKind> kinds{
        {"Number", ArgumentKind::Number},
        {"Duration", ArgumentKind::Number},
        {"Boolean", ArgumentKind::Bool},
        {"Choice", ArgumentKind::Choice},
        {"Password", ArgumentKind::Secret},
        {"Secret", ArgumentKind::Secret},
        {"Hotkey", ArgumentKind::Structured},
        {"KeyboardCombo", ArgumentKind::Structured},
        {"KeyboardSequence", ArgumentKind::Structured},
        {"MultiSelect", ArgumentKind::Structured},
        {"Array", ArgumentKind::Structured},
        {"Object", ArgumentKind::Structured},
        {"KeyValue", ArgumentKind::Structured},
    };
    return kinds.value(type, ArgumentKind::Text);
}

bool holdsSecret(const Field& parameter)
{
    return parameter && (kindOfType(parameter["type"].textOr()) == ArgumentKind::Secret ||
                         holdsSecret(parameter["itemTemplate"]) ||
                         std::ranges::any_of(parameter["children"].items(), holdsSecret));
}

ArgumentSpec readParameter(const Field& json)
{
    ArgumentSpec argument{
        .name = json["name"].filledText(),
        .label = readLocalizable(json["label"]),
        .kind = holdsSecret(json) ? ArgumentKind::Secret : kindOfType(json["type"].text()),
        .description = readLocalizable(json["description"] ? json["description"] : json["label"]),
        .example = readLocalizable(json["placeholder"]).english(),
        // One that is shown only sometimes cannot always be filled in.
        .isRequired = json["required"].booleanOr(false) && !json["visibleWhen"],
        .defaultValue = json["defaultValue"] ? json["defaultValue"].json() : Json(),
        .hasLiveChoices = json["dynamicOptions"].booleanOr(false) && !holdsSecret(json),
        .isStructuredSecret =
            holdsSecret(json) && kindOfType(json["type"].text()) == ArgumentKind::Structured,
    };
    for (const Field& option : json["options"].items())
        argument.choices << option["value"].text();
    if (argument.kind == ArgumentKind::Secret) {
        argument.choices.clear();
        argument.example.clear();
    }
    if (argument.kind == ArgumentKind::Choice && (argument.choices.isEmpty() || argument.hasLiveChoices))
        argument.kind = ArgumentKind::Text;
    return argument;
}

Json actionsCall(const QString& localId, const char* operation)
{
    Json call;
    call["kind"] = "actions";
    call["localId"] = localId;
    call["operation"] = operation;
    return call;
}

} // namespace

Json RemoteActions::describeCall()
{
    return actionsCall("*", "describe");
}

Result<QList<ActionSpec>> RemoteActions::readDescription(const Json& data, const QStringList& declaredIds)
{
    return readJson<QList<ActionSpec>>(data, [&](const Field& json) {
        json["actions"].json();
        QStringList wanted = declaredIds;
        QList<ActionSpec> actions;
        for (const Field& entry : json["actions"].items()) {
            // The description also lists actions for other platforms, which were not declared.
            const QString id = entry["localId"].text();
            if (!wanted.removeOne(id))
                continue;
            ActionSpec& action = actions.emplace_back(ActionSpec{id, "puzzle", readLocalizable(entry["name"]),
                                                                 readLocalizable(entry["description"])});
            for (const Field& parameter : entry["parameters"].items())
                action.arguments << readParameter(parameter);
        }
        return actions;
    });
}

void RemoteActions::goOffline()
{
    m_info.isOnline = false;
    m_invocations = nullptr;
}

void RemoteActions::choices(const ChoiceQuery& query, const Callback<QList<Choice>>& done) const
{
    Json payload = actionsCall(query.action, "options");
    payload["arguments"] = {{"parameterName", query.argument}, {"currentParameters", query.others}};
    const auto readOptions = [](const Field& json) -> Result<QList<Choice>> {
        if (const Text problem = readLocalizable(json["error"]); !problem.isEmpty())
            return fail(Fault::Failed, problem);
        QList<Choice> options;
        for (const Field& option : json["options"].items())
            options.append({option["value"].text(), readLocalizable(option["label"]).english()});
        return options;
    };
    m_invocations->invoke(std::move(payload), [readOptions, done](const Result<Json>& result) {
        done(result.and_then([&](const Json& data) { return readJson<QList<Choice>>(data, readOptions); }));
    });
}

void RemoteActions::run(ActionCall call, ActionCallback done)
{
    Json payload = actionsCall(call.action, "execute");
    Json& arguments = payload["arguments"];
    arguments["parameters"] = std::move(call.arguments);
    if (!call.widgetId.isEmpty())
        arguments["ownerWidgetId"] = call.widgetId;
    // Both values of the result's `accepted` mean success: true only adds that it is unconfirmed.
    m_invocations->invoke(std::move(payload), [done = std::move(done)](const Result<Json>& result) {
        done(result.map([](const Json& data) {
            const auto state = data.find("expectedStateId");
            return state != data.end() && state->is_string() ? state->get<QString>() : QString();
        }));
    });
}

} // namespace qd
