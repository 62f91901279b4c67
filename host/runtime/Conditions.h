#pragma once

#include "host/runtime/Trace.h"

namespace qd {

/// Fails on values of different kinds, or of a kind that the comparison is not for.
Result<Truth> evaluate(const Condition& condition, const Scope& scope);

} // namespace qd
