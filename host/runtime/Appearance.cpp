#include "host/runtime/Appearance.h"

#include "host/catalogue/SourceUse.h"

namespace qd {
namespace {

/// The test's text is read as the kind of value that the variable has.
bool passes(const States::Test& test, const Scope& variables)
{
    if (test.when)
        return isTruthy(test.when->evaluate(variables));
    const MaybeValue value = variables(test.variable);
    if (!value)
        return false;
    if (const auto* number = std::get_if<double>(&*value))
        return holds(test.comparison, *number <=> numberIn(test.value).value_or(NAN));
    if (const auto* text = std::get_if<QString>(&*value))
        return holds(test.comparison, text->compare(test.value) <=> 0);
    const std::optional<bool> wanted = flagIn(test.value);
    const bool isEquality = test.comparison == Comparison::Equal || test.comparison == Comparison::NotEqual;
    return wanted && isEquality && holds(test.comparison, std::get<bool>(*value) <=> *wanted);
}

QString pickLook(const States& states, const KeyMemory& memory, const Scope& variables)
{
    for (const States::Test& test : states.tests) {
        if (passes(test, variables))
            return test.lookId;
    }
    if (states.source == States::Source::None || states.source == States::Source::Variable)
        return states.otherwise;
    if (states.find(memory.lookId))
        return memory.lookId;
    return states.source == States::Source::Cycle ? states.looks.front().id : QString();
}

Look withReport(const Look& plain, const KeyReport& report)
{
    Look look = plain.under(report.look);
    if (!plain.label.isEmpty())
        look.label = plain.label;
    if (report.icon)
        look.icon = *report.icon;
    return look;
}

} // namespace

bool takesReportedLook(const Widget& widget)
{
    return !widget.optsOutOfLight && (!widget.states || widget.states->reporter);
}

Appearance appearanceOf(const Widget& widget, const KeyMemory& memory, const Scope& scope,
                        const QString& forcedLookId)
{
    const Scope variables = withThis(scope, widget.sourcePrefix);
    Appearance appearance{.look = widget.look};
    if (takesReportedLook(widget))
        appearance = {memory.report.state, withReport(widget.look, memory.report)};
    if (widget.states) {
        appearance.lookId =
            forcedLookId.isEmpty() ? pickLook(*widget.states, memory, variables) : forcedLookId;
        if (const States::Named* state = widget.states->find(appearance.lookId))
            appearance.look = appearance.look.under(state->look);
    }
    if (widget.labelTemplate)
        appearance.look.label = displayText(widget.labelTemplate->render(variables));
    if (widget.iconTemplate)
        appearance.look.icon = displayText(widget.iconTemplate->render(variables));
    if (!memory.restyled.isEmpty()) {
        appearance.look =
            appearance.look.under(memory.restyled.value({})).under(memory.restyled.value(appearance.lookId));
    }
    if (const Slider* slider = widget.slider.get()) {
        if (const auto value =
                slider->variable.isEmpty() ? memory.value : numberIn(variables(slider->variable)))
            appearance.value = std::clamp(*value, slider->min, slider->max);
    }
    return appearance;
}

QStringList namesShownBy(const Widget& widget)
{
    QStringList names;
    if (widget.labelTemplate)
        widget.labelTemplate->collectNames(names);
    if (widget.iconTemplate)
        widget.iconTemplate->collectNames(names);
    if (widget.slider && !widget.slider->variable.isEmpty())
        names << widget.slider->variable;
    if (widget.states) {
        for (const States::Test& test : widget.states->tests) {
            if (test.when) {
                test.when->collectNames(names);
            } else {
                names << test.variable;
            }
        }
    }
    for (QString& name : names)
        name = resolveThis(name, widget.sourcePrefix);
    return names;
}

QStringList namesFollowedBy(const Widget& widget, const Catalogue& catalogue)
{
    QStringList names = namesShownBy(widget);
    for (const Flow& flow : widget.flows) {
        forEachBlock(flow.blocks, [&](const Block& block) {
            const auto* call = std::get_if<DoAction>(&block.step);
            const ActionSpec* action = call ? catalogue.action(call->provider, call->action) : nullptr;
            if (const auto name =
                    action && !action->needs.isEmpty() ? call->fillIn(action->needs) : std::nullopt)
                names << *name;
        });
    }
    return names;
}

Text whyStale(const QStringList& names, const Catalogue& catalogue)
{
    for (const QString& name : names) {
        const Provider* provider = catalogue.providerOfVariable(name);
        if (Text doubt = provider ? provider->doubt(name) : Text(); !doubt.isEmpty())
            return doubt;
        if (!provider || provider->knows(name))
            continue;
        if (!provider->info().isOnline)
            return catalogue.whyOffline(provider->info().id);
        if (provider->readToShow(name))
            return Text::tr("%1 does not answer, so this may be out of date.").arg(provider->info().name);
    }
    return {};
}

} // namespace qd
