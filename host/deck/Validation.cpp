#include "host/deck/Validation.h"

#include "host/catalogue/SourceUse.h"
#include "host/deck/Layout.h"
#include "host/deck/Weight.h"
#include "host/flows/BlockJson.h"

#include <QRegularExpression>

namespace qd {
namespace {

Value withHolesMarked(const Operand& operand)
{
    static const QRegularExpression hole(R"(\{\{.*?\}\})", QRegularExpression::DotMatchesEverythingOption);
    const QString mark = "{value}";
    const auto* text = std::get_if<Template>(&operand.source);
    return text ? QString(text->source()).replace(hole, mark) : operand.fixed() ? *operand.fixed() : mark;
}

Result<> checkArgument(const ActionSpec& action, const QString& name, const Operand& operand)
{
    return declaredArgument(action, name).and_then([&](const ArgumentSpec* argument) {
        // No value can change the shape of pieces, so that can be judged without them.
        const MaybeValue value = argument->takesPieces ? withHolesMarked(operand)
                                 : operand.fixed()     ? MaybeValue(*operand.fixed())
                                                       : std::nullopt;
        return value ? convertArgument(*argument, *value).map([](const Json&) {}) : Result<>();
    });
}

Result<> checkCall(const DoAction& call, const Catalogue& catalogue)
{
    const ActionSpec* action = catalogue.action(call.provider, call.action);
    if (!action) {
        const Provider* provider = catalogue.provider(call.provider);
        if (provider && provider->info().isBuiltIn)
            return fail(Fault::Invalid, catalogue.readyAction(call.provider, call.action).error().message);
        return {}; // Its plugin may still arrive.
    }
    for (const auto& [name, operand] : call.arguments) {
        if (auto checked = checkArgument(*action, name, operand); !checked)
            return checked;
    }
    return {};
}

template <typename Holder>
Result<> checkCalls(const Flow& flow, const Holder& holder, const Catalogue& catalogue)
{
    Result<> checked;
    forEachBlock(flow.blocks, [&](const Block& block) {
        if (const auto* call = std::get_if<DoAction>(&block.step); call && checked) {
            checked = checkCall(*call, catalogue).map_error([&](const Error& problem) {
                return locate(problem, block, holder);
            });
        }
    });
    return checked;
}

Result<> checkSource(const Widget& widget, const Catalogue& catalogue)
{
    const SourceUse use = SourceUse::ofVariable(widget.sourcePrefix);
    const SourceSpec* source = widget.sourcePrefix.isEmpty() ? nullptr : use.specIn(catalogue);
    if (!source)
        return {}; // The user may still define it.
    for (const auto& [name, value] : use.arguments) {
        if (const Result<> checked = checkSourceArgument(*source, name); !checked) {
            return fail(checked.error().fault,
                        Text::tr("In the widget %1 at %2: %3")
                            .arg(widget.quotedName(), QString("/sources/0/args"), checked.error().message));
        }
    }
    return {};
}

Result<> checkLayout(const Deck& deck, const Changes& changes)
{
    if (deck.widgetCount() > Deck::maxWidgets || deck.pageCount() > Deck::maxPages) {
        return fail(
            Fault::Invalid,
            Text::tr("A deck may have %1 widgets and %2 pages.").arg(Deck::maxWidgets, Deck::maxPages));
    }
    for (const Changes::Placed& placed : changes.widgets) {
        if (auto checked = checkPlacement(deck.profileOf(*placed.page).grid, *placed.page, *placed.widget);
            !checked)
            return checked;
    }
    for (const Page* page : changes.regridded) {
        const Grid& grid = deck.profileOf(*page).grid;
        for (const WidgetPtr& widget : page->widgets) {
            if (!grid.cells().contains(widget->cells))
                return checkPlacement(grid, *page, *widget);
        }
    }
    return {};
}

} // namespace

Result<> validate(const Deck& deck, const Changes& changes, const Catalogue& catalogue)
{
    // Taking away is always allowed, or a deck that is too heavy could not be trimmed.
    const auto isHeavier = [](const Changes::Placed& placed) {
        return !placed.earlier || weightOf(placed.widget) > weightOf(placed.earlier);
    };
    Result<> checked = checkDeckWeight(deck.weight());
    if (checked || std::ranges::none_of(changes.widgets, isHeavier))
        checked = checkLayout(deck, changes);
    for (const Changes::Placed& placed : changes.widgets) {
        // A plugin may have changed since these steps were saved, which is no reason to pin their key down.
        if (checked && !(placed.earlier && placed.earlier->flows == placed.widget->flows &&
                         placed.earlier->sourcePrefix == placed.widget->sourcePrefix))
            checked = validateSteps(*placed.widget, catalogue);
    }
    for (const AutomationPtr& automation :
         changes.hasNewAutomations ? deck.automations().all : QList<AutomationPtr>()) {
        if (checked && automation->isEnabled)
            checked = checkCalls(automation->flow, deck.automations(), catalogue);
    }
    return checked;
}

Result<> validateSteps(const Widget& widget, const Catalogue& catalogue)
{
    for (const Flow& flow : widget.flows) {
        if (auto checked = checkCalls(flow, widget, catalogue); !checked)
            return checked;
    }
    return checkSource(widget, catalogue);
}

Error locate(const Error& problem, const Block& block, const Widget& widget)
{
    for (std::size_t i = 0; i < widget.flows.size(); ++i) {
        if (const QString rest = pointerTo(block, widget.flows[i].blocks); !rest.isEmpty()) {
            const QString place = QString("/flows/%1/blocks").arg(i) + rest;
            return {problem.fault,
                    Text::tr("In the widget %1 at %2: %3").arg(widget.quotedName(), place, problem.message)};
        }
    }
    return problem;
}

Error locate(const Error& problem, const Block& block, const Automations& automations)
{
    for (qsizetype i = 0; i < automations.all.size(); ++i) {
        if (const QString rest = pointerTo(block, automations.all[i]->flow.blocks); !rest.isEmpty()) {
            const QString place = QString("/automations/%1/body").arg(i) + rest;
            return {problem.fault, Text::tr("At %1: %2").arg(place, problem.message)};
        }
    }
    return problem;
}

} // namespace qd
