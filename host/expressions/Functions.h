#pragma once

#include "host/expressions/Value.h"

#include <span>

namespace qd {

/// A function or an operator of the expression language. `x | f(a)` and `f(x, a)` both call it with x and a.
struct Function {
    using Operands = std::span<const MaybeValue>;

    std::string_view name;
    std::size_t fewestOperands;
    std::size_t mostOperands;
    MaybeValue (*apply)(Operands);
};

/// Null for an unknown name.
const Function* findFunction(QStringView name);
QStringList functionNames();

/// The operator with this symbol and number of operands, which must exist.
const Function& findOperator(std::string_view symbol, std::size_t operands);

} // namespace qd
