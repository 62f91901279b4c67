#pragma once

#include "host/catalogue/Catalogue.h"
#include "host/runtime/Trace.h"

namespace qd {

/// Works through one flow. It has no way to change anything: it says what it needs done, and its driver,
/// the runner or a dry run, does that or does not.
class Interpreter {
public:
    static constexpr int maxSteps = 2000;

    struct Act {
        const DoAction* call;
        Effect effect;
        Json arguments; ///< Bound to the action's declaration.
    };
    /// A duration is a wait.
    using Need = std::variant<Assignment, Act, Duration, Ending>;

    /// The blocks and the trace must outlive it.
    Interpreter(const Blocks& blocks, Arguments inputs, Scope variables, const Catalogue& catalogue,
                Trace& trace);
    Q_DISABLE_COPY_MOVE(Interpreter)

    /// Goes on until it needs something. Not to be called again after an Ending.
    Need next();

private:
    struct Frame {
        const Blocks* blocks;
        std::size_t position = 0;
        int roundsLeft = 0;
    };
    using Progress = std::optional<Need>;

    Progress perform(const DoAction& call);
    Progress perform(const If& choice);
    Progress perform(const Repeat& repeat);
    Progress perform(const Wait& wait);
    Progress perform(const SetVariable& set);

    Result<Value> valueOf(const Operand& operand) const;
    tl::expected<qint64, Ending> amountOf(const Operand& operand, qint64 limit) const;
    Need assign(const Result<Assignment>& assignment);

    Arguments m_inputs;
    Scope m_variables;
    Scope m_scope; ///< The inputs, and then the variables.
    const Catalogue& m_catalogue;
    Trace& m_trace;
    std::vector<Frame> m_frames;
    int m_steps = 0;
};

} // namespace qd
