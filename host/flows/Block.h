#pragma once

#include "host/catalogue/Action.h"
#include "host/expressions/Template.h"

namespace qd {

/// Templates and scopes know a run's inputs by this prefix.
constexpr QLatin1String inputPrefix("input.");

/// Where a block gets a value from.
struct Operand {
    struct Variable {
        QString name;
        bool operator==(const Variable&) const = default;
    };
    struct Input {
        QString name;
        bool operator==(const Input&) const = default;
    };

    /// Null unless the value is written in the deck itself.
    const Value* fixed() const { return std::get_if<Value>(&source); }
    MaybeValue evaluate(const Scope& scope) const;
    /// As `Template::renderPieces`, for one that is not fixed. Nothing if any of them is unset.
    std::optional<Json> evaluatePieces(const Scope& scope) const;
    void collectNames(QStringList& names) const;
    bool operator==(const Operand&) const = default;

    std::variant<Value, Variable, Input, Template> source;
    QString sourcePrefix; ///< Of its key's data source, if it reads `this.…`.
};

struct Condition {
    enum class Kind { Compare, All, Any, Not };
    /// In the order of `Comparison`, which it extends.
    enum class Test { Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual, Contains };

    void collectNames(QStringList& names) const;
    bool operator==(const Condition&) const = default;

    Kind kind = Kind::Compare;
    Operand left;
    Test test = Test::Equal;
    Operand right;
    std::vector<Condition> parts; ///< For every kind but Compare.
};

struct Block;
using Blocks = std::vector<Block>;

struct DoAction {
    QString provider;
    QString action;
    std::vector<std::pair<QString, Operand>> arguments; ///< By name.

    /// Null for an argument that is not given.
    const Operand* argument(const QString& name) const;
    /// Nothing unless every one is written in the deck itself.
    std::optional<Arguments> fixedArguments() const;
    /// Fills each `{{argument}}` of a declaration's pattern. Nothing if one is blank or not fixed.
    std::optional<QString> fillIn(const QString& pattern) const;
    bool operator==(const DoAction&) const = default;
};

struct If {
    struct Branch {
        Condition condition;
        Blocks blocks;
        bool operator==(const Branch&) const = default;
    };

    std::vector<Branch> branches; ///< `then`, and each `elseIf`.
    Blocks otherwise;
    bool operator==(const If&) const = default;
};

struct Repeat {
    static constexpr int maxTimes = 1000;

    Operand times;
    Blocks body;
    bool operator==(const Repeat&) const = default;
};

struct Wait {
    static constexpr Duration longest = 24h;

    Operand milliseconds;
    bool operator==(const Wait&) const = default;
};

struct SetVariable {
    QString name;
    Operand value;
    bool operator==(const SetVariable&) const = default;
};

struct Block {
    /// The lists of blocks directly inside it, in the order written.
    std::vector<const Blocks*> childLists() const;
    /// Appends the names that it reads itself, leaving out its children's.
    void collectNames(QStringList& names) const;
    bool operator==(const Block&) const = default;

    std::variant<DoAction, If, Repeat, Wait, SetVariable> step;
};

/// Visits every block, at any depth, in the order written.
void forEachBlock(const Blocks& blocks, const std::function<void(const Block&)>& visit);
QStringList namesReadBy(const Blocks& blocks);
/// The most that their waits can add up to.
Duration longestWaitIn(std::span<const Block> blocks);

} // namespace qd
