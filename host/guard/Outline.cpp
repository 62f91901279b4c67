#include "host/guard/Outline.h"

#include "host/base/Overloaded.h"

namespace qd {
namespace {

using Kind = Outline::Line::Kind;

class Outliner {
public:
    Outliner(Outline& outline, const Catalogue& catalogue) : m_outline(outline), m_catalogue(catalogue) {}

    /// `delay` is the latest that these blocks can start after the trigger.
    void write(const Blocks& blocks, Duration delay, bool isRepeated)
    {
        for (const Block& block : blocks) {
            const bool isLate = delay > attendedFor;
            const Outline::Line line{.block = &block,
                                     .isUnattended = isLate || !m_outline.flow->isPressed(),
                                     .isRepeated = isRepeated};
            const Duration waits = longestWaitIn(std::span(&block, 1));
            match(
                block.step, [&](const DoAction& call) { writeCall(call, line); },
                [&](const If& choice) { writeIf(choice, line, delay); },
                [&](const Repeat& repeat) {
                    add(line, Kind::Repeat);
                    // The last round starts after all the others have waited. At the ceiling, any round is
                    // late.
                    const Duration round = longestWaitIn(repeat.body);
                    write(repeat.body, delay + (round > 24h ? waits : std::max(waits - round, 0ms)), true);
                    add(line, Kind::End);
                },
                [&](const Wait&) { add(line, Kind::Step); },
                [&](const SetVariable& set) { add(line, Kind::Step).changes << set.name; });
            delay += waits;
        }
    }

private:
    Outline::Line& add(const Outline::Line& line, Kind kind)
    {
        Outline::Line& added = m_outline.lines.emplace_back(line);
        added.kind = kind;
        return added;
    }

    void writeCall(const DoAction& call, const Outline::Line& place)
    {
        Outline::Line& line = add(place, Kind::Step);
        line.action = m_catalogue.action(call.provider, call.action);
        line.effect = line.action ? line.action->effect : Effect::Unclassified;
        const bool isNarrowed = line.action && !line.action->changes.isEmpty();
        if (!isNarrowed) {
            line.changes << call.provider;
            return;
        }
        for (const QString& pattern : line.action->changes.split(' '))
            line.changes << call.fillIn(pattern).value_or(call.provider);
    }

    void writeIf(const If& choice, const Outline::Line& place, Duration delay)
    {
        for (const If::Branch& branch : choice.branches) {
            add(place, &branch == choice.branches.data() ? Kind::If : Kind::ElseIf).condition =
                &branch.condition;
            write(branch.blocks, delay, place.isRepeated);
        }
        if (!choice.otherwise.empty()) {
            add(place, Kind::Else);
            write(choice.otherwise, delay, place.isRepeated);
        }
        add(place, Kind::End);
    }

    Outline& m_outline;
    const Catalogue& m_catalogue;
};

Outline withLines(Outline outline, const Catalogue& catalogue)
{
    Outliner(outline, catalogue).write(outline.flow->blocks, 0ms, false);
    return outline;
}

} // namespace

bool Outline::Line::isDynamic() const
{
    // Even braces that do not parse: a later version's templates might take them.
    return call() && std::ranges::any_of(call()->arguments, [](const auto& argument) {
               return !argument.second.fixed() || exactText(*argument.second.fixed()).contains(u"{{");
           });
}

bool Outline::Line::takesValues() const
{
    QStringList names;
    if (kind == Kind::Step)
        block->collectNames(names);
    return !names.isEmpty();
}

bool Outline::Line::saysTheSameAs(const Line& other) const
{
    if (kind != other.kind)
        return false;
    if (kind == Kind::Repeat)
        return std::get<Repeat>(block->step).times == std::get<Repeat>(other.block->step).times;
    return kind == Kind::Step ? *block == *other.block : !condition || *condition == *other.condition;
}

std::vector<Outline> outlinesOf(const Widget& widget, const Catalogue& catalogue)
{
    std::vector<Outline> outlines;
    for (const Flow& flow : widget.flows) {
        const Slider* slider = std::holds_alternative<OnSlide>(flow.trigger) ? widget.slider.get() : nullptr;
        outlines.push_back(withLines({widget.owner(), &flow, slider}, catalogue));
    }
    return outlines;
}

Outline outlineOf(const Automation& automation, const Catalogue& catalogue)
{
    return withLines({automation.owner(), &automation.flow, nullptr, automation.isEnabled}, catalogue);
}

} // namespace qd
