#include "host/deck/Validation.h"

#include "host/deck/Layout.h"

namespace qd {
namespace {

Result<> checkArgument(const ActionSpec& action, const QString& name, const Value& value)
{
    if (const ArgumentSpec* argument = action.argument(name))
        return convertArgument(*argument, value).map([](const Json&) {});
    QStringList declared;
    for (const ArgumentSpec& argument : action.arguments)
        declared << argument.name;
    const Text problem =
        Text::tr("The action %1 has no argument %2.").arg(inQuotes(action.id), inQuotes(name));
    return fail(Fault::Invalid, withNearest(problem, name, declared));
}

Result<> checkStep(const ActionStep& step, const Catalogue& catalogue)
{
    const ActionSpec* action = catalogue.action(step.provider, step.action);
    if (!action) {
        const Provider* provider = catalogue.provider(step.provider);
        if (provider && provider->info().isBuiltIn)
            return fail(Fault::Invalid, catalogue.prepare(step.provider, step.action, {}).error().message);
        return {}; // Its plugin may still arrive.
    }
    for (const auto& [name, value] : step.arguments) {
        if (auto checked = checkArgument(*action, name, value); !checked)
            return checked;
    }
    return {};
}

} // namespace

Result<> checkEachStep(const Widget& widget,
                       const std::function<Result<>(const Flow&, const ActionStep&)>& check)
{
    for (const Flow& flow : widget.flows) {
        for (const ActionStep& step : flow.steps) {
            if (const Result<> checked = check(flow, step); !checked) {
                const QString place = QString("/flows/%1/blocks/%2")
                                          .arg(&flow - widget.flows.data())
                                          .arg(&step - flow.steps.data());
                return fail(checked.error().fault, Text::tr("At %1: %2").arg(place, checked.error().message));
            }
        }
    }
    return {};
}

Result<> validate(const Deck& deck, const Changes& changes, const Catalogue& catalogue)
{
    if (deck.widgetCount() > Deck::maxWidgets)
        return fail(Fault::Invalid, Text::tr("A deck may have %1 widgets.").arg(Deck::maxWidgets));
    for (const auto& [widget, page] : changes.widgets) {
        Result<> checked = checkPlacement(deck.profileOf(*page).grid, *page, *widget);
        if (checked) {
            checked = checkEachStep(
                *widget, [&](const Flow&, const ActionStep& step) { return checkStep(step, catalogue); });
        }
        if (!checked)
            return checked;
    }
    return {};
}

Text whyUnavailable(const Widget& widget, const Catalogue& catalogue)
{
    for (const Flow& flow : widget.flows) {
        for (const ActionStep& step : flow.steps) {
            if (const auto bound = catalogue.prepare(step.provider, step.action, step.arguments); !bound)
                return bound.error().message;
        }
    }
    return {};
}

} // namespace qd
