#include "host/runtime/Interpreter.h"

#include "host/catalogue/UserVariables.h"
#include "host/flows/Descriptions.h"
#include "host/runtime/Conditions.h"

namespace qd {
namespace {

Ending failedWith(const Error& problem)
{
    return {Outcome::Failed, problem};
}

Ending limitReached(const Text& limit)
{
    return {Outcome::LimitReached, {Fault::Failed, limit}};
}

} // namespace

Interpreter::Interpreter(const Owner& owner, const Blocks& blocks, Arguments inputs, Scope variables,
                         const Readiness& readiness, Trace& trace)
    : m_owner(owner)
    , m_inputs(std::move(inputs))
    , m_variables(std::move(variables))
    , m_scope([this](const QString& name) {
        if (!name.startsWith(inputPrefix)) {
            MaybeValue value = m_variables(name);
            m_work += lengthOf(value);
            return value;
        }
        const auto input = m_inputs.find(name.sliced(inputPrefix.size()));
        return input == m_inputs.end() ? std::nullopt : MaybeValue(input->second);
    })
    , m_readiness(readiness)
    , m_trace(trace)
    , m_frames{{&blocks}}
{
}

Interpreter::Need Interpreter::next()
{
    if (Progress refusal = m_steps == 0 ? checkLaterSteps() : std::nullopt)
        return *refusal;
    while (!m_frames.empty()) {
        Frame& frame = m_frames.back();
        if (frame.position == frame.blocks->size()) {
            frame.position = 0;
            if (frame.roundsLeft-- == 0)
                m_frames.pop_back();
            continue;
        }
        if (++m_steps > maxSteps) {
            return limitReached(
                Text::tr("It was stopped after %1 steps, the most that a run may take.").arg(maxSteps));
        }
        if (m_work > maxWork) {
            return limitReached(
                Text::tr("It was stopped after reading %1 characters, the most that a run may.")
                    .arg(maxWork));
        }
        const Block& block = (*frame.blocks)[frame.position++];
        if (Progress need = std::visit([this](const auto& step) { return perform(step); }, block.step))
            return std::move(*need);
    }
    return Ending{};
}

/// Better no step than the first half of a flow whose second half is known not to work.
Interpreter::Progress Interpreter::checkLaterSteps() const
{
    const Blocks& blocks = *m_frames.front().blocks;
    for (const Block& block : std::span(blocks).subspan(blocks.empty() ? 0 : 1)) {
        const auto* call = std::get_if<DoAction>(&block.step);
        if (const Text obstacle = call ? m_readiness.obstacleTo(*call, m_owner) : Text(); !obstacle.isEmpty())
            return failedWith({Fault::Unavailable, obstacle});
    }
    return std::nullopt;
}

Interpreter::Progress Interpreter::perform(const DoAction& call)
{
    if (const Text obstacle = m_readiness.obstacleTo(call, m_owner); !obstacle.isEmpty())
        return failedWith({Fault::Unavailable, obstacle});
    const ActionSpec& action = *m_readiness.catalogue.action(call.provider, call.action);
    Arguments given;
    for (const auto& [name, operand] : call.arguments) {
        Result<Value> value = valueOf(operand);
        if (!value)
            return failedWith(value.error());
        given.emplace(name, std::move(*value));
    }
    Result<Json> bound = bindArguments(action, given);
    if (!bound)
        return failedWith(bound.error());
    for (const auto& [name, operand] : call.arguments) {
        const ArgumentSpec* argument = operand.fixed() ? nullptr : action.argument(name);
        if (!argument || !argument->takesPieces)
            continue;
        std::optional<Json> pieces = operand.evaluatePieces(m_scope);
        if (!pieces) {
            return failedWith(
                {Fault::Failed, Text::tr("Something in %1 has no value.").arg(argument->quotedName())});
        }
        (*bound)[name.toStdString()] = std::move(*pieces);
    }

    m_trace.add(Trace::Ran{&call, std::move(given), {}, action.name, action.arguments});
    if (action.assign)
        return assign(action.assign(*bound, m_variables));
    return Act{&call, &action, std::move(*bound)};
}

Interpreter::Progress Interpreter::perform(const If& choice)
{
    for (const If::Branch& branch : choice.branches) {
        const Result<Truth> truth =
            evaluate(branch.condition, [this](const Operand& operand) { return read(operand); });
        if (!truth)
            return failedWith(truth.error());
        m_trace.add(Trace::Checked{&branch.condition, *truth});
        if (truth->value == true) {
            m_frames.push_back({&branch.blocks});
            return std::nullopt;
        }
    }
    m_frames.push_back({&choice.otherwise});
    return std::nullopt;
}

Interpreter::Progress Interpreter::perform(const Repeat& repeat)
{
    const auto times = amountOf(repeat.times, Repeat::maxTimes);
    if (!times)
        return times.error();
    m_trace.add(Trace::Repeated{static_cast<int>(*times)});
    if (*times > 0 && !repeat.body.empty())
        m_frames.push_back({&repeat.body, 0, static_cast<int>(*times) - 1});
    return std::nullopt;
}

Interpreter::Progress Interpreter::perform(const Wait& wait)
{
    const auto milliseconds = amountOf(wait.milliseconds, Wait::longest.count());
    if (!milliseconds)
        return milliseconds.error();
    m_trace.add(Duration(*milliseconds));
    return Duration(*milliseconds);
}

Interpreter::Progress Interpreter::perform(const SetVariable& set)
{
    return assign(valueOf(set.value).map([&](const Value& value) { return Assignment{set.name, value}; }));
}

MaybeValue Interpreter::read(const Operand& operand)
{
    constexpr qint64 workOfAnyValue = 16;
    const auto* text = std::get_if<Template>(&operand.source);
    MaybeValue value = operand.evaluate(m_scope);
    m_work += workOfAnyValue + lengthOf(value) + (text ? text->source().size() : 0);
    return value;
}

Result<Value> Interpreter::valueOf(const Operand& operand)
{
    if (MaybeValue value = read(operand))
        return std::move(*value);
    if (std::holds_alternative<Template>(operand.source)) {
        return fail(Fault::Failed,
                    Text::tr("A template may handle %1 characters.").arg(maxHandledCharacters));
    }
    return fail(Fault::Failed, Text::tr("%1 has no value.").arg(inQuotes(describe(operand))));
}

tl::expected<qint64, Ending> Interpreter::amountOf(const Operand& operand, qint64 limit)
{
    const Result<Value> value = valueOf(operand);
    if (!value)
        return tl::unexpected(failedWith(value.error()));
    const auto* number = std::get_if<double>(&*value);
    if (!number || *number < 0) {
        return tl::unexpected(
            failedWith({Fault::Failed, Text::tr("%1 must be a number of 0 or more, but is %2.")
                                           .arg(inQuotes(describe(operand)), inQuotes(exactText(*value)))}));
    }
    if (std::trunc(*number) > static_cast<double>(limit)) {
        return tl::unexpected(limitReached(Text::tr("%1 is %2, and may be at most %3 here.")
                                               .arg(inQuotes(describe(operand)), exactText(*value), limit)));
    }
    return static_cast<qint64>(*number);
}

Interpreter::Need Interpreter::assign(const Result<Assignment>& assignment)
{
    const Result<Value> value = assignment.and_then([this](const Assignment& wanted) {
        return UserVariables::valueAfter(wanted, m_variables(wanted.name));
    });
    if (!value)
        return failedWith({Fault::Failed, value.error().message});
    const Assignment settled{assignment->name, *value};
    m_trace.add(settled);
    return settled;
}

} // namespace qd
