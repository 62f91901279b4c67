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
    return std::ranges::any_of(deck.allPages(), [&](const PagePtr& page) {
        return std::ranges::any_of(page->widgets,
                                   [&](const WidgetPtr& widget) { return hasStep(*widget, step); });
    });
}

Result<> refuseSecrets(const ActionSpec& action, const ActionStep& step)
{
    for (const ArgumentSpec& argument : action.arguments) {
        if (argument.kind == ArgumentKind::Secret && step.arguments.contains(argument.name)) {
            return fail(
                Fault::Refused,
                Text::tr("An agent cannot set secret arguments. Leave out %1.").arg(inQuotes(argument.name)));
        }
    }
    return {};
}

/// Nobody can judge more than this, and the prompt shows all of it.
Result<> checkReviewable(const QList<LaunchDescription>& launches)
{
    constexpr qsizetype maxLines = 300;
    constexpr qsizetype maxCharacters = 20'000;
    qsizetype lines = 0;
    qsizetype characters = 0;
    for (const LaunchDescription& launch : launches) {
        lines += launch.facts.size();
        characters += launch.keyName.size();
        for (const Fact& fact : launch.facts)
            characters += fact.value.size();
    }
    if (lines <= maxLines && characters <= maxCharacters)
        return {};
    return fail(Fault::Refused, Text::tr("This is too much for the user to review: one change may launch %1 "
                                         "programs and arguments, of %2 characters in all.")
                                    .arg(maxLines, maxCharacters));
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
    return checkReviewable(launches).map([&] { return launches; });
}

} // namespace qd
