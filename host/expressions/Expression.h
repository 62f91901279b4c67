#pragma once

#include "host/expressions/Functions.h"

#include <vector>

namespace qd {

constexpr qsizetype maxExpressionBytes = 2000;
/// In all the steps of one evaluation, so that joining a long value to itself cannot take for ever.
constexpr qsizetype maxHandledCharacters = 100'000;

/// Such as `system.cpu.usage > 80`. Parsed once; evaluating cannot fail, but the result may be unset.
struct Expression {
    struct Name {
        QString name;
    };
    struct Call {
        const Function* function;
        std::vector<Expression> operands;
    };

    static Result<Expression> parse(const QString& source);

    MaybeValue evaluate(const Scope& scope) const;
    /// Takes the text that it handles off `charactersLeft`, and is unset once that runs out.
    MaybeValue evaluate(const Scope& scope, qsizetype& charactersLeft) const;
    /// Appends each name that it could look up.
    void collectNames(QStringList& names) const;

    std::variant<Value, Name, Call> node;
};

/// Refuses a template or an expression that is too long.
Result<> checkExpressionLength(const QString& source);

} // namespace qd
