#pragma once

#include "host/deck/Readiness.h"
#include "host/runtime/Trace.h"

namespace qd {

/// Works through one flow. It has no way to change anything: it says what it needs done, and its driver,
/// the runner or a dry run, does that or does not.
class Interpreter {
public:
    static constexpr int maxSteps = 2000;
    /// Of values read, counted in characters. A step can read thousands, so steps alone are no bound on time.
    static constexpr qint64 maxWork = 10'000'000;

    struct Act {
        const DoAction* call;
        const ActionSpec* action; ///< Good until the catalogue next changes.
        Json arguments;           ///< Bound to the action's declaration.
    };
    /// A duration is a wait.
    using Need = std::variant<Assignment, Act, Duration, Ending>;

    /// Whatever it is given by reference must outlive it.
    Interpreter(const Owner& owner, const Blocks& blocks, Arguments inputs, Scope variables,
                const Readiness& readiness, Trace& trace);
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

    Progress checkLaterSteps() const;
    Progress perform(const DoAction& call);
    Progress perform(const If& choice);
    Progress perform(const Repeat& repeat);
    Progress perform(const Wait& wait);
    Progress perform(const SetVariable& set);

    MaybeValue read(const Operand& operand);
    Result<Value> valueOf(const Operand& operand);
    tl::expected<qint64, Ending> amountOf(const Operand& operand, qint64 limit);
    Need assign(const Result<Assignment>& assignment);

    const Owner& m_owner;
    Arguments m_inputs;
    Scope m_variables;
    Scope m_scope; ///< The inputs, and then the variables.
    const Readiness& m_readiness;
    Trace& m_trace;
    std::vector<Frame> m_frames;
    int m_steps = 0;
    qint64 m_work = 0;
};

} // namespace qd
