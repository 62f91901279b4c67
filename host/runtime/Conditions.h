#pragma once

#include "host/runtime/Trace.h"

namespace qd {

using OperandReader = std::function<MaybeValue(const Operand&)>;

/// Fails on values of different kinds, or of a kind that the comparison is not for.
Result<Truth> evaluate(const Condition& condition, const OperandReader& read);

} // namespace qd
