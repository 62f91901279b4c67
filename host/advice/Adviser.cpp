#include "host/advice/Adviser.h"

#include "host/catalogue/SourceUse.h"
#include "host/render/IconFont.h"
#include "host/runtime/Appearance.h"

namespace qd {
namespace {

/// A declared name with as much of `name` in the place of its `<words>` as lies there.
QString filledFrom(const QString& name, const QString& declared)
{
    const qsizetype open = declared.indexOf('<');
    if (open < 0)
        return declared;
    const QString start = declared.first(open);
    const QString end = declared.sliced(declared.lastIndexOf('>') + 1);
    const int lastPart = -1 - static_cast<int>(end.count('.'));
    return start + name.section('.', static_cast<int>(start.count('.')), lastPart) + end;
}

} // namespace

Doubts Adviser::doubtsAbout(const Widget& widget)
{
    checkIcon(widget.look.icon);
    for (const States::Named& state :
         widget.states ? std::span(widget.states->looks) : std::span<const States::Named>())
        checkIcon(state.look.icon);
    checkNames(namesShownBy(widget));
    // What an action needs may be no variable that a person could read, so only doubts about it count.
    for (const QString& name : namesFollowedBy(widget, m_engine.catalogue)) {
        const Provider* provider = mayRemark() ? m_engine.catalogue.providerOfVariable(name) : nullptr;
        if (const Text doubt = provider ? provider->doubt(name) : Text();
            !doubt.isEmpty() && !m_remarks.contains(doubt))
            remark(doubt);
    }
    for (const Flow& flow : widget.flows)
        checkFlow(flow, widget.id);
    checkSlider(widget);

    const auto has = [&](Gesture gesture) { return widget.flowFor(gesture) != nullptr; };
    if (widget.isHeld() &&
        std::ranges::any_of(std::array{Gesture::ShortPress, Gesture::LongPress, Gesture::DoubleTap}, has))
        remark(Text::tr("A key with a hold flow reports only holds, so no touch runs its other gestures."));
    return {m_engine.readiness.obstacleTo(widget), std::exchange(m_remarks, {})};
}

Doubts Adviser::doubtsAbout(const Automation& automation)
{
    checkFlow(automation.flow, {});
    const auto* on = std::get_if<OnWidget>(&automation.flow.trigger);
    if (on && !deck().findWidget(on->widgetId)) {
        return {Text::tr("There is no widget %1 to start it.").arg(inQuotes(on->widgetId)),
                std::exchange(m_remarks, {})};
    }
    return {m_engine.readiness.obstacleTo(automation.flow, automation.owner()), std::exchange(m_remarks, {})};
}

bool Adviser::mayRemark() const
{
    constexpr qsizetype maxRemarksOnOnePart = 4;
    return m_remarksLeft > 0 && m_remarks.size() < maxRemarksOnOnePart;
}

void Adviser::remark(const Text& text)
{
    if (mayRemark() && !m_remarks.contains(text))
        m_remarks << text;
    if (--m_remarksLeft == 0)
        m_remarks << Text::tr("The rest of this write was not checked for slips.");
}

void Adviser::checkIcon(const QString& icon)
{
    if (icon.isEmpty() || !mayRemark() || m_engine.pictures.has(icon))
        return;
    if (Pictures::isPicture(icon)) {
        remark(Text::tr("Its picture is not on this computer, so none is drawn."));
    } else if (iconGlyph(icon).isEmpty()) {
        remark(Text::tr("There is no icon %1, so none is drawn. Try one of: %2.")
                   .arg(inQuotes(icon), iconsLike(icon).join(", ")));
    }
}

void Adviser::checkSlider(const Widget& widget)
{
    const DoAction* call =
        widget.slider && widget.slider->variable.isEmpty() ? widget.firstAction(OnSlide{}) : nullptr;
    const ActionSpec* action = call ? m_engine.catalogue.action(call->provider, call->action) : nullptr;
    if (action && !action->sliderVariable.isEmpty()) {
        remark(Text::tr("The slider has no variable, so it does not move when the value changes elsewhere. "
                        "Its action suggests %1.")
                   .arg(action->sliderVariable));
    }
}

void Adviser::checkNames(const QStringList& names)
{
    for (const QString& name : names) {
        if (mayRemark() && !name.startsWith(inputPrefix) && !name.startsWith("vars."))
            checkName(name);
    }
}

void Adviser::checkName(const QString& name)
{
    const Provider* provider = m_engine.catalogue.providerOfVariable(name);
    if (const Text doubt = provider ? provider->doubt(name) : Text(); !doubt.isEmpty())
        return remark(doubt);
    if (name.startsWith(thisPrefix)) {
        return remark(
            Text::tr("%1 is unset, because only a key with a data source has it.").arg(inQuotes(name)));
    }
    QStringList declared;
    for (const VariableSpec& spec : provider ? provider->info().variables : QList<VariableSpec>())
        declared << filledFrom(name, spec.name);
    if (provider && !provider->info().isBuiltIn) {
        for (const VariableSpec& spec : provider->variables())
            declared << spec.name;
    }
    if (declared.contains(name))
        return;
    for (const Provider* each : m_engine.catalogue.providers()) {
        if (each->info().id.startsWith(name + '-')) {
            return remark(Text::tr("In an expression a dash is a minus. Put the name in backticks: %1")
                              .arg('`' + each->info().id + ".…`"));
        }
    }
    const Text problem = Text::tr("Nothing provides the variable %1, so it is unset.").arg(inQuotes(name));
    remark(name.contains('.') ? withNearest(problem, name, declared)
                              : Text::tr("%1 Your own start with \"vars.\".").arg(problem));
}

void Adviser::checkFlow(const Flow& flow, const QString& widgetId)
{
    if (const auto* watched = std::get_if<OnVariables>(&flow.trigger))
        checkNames(watched->names);
    checkNames(namesReadBy(flow.blocks));
    forEachBlock(flow.blocks, [&](const Block& block) {
        if (const auto* set = std::get_if<SetVariable>(&block.step))
            checkBraces(set->value);
        if (const auto* call = std::get_if<DoAction>(&block.step))
            checkCall(*call, widgetId);
    });
}

void Adviser::checkCall(const DoAction& call, const QString& widgetId)
{
    for (const auto& argument : call.arguments)
        checkBraces(argument.second);

    const ActionSpec* action = m_engine.catalogue.action(call.provider, call.action);
    // For keystrokes, `Readiness` has asked the provider already.
    const auto given = action && action->effect != Effect::Keystrokes && mayRemark() && --m_callsLeft >= 0
                           ? call.fixedArguments()
                           : std::nullopt;
    if (!given)
        return;
    const Provider& provider = *m_engine.catalogue.provider(call.provider);
    if (const Result<Json> bound = bindArguments(*action, *given)) {
        provider.foresee({call.action, *bound, widgetId}).or_else([this](const Error& problem) {
            remark(problem.message);
        });
    }
}

void Adviser::checkBraces(const Operand& operand)
{
    const QString text = operand.fixed() && mayRemark() ? exactText(*operand.fixed()) : QString();
    if (text.contains(u"{{")) {
        remark(Text::tr("%1 is no template, so it stays as it is. %2")
                   .arg(inQuotes(text), Template::parse(text).error().message));
    }
}

Json toJson(const Doubts& doubts)
{
    QStringList remarks;
    std::ranges::transform(doubts.remarks, std::back_inserter(remarks), &Text::english);
    return withoutBlanks({{"unavailable", doubts.obstacle.english()}, {"warning", remarks.join(' ')}});
}

void fileDoubts(Json& report, const QString& id, const Doubts& doubts)
{
    const Json kinds = toJson(doubts);
    for (const auto& doubt : kinds.items())
        report[doubt.key()][id.toStdString()] = doubt.value();
}

} // namespace qd
