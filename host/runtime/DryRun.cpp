#include "host/runtime/DryRun.h"

namespace qd {

DryRun dryRun(const Owner& owner, const Flow& flow, Arguments inputs, const Scope& variables,
              const Readiness& readiness)
{
    Arguments assigned;
    const auto withAssigned = [&](const QString& name) {
        const auto found = assigned.find(name);
        return found == assigned.end() ? variables(name) : MaybeValue(found->second);
    };
    Trace trace;
    Interpreter interpreter(owner, flow.blocks, std::move(inputs), withAssigned, readiness, trace);
    while (true) {
        const Interpreter::Need need = interpreter.next();
        if (const auto* assignment = std::get_if<Assignment>(&need))
            assigned.insert_or_assign(assignment->name, assignment->value);
        if (const auto* ending = std::get_if<Ending>(&need))
            return {*ending, std::move(trace)};
    }
}

} // namespace qd
