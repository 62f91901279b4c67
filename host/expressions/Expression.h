#pragma once

#include "host/expressions/Functions.h"

#include <vector>

namespace qd {

constexpr qsizetype maxExpressionBytes = 2000;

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
    /// Appends each name that it could look up.
    void collectNames(QStringList& names) const;

    std::variant<Value, Name, Call> node;
};

/// Refuses a template or an expression that is too long.
Result<> checkExpressionLength(const QString& source);

} // namespace qd
