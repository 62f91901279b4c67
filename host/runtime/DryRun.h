#pragma once

#include "host/runtime/Interpreter.h"

namespace qd {

struct DryRun {
    Ending ending;
    Trace trace;
};

/// What a flow would do now. Its assignments go to a copy of the variables; its actions and waits are only
/// noted.
DryRun dryRun(const Owner& owner, const Flow& flow, Arguments inputs, const Scope& variables,
              const Readiness& readiness);

} // namespace qd
