#include "host/flows/BlockJson.h"

#include "host/catalogue/SourceUse.h"
#include "host/catalogue/UserVariables.h"

#include <QVarLengthArray>

namespace qd {
namespace {

constexpr int maxBlockDepth = 16;

constexpr std::array<std::string_view, 5> blockNames{"doAction", "if", "repeat", "wait", "setVariable"};
// In the order of the enumerations that they name.
constexpr std::array<std::string_view, 4> conditionNames{"compare", "all", "any", "not"};
constexpr std::array<std::string_view, 7> testNames{"eq",      "notEq",          "less",    "lessOrEqual",
                                                    "greater", "greaterOrEqual", "contains"};

void checkDepth(const Field& json, int depth)
{
    if (depth > maxBlockDepth)
        json.reject(Text::tr("Blocks and conditions may be nested %1 deep.").arg(maxBlockDepth));
}

/// FlexDeck ignores a block's unknown members. We let notes pass, but a misspelt "args" must not go
/// unnoticed.
void allowInBlock(const Field& json, Field::Names members)
{
    QVarLengthArray<std::string_view, 8> allowed{"block", "id", "comment", "description"};
    allowed.append(members.begin(), std::ssize(members));
    json.allowOnly(std::span(allowed.constData(), allowed.size()));
    for (const char* note : {"id", "comment", "description"})
        json[note].textOr();
}

Operand readPlainOperand(const Field& json)
{
    if (!json.json().is_object() || json.json().size() != 1) {
        json.reject(
            Text::tr("A value is an object with one member, like {\"text\": \"Live\"} or {\"number\": 50}."));
    }
    json.allowOnly({"text", "number", "bool", "variable", "input"});
    if (const Field flag = json["bool"])
        return {Value(flag.boolean())};
    if (const Field number = json["number"])
        return {Value(number.number())};
    if (const Field variable = json["variable"])
        return {Operand::Variable{variable.filledText()}};
    if (const Field input = json["input"])
        return {Operand::Input{input.filledText()}};
    const QString text = json["text"].text();
    if (text.contains(u"{{")) {
        if (auto parsed = Template::parse(text))
            return {std::move(*parsed)};
    }
    return {Value(text)};
}

Operand readOperand(const Field& json, const QString& sourcePrefix)
{
    Operand operand = readPlainOperand(json);
    QStringList names;
    if (!sourcePrefix.isEmpty())
        operand.collectNames(names);
    if (std::ranges::any_of(names, [](const QString& name) { return name.startsWith(thisPrefix); }))
        operand.sourcePrefix = sourcePrefix;
    return operand;
}

/// A fixed amount that could only fail is refused now.
Operand readAmount(const Field& json, qint64 most, const QString& sourcePrefix)
{
    Operand operand = readOperand(json, sourcePrefix);
    if (json["text"] || json["bool"])
        json.reject(Text::tr("This takes a number, a variable or an input, like {\"number\": 3}."));
    if (const double amount = json["number"].numberOr(0);
        amount < 0 || std::trunc(amount) > static_cast<double>(most))
        json["number"].reject(Text::tr("This must be from 0 to %1.").arg(most));
    return operand;
}

Condition readCondition(const Field& json, int depth, const QString& sourcePrefix)
{
    checkDepth(json, depth);
    if (!json.json().is_object()) {
        json.reject(
            Text::tr("A condition is an object, like {\"kind\": \"compare\", \"left\": {\"variable\": "
                     "\"vars.laps\"}, \"op\": \"less\", \"right\": {\"number\": 8}}."));
    }
    Condition condition{static_cast<Condition::Kind>(json["kind"].choice(conditionNames))};
    if (condition.kind == Condition::Kind::Compare) {
        json.allowOnly({"kind", "left", "op", "right"});
        condition.left = readOperand(json["left"], sourcePrefix);
        condition.test = static_cast<Condition::Test>(json["op"].choice(testNames));
        condition.right = readOperand(json["right"], sourcePrefix);
    } else if (condition.kind == Condition::Kind::Not) {
        json.allowOnly({"kind", "condition"});
        condition.parts.push_back(readCondition(json["condition"], depth + 1, sourcePrefix));
    } else {
        json.allowOnly({"kind", "conditions"});
        const std::vector<Field> parts = json["conditions"].items();
        condition.parts.reserve(parts.size());
        for (const Field& part : parts)
            condition.parts.push_back(readCondition(part, depth + 1, sourcePrefix));
    }
    return condition;
}

DoAction readDoAction(const Field& json, const QString& sourcePrefix)
{
    allowInBlock(json, {"plugin", "action", "args"});
    DoAction call{json["plugin"].filledText(), json["action"].filledText(), {}};
    const auto arguments = json["args"].members();
    call.arguments.reserve(arguments.size());
    for (const auto& [name, value] : arguments)
        call.arguments.emplace_back(name, readOperand(value, sourcePrefix));
    return call;
}

struct BlockReader {
    Blocks readList(const Field& list, int depth)
    {
        Blocks blocks;
        for (const Field& item : list.items())
            blocks.push_back(read(item, depth));
        return blocks;
    }

    Block read(const Field& json, int depth)
    {
        checkDepth(json, depth);
        if (--blocksLeft < 0)
            json.reject(Text::tr("A flow, or all automations together, may have %1 blocks.").arg(maxBlocks));
        const std::string_view kind = blockNames.at(json["block"].choice(blockNames));
        if (kind == "doAction")
            return {readDoAction(json, sourcePrefix)};
        if (kind == "if")
            return {readIf(json, depth + 1)};
        if (kind == "repeat") {
            allowInBlock(json, {"times", "body"});
            return {Repeat{readAmount(json["times"], Repeat::maxTimes, sourcePrefix),
                           readList(json["body"], depth + 1)}};
        }
        if (kind == "wait") {
            allowInBlock(json, {"ms"});
            return {Wait{readAmount(json["ms"], Wait::longest.count(), sourcePrefix)}};
        }
        allowInBlock(json, {"name", "value"});
        json["name"].accept(UserVariables::checkName(json["name"].text()));
        return {SetVariable{json["name"].text(), readOperand(json["value"], sourcePrefix)}};
    }

    If readIf(const Field& json, int depth)
    {
        allowInBlock(json, {"condition", "then", "elseIf", "otherwise"});
        json["then"].json();
        If choice;
        choice.branches.push_back(
            {readCondition(json["condition"], depth, sourcePrefix), readList(json["then"], depth)});
        for (const Field& branch : json["elseIf"].items()) {
            branch.allowOnly({"condition", "blocks"});
            choice.branches.push_back(
                {readCondition(branch["condition"], depth, sourcePrefix), readList(branch["blocks"], depth)});
        }
        choice.otherwise = readList(json["otherwise"], depth);
        return choice;
    }

    int& blocksLeft;
    const QString& sourcePrefix;
};

QString memberOfList(const Block& parent, std::size_t index, std::size_t count)
{
    if (std::holds_alternative<Repeat>(parent.step))
        return "/body";
    if (index == 0)
        return "/then";
    return index + 1 == count ? "/otherwise" : QString("/elseIf/%1/blocks").arg(index - 1);
}

std::vector<Json*> childrenOf(Json& block)
{
    std::vector<Json*> children;
    const auto take = [&](Json& holder, const char* list) {
        if (const auto found = holder.find(list); found != holder.end()) {
            for (Json& child : *found)
                children.push_back(&child);
        }
    };
    take(block, "body");
    take(block, "then");
    if (const auto branches = block.find("elseIf"); branches != block.end()) {
        for (Json& branch : *branches)
            take(branch, "blocks");
    }
    take(block, "otherwise");
    return children;
}

void visitWithChildren(Json& block, const QList<int>& path,
                       const std::function<void(Json&, const QList<int>&)>& visit)
{
    visit(block, path);
    for (int index = 0; Json * child : childrenOf(block))
        visitWithChildren(*child, path + QList{index++}, visit);
}

} // namespace

void forEachBlockIn(Json& list, const std::function<void(Json& block, const QList<int>& path)>& visit)
{
    for (int index = 0; Json & block : list)
        visitWithChildren(block, {index++}, visit);
}

Blocks readBlocks(const Field& list, int& blocksLeft, const QString& sourcePrefix)
{
    return BlockReader{blocksLeft, sourcePrefix}.readList(list, 1);
}

QString pointerTo(const Block& block, const Blocks& within)
{
    for (const Block& candidate : within) {
        const QString here = '/' + QString::number(&candidate - within.data());
        if (&candidate == &block)
            return here;
        const std::vector<const Blocks*> lists = candidate.childLists();
        for (std::size_t i = 0; i < lists.size(); ++i) {
            if (const QString rest = pointerTo(block, *lists[i]); !rest.isEmpty())
                return here + memberOfList(candidate, i, lists.size()) + rest;
        }
    }
    return {};
}

} // namespace qd
