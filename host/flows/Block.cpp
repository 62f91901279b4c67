#include "host/flows/Block.h"

#include "host/base/Overloaded.h"
#include "host/catalogue/SourceUse.h"

namespace qd {

MaybeValue Operand::evaluate(const Scope& scope) const
{
    return match(
        source, [](const Value& value) { return MaybeValue(value); },
        [&](const Variable& variable) { return scope(resolveThis(variable.name, sourcePrefix)); },
        [&](const Input& input) { return scope(inputPrefix + input.name); },
        [&](const Template& text) { return text.render(withThis(scope, sourcePrefix)); });
}

std::optional<Json> Operand::evaluatePieces(const Scope& scope) const
{
    const auto* text = std::get_if<Template>(&source);
    const auto pieces = text ? text->renderPieces(withThis(scope, sourcePrefix))
                             : std::vector<MaybeValue>{QString(), evaluate(scope), QString()};
    if (!pieces || std::ranges::count(*pieces, MaybeValue()) > 0)
        return std::nullopt;
    Json list = Json::array();
    for (const MaybeValue& piece : *pieces)
        list.push_back(toJson(piece));
    return list;
}

void Operand::collectNames(QStringList& names) const
{
    const qsizetype known = names.size();
    match(
        source, [](const Value&) {}, [&](const Variable& variable) { names << variable.name; },
        [&](const Input& input) { names << inputPrefix + input.name; },
        [&](const Template& text) { text.collectNames(names); });
    for (qsizetype i = known; i < names.size(); ++i)
        names[i] = resolveThis(names[i], sourcePrefix);
}

void Condition::collectNames(QStringList& names) const
{
    left.collectNames(names);
    right.collectNames(names);
    for (const Condition& part : parts)
        part.collectNames(names);
}

const Operand* DoAction::argument(const QString& name) const
{
    const auto found = std::ranges::find(arguments, name, &std::pair<QString, Operand>::first);
    return found == arguments.end() ? nullptr : &found->second;
}

std::optional<Arguments> DoAction::fixedArguments() const
{
    Arguments fixed;
    for (const auto& [name, operand] : arguments) {
        if (!operand.fixed())
            return std::nullopt;
        fixed.emplace(name, *operand.fixed());
    }
    return fixed;
}

std::optional<QString> DoAction::fillIn(const QString& pattern) const
{
    TextMap fixed;
    for (const auto& [name, operand] : arguments) {
        if (operand.fixed())
            fixed.emplace(name, exactText(*operand.fixed()));
    }
    return fillPattern(pattern, fixed);
}

std::vector<const Blocks*> Block::childLists() const
{
    std::vector<const Blocks*> lists;
    if (const auto* choice = std::get_if<If>(&step)) {
        for (const If::Branch& branch : choice->branches)
            lists.push_back(&branch.blocks);
        lists.push_back(&choice->otherwise);
    } else if (const auto* repeat = std::get_if<Repeat>(&step)) {
        lists.push_back(&repeat->body);
    }
    return lists;
}

void Block::collectNames(QStringList& names) const
{
    match(
        step,
        [&](const DoAction& call) {
            for (const auto& argument : call.arguments)
                argument.second.collectNames(names);
        },
        [&](const If& choice) {
            for (const If::Branch& branch : choice.branches)
                branch.condition.collectNames(names);
        },
        [&](const Repeat& repeat) { repeat.times.collectNames(names); },
        [&](const Wait& wait) { wait.milliseconds.collectNames(names); },
        [&](const SetVariable& assignment) { assignment.value.collectNames(names); });
}

void forEachBlock(const Blocks& blocks, const std::function<void(const Block&)>& visit)
{
    for (const Block& block : blocks) {
        visit(block);
        for (const Blocks* children : block.childLists())
            forEachBlock(*children, visit);
    }
}

QStringList namesReadBy(const Blocks& blocks)
{
    QStringList names;
    forEachBlock(blocks, [&](const Block& block) { block.collectNames(names); });
    return names;
}

Duration longestWaitIn(std::span<const Block> blocks)
{
    // Nested repeats would overflow without a ceiling.
    constexpr Duration forEver = 24h * 365 * 100;
    const auto mostOf = [](const Operand& amount, qint64 limit) {
        return amount.fixed() ? static_cast<qint64>(std::get<double>(*amount.fixed())) : limit;
    };
    Duration total{};
    for (const Block& block : blocks) {
        const auto* wait = std::get_if<Wait>(&block.step);
        Duration longest(wait ? mostOf(wait->milliseconds, Wait::longest.count()) : 0);
        for (const Blocks* children : block.childLists())
            longest = std::max(longest, longestWaitIn(*children));
        const auto* repeat = std::get_if<Repeat>(&block.step);
        total = std::min<Duration>(total + longest * (repeat ? mostOf(repeat->times, Repeat::maxTimes) : 1),
                                   forEver);
    }
    return total;
}

} // namespace qd
