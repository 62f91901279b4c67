#include "host/guard/Grants.h"

#include "host/flows/Descriptions.h"

namespace qd {
namespace {

Result<QList<Fact>> factsOfCall(const DoAction& call, const Outline::Line& line)
{
    if (reachesOut(line.effect) && !line.isDynamic())
        return bindArguments(*line.action, call.fixedArguments().value()).map(line.action->explain);
    QList<Fact> facts;
    if (line.effect != Effect::Keystrokes || call.arguments.empty())
        facts.append({Text::tr("Action"), describeName(call.provider) + ' ' + describeName(call.action)});
    for (const auto& [name, operand] : call.arguments) {
        if (line.effect != Effect::Keystrokes) {
            facts.append({Text::tr("With"), describeName(name) + " = " + describe(operand)});
        } else if (operand.fixed()) {
            facts.append({line.action->name, exactText(*operand.fixed())});
        } else {
            facts.append({Text::tr("%1 (varies)").arg(line.action->name), describe(operand)});
        }
    }
    return facts;
}

Fact factOfWait(const Wait& wait)
{
    const auto fixed = wait.milliseconds.fixed() ? numberIn(*wait.milliseconds.fixed()) : std::nullopt;
    return fixed ? Fact{Text::tr("Wait"), describe(Duration(static_cast<qint64>(*fixed))).translated()}
                 : Fact{Text::tr("Wait, in ms"), describe(wait.milliseconds)};
}

} // namespace

Result<QList<Fact>> factsOf(const Outline::Line& line)
{
    using Facts = QList<Fact>;
    switch (line.kind) {
    case Outline::Line::Kind::If:
        return Facts{{Text::tr("If"), describe(*line.condition)}};
    case Outline::Line::Kind::ElseIf:
        return Facts{{Text::tr("Or else if"), describe(*line.condition)}};
    case Outline::Line::Kind::Else:
        return Facts{{Text::tr("Otherwise"), {}}};
    case Outline::Line::Kind::Repeat:
        return Facts{{Text::tr("Repeat"), describe(std::get<Repeat>(line.block->step).times) + " ×"}};
    case Outline::Line::Kind::End:
        return Facts{
            {std::holds_alternative<If>(line.block->step) ? Text::tr("End of if") : Text::tr("End of repeat"),
             {}}};
    case Outline::Line::Kind::Step:
        break;
    }
    if (const auto* set = std::get_if<SetVariable>(&line.block->step))
        return Facts{{Text::tr("Set"), set->name + " = " + describe(set->value)}};
    if (const auto* wait = std::get_if<Wait>(&line.block->step))
        return Facts{factOfWait(*wait)};
    return factsOfCall(*line.call(), line);
}

QList<Fact> factsOf(const QList<Influence::Step>& writers)
{
    constexpr qsizetype maxListed = 8;
    QList<Fact> facts;
    for (const auto& [outline, line] : writers.mid(0, maxListed)) {
        const auto* set = std::get_if<SetVariable>(&line->block->step);
        const QString step = set ? set->name + " = " + describe(set->value) : describe(*line->call());
        facts.append({Text::tr("Steered by"),
                      Text("%1. %2: %3")
                          .arg(describe(outline->owner), describe(outline->flow->trigger), step)
                          .translated()});
    }
    if (writers.size() > maxListed) {
        facts.append(
            {Text::tr("Steered by"), Text::tr("%1 more steps").arg(writers.size() - maxListed).translated()});
    }
    return facts;
}

QList<Fact> presentValuesOf(const Block& block, const Catalogue& catalogue)
{
    QStringList names;
    block.collectNames(names);
    names.removeDuplicates();
    QList<Fact> facts;
    for (const QString& name : std::as_const(names)) {
        const Provider* provider = catalogue.providerOfVariable(name);
        if (const MaybeValue value = provider ? provider->read(name) : std::nullopt)
            facts.append({Text::tr("At present"), describeName(name) + " = " + describe(*value)});
    }
    return facts;
}

Grant grantFor(const Outline& outline, Power power, bool isUnattended, QList<Fact> steps)
{
    Text when = describe(outline.flow->trigger);
    if (outline.slider) {
        when = Text::tr("%1, from %2 to %3")
                   .arg(when, exactText(outline.slider->min), exactText(outline.slider->max));
    }
    if (isUnattended && !std::holds_alternative<OnRequest>(outline.flow->trigger)) {
        when = (outline.flow->isPressed() ? Text::tr("%1, and long afterwards, with nobody at the keyboard")
                                          : Text::tr("%1, with nobody at the keyboard"))
                   .arg(when);
    }
    if (!outline.isEnabled)
        when = Text::tr("%1 (turned off for now)").arg(when);
    steps.append({outline.owner.kind == Owner::Kind::Widget ? Text::tr("Key") : Text::tr("Automation"),
                  outline.owner.name});
    return {power, isUnattended, when, std::move(steps)};
}

Grant grantForSource(const Widget& widget, const SourceUse& use, const Owner& affected)
{
    QList<Fact> facts{{Text::tr("Data source"), use.source}};
    for (const auto& [name, value] : use.arguments)
        facts.append({Text::tr("With"), describeName(name) + " = " + describe(Value(value))});
    facts.append({Text::tr("Affects"), describe(affected).translated()});
    facts.append({Text::tr("Key"), widget.owner().name});
    return {Power::Influence, true, Text::tr("Whenever the source is read"), facts};
}

Result<> checkReviewable(const QList<Grant>& grants)
{
    constexpr qsizetype maxLines = 300;
    constexpr qsizetype maxCharacters = 20'000;
    qsizetype lines = 0;
    qsizetype characters = 0;
    for (const Grant& grant : grants) {
        lines += grant.facts.size();
        characters += grant.when.english().size();
        for (const Fact& fact : grant.facts)
            characters += fact.value.size();
    }
    if (lines <= maxLines && characters <= maxCharacters)
        return {};
    return fail(Fault::Refused,
                Text::tr("This is too much for the user to review: what one change asks for may "
                         "take %1 lines and %2 characters. Split it up.")
                    .arg(maxLines, maxCharacters));
}

Text describe(const QList<Grant>& grants)
{
    QStringList lines;
    for (const Grant& grant : grants) {
        lines << "  " + revealHidden(grant.when.english());
        for (const Fact& fact : grant.facts)
            lines << "    " + fact.label.english() + ": " + revealHidden(fact.value);
    }
    return Text(lines.join('\n'));
}

Text reasonToAsk(Power power)
{
    const std::array reasons{Text::tr("adds a program launch"),
                             Text::tr("sends a request to a server"),
                             Text::tr("types with nobody at the keyboard"),
                             Text::tr("uses a plugin, OBS or a microphone with nobody at the keyboard"),
                             Text::tr("attaches a stored secret"),
                             Text::tr("changes a value that a launch, keystrokes or a secret depends on")};
    return reasons.at(static_cast<std::size_t>(power));
}

} // namespace qd
