#include "host/runtime/Runner.h"

#include "host/base/Overloaded.h"
#include "host/deck/Validation.h"
#include "host/flows/Descriptions.h"

#include <QScopedValueRollback>

namespace qd {
namespace {

constexpr int unattendedLaunchBurst = 20;
constexpr int unattendedLaunchesPerSecond = 1;
/// A provider's change this soon after a call is put down to that call.
constexpr Duration echoTime = 500ms;

} // namespace

struct Runner::Run {
    RunRequest request;
    std::shared_ptr<RunRecord> record;
    ChainPtr chain;
    Instant start;
    std::optional<Interpreter> interpreter;
    Duration waited{};
    Timer pause;
    bool isAdvancing = false;
    bool mayGoOn = false;

    void settle()
    {
        if (const auto settled = std::exchange(request.settled, {}))
            settled();
    }
};

Runner::Runner(Catalogue& catalogue, const Variables& variables, UserVariables& userVariables, Clock& clock)
    : m_catalogue(catalogue)
    , m_variables(variables)
    , m_userVariables(userVariables)
    , m_clock(clock)
    , m_log(clock)
    , m_unattendedLaunches(clock, unattendedLaunchBurst, unattendedLaunchesPerSecond)
{
}

Runner::~Runner() = default;

void Runner::start(RunRequest request)
{
    const auto verdict = request.cause ? request.cause->extendTo(request.owner) : Chain::Verdict::Go;
    if (verdict == Chain::Verdict::StillStopped)
        return;
    const auto run = std::make_shared<Run>();
    run->record =
        std::make_shared<RunRecord>(RunRecord{++m_lastId, request.owner, request.flow, m_clock.wallTime()});
    run->chain = std::make_shared<Chain>(request.owner, request.cause);
    run->start = m_clock.now();
    run->request = std::move(request);
    m_runs.emplace(run->record->id, run);
    m_log.begin(run->record);

    if (verdict == Chain::Verdict::Stop)
        return finish(run, {Outcome::LimitReached,
                            {Fault::Failed, run->request.cause->describeCircle(run->request.owner)}});
    if (const std::optional<Ending> refusal = refusalToStart(*run))
        return finish(run, *refusal);
    const Blocks& blocks = run->record->flow->blocks;
    run->interpreter.emplace(blocks, std::move(run->request.inputs), m_variables.scope(), m_catalogue,
                             run->record->trace);
    m_variables.whenKnown(namesReadBy(blocks), resuming(run));
}

std::optional<Ending> Runner::refusalToStart(const Run& run) const
{
    const auto isOfSameFlow = [&](const auto& other) {
        return other.second->record->owner.is(run.record->owner) &&
               other.second->record->flow->trigger == run.record->flow->trigger;
    };
    if (m_runs.size() > maxRunsOfOneFlow && std::ranges::count_if(m_runs, isOfSameFlow) > maxRunsOfOneFlow) {
        return Ending{Outcome::LimitReached,
                      {Fault::Conflict, Text::tr("It is already running %1 times.").arg(maxRunsOfOneFlow)}};
    }
    // Better no step than the first half of a flow whose second half is known not to work.
    const Blocks& blocks = run.record->flow->blocks;
    for (const Block& block : std::span(blocks).subspan(blocks.empty() ? 0 : 1)) {
        const auto* call = std::get_if<DoAction>(&block.step);
        if (const Text obstacle = call ? whyUnavailable(*call, m_catalogue) : Text(); !obstacle.isEmpty())
            return Ending{Outcome::Failed, {Fault::Unavailable, obstacle}};
    }
    return std::nullopt;
}

std::function<void()> Runner::resuming(const RunPtr& run)
{
    return [this, weak = std::weak_ptr(run)] {
        if (const RunPtr alive = weak.lock())
            advance(alive);
    };
}

/// A loop, not recursion, although most steps finish before the call that starts them returns.
void Runner::advance(const RunPtr& run)
{
    run->mayGoOn = true;
    if (std::exchange(run->isAdvancing, true))
        return;
    while (std::exchange(run->mayGoOn, false) && !run->record->ending) {
        Interpreter::Need need = run->interpreter->next();
        match(
            need,
            [&](const Assignment& assignment) {
                const QScopedValueRollback acting(m_acting, run->chain);
                const Result<> written = m_userVariables.write(assignment);
                written ? advance(run) : finish(run, {Outcome::Failed, written.error()});
            },
            [&](Interpreter::Act& wanted) { act(run, std::move(wanted)); },
            [&](Duration wait) {
                run->waited += wait;
                run->pause = m_clock.after(wait, resuming(run));
                run->settle();
            },
            [&](const Ending& ending) { finish(run, ending); });
    }
    run->isAdvancing = false;
    m_log.touch();
}

void Runner::act(const RunPtr& run, Interpreter::Act act)
{
    if (const Result<> allowed = checkAllowed(*run, act.effect); !allowed)
        return finish(run, {Outcome::LimitReached, allowed.error()});
    const Owner& owner = run->record->owner;
    const auto answered = [this, weak = std::weak_ptr(run), call = act.call](const Result<QString>& state) {
        const RunPtr alive = weak.lock();
        if (!alive || alive->record->ending)
            return;
        m_recentCalls.insert(call->provider, {alive->chain, m_clock.now()});
        if (!state)
            return finish(alive, {Outcome::Failed, state.error()});
        if (!state->isEmpty()) {
            alive->record->trace.noteState(*state);
            if (alive->request.reported)
                alive->request.reported(*call, *state);
        }
        advance(alive);
    };
    m_recentCalls.insert(act.call->provider, {run->chain, m_clock.now()});
    m_catalogue.run(act.call->provider,
                    {act.call->action, std::move(act.arguments),
                     owner.kind == Owner::Kind::Widget ? owner.id : QString(), run},
                    answered);
}

Result<> Runner::checkAllowed(const Run& run, Effect effect)
{
    const bool isPressed = run.record->flow->isPressed();
    const bool isLate = m_clock.now() - run.start > attendedFor;
    // The guard asks about waits that long. It cannot foresee slow actions, so nobody approved this delay.
    if (effect == Effect::Keystrokes && isPressed && isLate && run.waited <= attendedFor) {
        return fail(Fault::Refused,
                    Text::tr("Nothing was typed, because earlier steps took more than %1 since the press.")
                        .arg(describe(attendedFor)));
    }
    if (effect == Effect::Launch && (!isPressed || isLate) && !m_unattendedLaunches.tryTake(1)) {
        return fail(Fault::Refused,
                    Text::tr("With nobody at the keyboard, the deck launches at most %1 programs at "
                             "once, and then one a second.")
                        .arg(unattendedLaunchBurst));
    }
    return {};
}

void Runner::finish(const RunPtr& run, const Ending& ending)
{
    run->record->ending = ending;
    run->pause.cancel();
    m_runs.erase(run->record->id);
    m_log.end(run->record->id);
    if (run->request.done)
        run->request.done(ending);
    emit ended(*run->record);
    run->settle();
}

int Runner::stop(RunId id)
{
    return stopIf([id](const RunRecord& record) { return record.id == id; }, Text::tr("It was stopped."));
}

int Runner::stopAll()
{
    return stopIf([](const RunRecord&) { return true; }, Text::tr("It was stopped."));
}

int Runner::stopIf(const std::function<bool(const RunRecord&)>& matches, const Text& why)
{
    int stopped = 0;
    for (const auto& [id, run] : std::map(m_runs)) {
        if (!run->record->ending && matches(*run->record)) {
            finish(run, {Outcome::Cancelled, {Fault::Conflict, why}});
            ++stopped;
        }
    }
    return stopped;
}

ChainPtr Runner::causeIn(const QString& providerId) const
{
    if (m_acting)
        return m_acting;
    const auto recent = m_recentCalls.find(providerId);
    return recent != m_recentCalls.end() && m_clock.now() - recent->time < echoTime ? recent->chain : nullptr;
}

} // namespace qd
