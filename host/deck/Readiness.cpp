#include "host/deck/Readiness.h"

#include "host/secrets/SecretNeed.h"
#include "host/secrets/SecretStore.h"

namespace qd {
namespace {

Text whyNeverTriggered(const Trigger& trigger, const Catalogue& catalogue)
{
    const auto* on = std::get_if<OnEvent>(&trigger);
    if (!on)
        return {};
    const Provider* provider = catalogue.provider(on->provider);
    if (!provider)
        return catalogue.readyAction(on->provider, {}).error().message;
    QStringList offered;
    for (const EventSpec& event : provider->info().events) {
        offered << event.id;
        if (event.id != on->event)
            continue;
        for (const auto& [field, value] : on->filter) {
            if (!event.fields.contains(field)) {
                return withNearest(
                    Text::tr("The event %1 has no field %2.").arg(inQuotes(event.id), inQuotes(field)), field,
                    event.fields);
            }
        }
        return {};
    }
    const Text problem =
        Text::tr("The plugin %1 has no event %2.").arg(inQuotes(on->provider), inQuotes(on->event));
    return withNearest(problem, on->event, offered);
}

Text obstacleInValue(const ActionSpec& action, const ArgumentSpec& argument, const Operand* given)
{
    if (given && !given->fixed())
        return {};
    const Result<Json> value = given ? convertArgument(argument, *given->fixed()) : Json();
    if (!value)
        return value.error().message;
    const bool isMissing = argument.isRequired && isBlank(value->is_null() ? argument.defaultValue : *value);
    return isMissing ? missingArgument(action, argument) : Text();
}

Text obstacleInSecret(const ActionSpec& action, const ArgumentSpec& argument, const DoAction& call,
                      const Owner& owner, const SecretStore& secrets)
{
    // It was written before the plugin had said that it is a secret, and is never used.
    if (call.argument(argument.name)) {
        return Text::tr("%1 is a secret argument, so the deck must not give it.")
            .arg(inQuotes(argument.name));
    }
    if (needFor(argument, action, call) != SecretNeed::Required ||
        secrets.isSet(SecretSlot(owner, call, argument.name).id))
        return {};
    return Text::tr("The secret %1 is not set. Enter it in Quarterdeck under Setup > Secrets.")
        .arg(argument.quotedName());
}

} // namespace

Text Readiness::obstacleTo(const DoAction& call, const Owner& owner) const
{
    const auto action = catalogue.readyAction(call.provider, call.action);
    if (!action)
        return action.error().message;
    for (const ArgumentSpec& argument : (*action)->arguments) {
        Text obstacle = argument.kind == ArgumentKind::Secret
                            ? obstacleInSecret(**action, argument, call, owner, secrets)
                            : obstacleInValue(**action, argument, call.argument(argument.name));
        if (!obstacle.isEmpty())
            return obstacle;
    }
    // A system's lack of a key is for good, unlike a missing file, and is told without looking at the disk.
    const auto given = (*action)->effect == Effect::Keystrokes ? call.fixedArguments() : std::nullopt;
    const Result<Json> bound = given ? bindArguments(**action, *given) : Json();
    if (!given || !bound)
        return {};
    const Result<> possible = catalogue.provider(call.provider)->foresee({call.action, *bound});
    return possible ? Text() : possible.error().message;
}

Text Readiness::obstacleTo(const Flow& flow, const Owner& owner) const
{
    Text obstacle = whyNeverTriggered(flow.trigger, catalogue);
    forEachBlock(flow.blocks, [&](const Block& block) {
        if (const auto* call = std::get_if<DoAction>(&block.step); call && obstacle.isEmpty())
            obstacle = obstacleTo(*call, owner);
    });
    return obstacle;
}

Text Readiness::obstacleTo(const Widget& widget) const
{
    for (const Flow& flow : widget.flows) {
        if (Text obstacle = obstacleTo(flow, widget.owner()); !obstacle.isEmpty())
            return obstacle;
    }
    return {};
}

} // namespace qd
