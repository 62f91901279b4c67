#include "host/editing/Guard.h"

namespace qd {
namespace {

bool hasStep(const Widget& widget, const ActionStep& step)
{
    return std::ranges::any_of(widget.flows, [&](const Flow& flow) {
        return std::ranges::find(flow.steps, step) != flow.steps.end();
    });
}

bool hasStep(const Deck& deck, const ActionStep& step, const QString& likeliestWidgetId)
{
    if (const Deck::Entry* likeliest = deck.findWidget(likeliestWidgetId);
        likeliest && hasStep(*likeliest->widget, step))
        return true;
    for (const Profile& profile : deck.profiles()) {
        for (const PagePtr& page : profile.pages) {
            if (std::ranges::any_of(page->widgets,
                                    [&](const WidgetPtr& widget) { return hasStep(*widget, step); }))
                return true;
        }
    }
    return false;
}

Result<> refuseSecrets(const ActionSpec& action, const ActionStep& step)
{
    for (const ArgumentSpec& argument : action.arguments) {
        if (argument.kind == ArgumentKind::Secret && step.arguments.contains(argument.name))
            return fail(
                Fault::Refused,
                Text::tr("An agent cannot set secret arguments. Leave out %1.").arg(inQuotes(argument.name)));
    }
    return {};
}

} // namespace

Result<QList<LaunchDescription>> guardAgentChange(const Deck& before, const Changes& changes,
                                                  const Catalogue& catalogue)
{
    QList<LaunchDescription> launches;
    for (const Changes::Placed& changed : changes.widgets) {
        const Widget& widget = *changed.widget;
        const Result<> judged = checkEachStep(widget, [&](const Flow&, const ActionStep& step) -> Result<> {
            const ActionSpec* action = catalogue.action(step.provider, step.action);
            if (!action)
                return {};
            if (auto allowed = refuseSecrets(*action, step); !allowed)
                return allowed;
            if (action->effect != Effect::Launch || hasStep(before, step, widget.id))
                return {};
            return bindArguments(*action, step.arguments).map([&](const Json& arguments) {
                launches.append(
                    {widget.name(), Text::tr("When the key is pressed"), action->explain(arguments)});
            });
        });
        if (!judged)
            return fail(judged.error());
    }
    return launches;
}

} // namespace qd
