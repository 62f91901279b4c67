#include "host/runtime/Runner.h"

#include "host/base/Overloaded.h"

#include "host/flows/Descriptions.h"

#include <QScopedValueRollback>

namespace qd {
namespace {

constexpr int unattendedLaunchBurst = 20;
constexpr int unattendedLaunchesPerSecond = 1;
/// A provider's change this soon after a call is put down to that call.
constexpr Duration echoTime = 500ms;
/// A circle with a wait this long in it is a countdown or a blinker, and no runaway.
constexpr Duration waitThatEndsAChain = 1s;

Ending stopped()
{
    return {Outcome::Cancelled, {Fault::Conflict, Text::tr("It was stopped.")}};
}

} // namespace

struct Runner::Run {
    RunRequest request;
    std::shared_ptr<RunRecord> record;
    ChainPtr chain;
    Instant start;
    std::optional<Interpreter> interpreter;
    QStringList namesRead;
    Duration waited{};
    Timer pause;
    std::function<void()> abandonAction; ///< What its provider left, for the action that is under way.
    bool isAdvancing = false;
    bool mayGoOn = false;

    void settle()
    {
        request.isCleanUp = false;
        if (const auto settled = std::exchange(request.settled, {}))
            settled();
    }
};

Runner::Runner(Catalogue& catalogue, SecretStore& secrets, const Variables& variables,
               UserVariables& userVariables, Clock& clock)
    : m_catalogue(catalogue)
    , m_secrets(secrets)
    , m_readiness{catalogue, secrets}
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
    const int runsOfFlow = ++m_runCounts[run->record->flow.get()];

    if (verdict == Chain::Verdict::Stop) {
        return finish(run, {Outcome::LimitReached,
                            {Fault::Failed, run->request.cause->describeCircle(run->request.owner)}});
    }
    if (runsOfFlow > maxRunsOfOneFlow) {
        return finish(
            run,
            {Outcome::LimitReached,
             {Fault::Conflict,
              Text::tr("It did not start, because it is already running %1 times.").arg(maxRunsOfOneFlow)}});
    }
    const Blocks& blocks = run->record->flow->blocks;
    run->interpreter.emplace(run->record->owner, blocks, std::move(run->request.inputs), m_variables.scope(),
                             m_readiness, run->record->trace);
    run->namesRead = namesReadBy(blocks);
    proceed(run);
}

/// At its start and after each action or wait, since a plugin's values are known only for a while.
void Runner::proceed(const RunPtr& run)
{
    // A secret that has just been typed would count as missing until it is saved.
    if (m_secrets.isSettingAnyOf(run->record->owner))
        return m_secrets.afterNextSet(resuming(run, &Runner::proceed));
    if (run->namesRead.isEmpty())
        return advance(run);
    m_variables.whenKnown(run->namesRead, resuming(run, &Runner::advance));
}

std::function<void()> Runner::resuming(const RunPtr& run, void (Runner::*next)(const RunPtr&))
{
    return [this, weak = std::weak_ptr(run), next] {
        if (const RunPtr alive = weak.lock())
            (this->*next)(alive);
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
                if (const Result<> written = m_userVariables.write(assignment); !written)
                    return finish(run, {Outcome::Failed, written.error()});
                advance(run);
            },
            [&](Interpreter::Act& wanted) { act(run, std::move(wanted)); },
            [&](Duration wait) {
                run->waited += wait;
                if (wait >= waitThatEndsAChain)
                    run->chain = std::make_shared<Chain>(run->record->owner, nullptr);
                run->pause = m_clock.after(wait, resuming(run, &Runner::proceed));
                run->settle();
            },
            [&](const Ending& ending) { finish(run, ending); });
    }
    run->isAdvancing = false;
    m_log.touch();
}

void Runner::act(const RunPtr& run, Interpreter::Act act)
{
    if (const Result<> allowed = checkAllowed(*run, act.action->effect); !allowed)
        return finish(run, {Outcome::LimitReached, allowed.error()});
    if (std::ranges::count(act.action->arguments, ArgumentKind::Secret, &ArgumentSpec::kind) == 0)
        return call(run, *act.call, {std::move(act.arguments), {}});
    const auto onRevealed = [this, weak = std::weak_ptr(run),
                             step = act.call](const Result<Revealed>& revealed) {
        const RunPtr alive = weak.lock();
        if (!alive || alive->record->ending)
            return;
        // The plugin may have gone while the keychain was being unlocked.
        const Result<Revealed> ready =
            m_catalogue.readyAction(step->provider, step->action).and_then([&](const ActionSpec*) {
                return revealed;
            });
        if (!ready)
            return finish(alive, {Outcome::Failed, ready.error()});
        call(alive, *step, *ready);
    };
    revealSecrets(m_secrets, run->record->owner, *act.call, *act.action, std::move(act.arguments),
                  onRevealed);
}

void Runner::call(const RunPtr& run, const DoAction& step, Revealed revealed)
{
    const Owner& owner = run->record->owner;
    ActionCall request{
        step.action, std::move(revealed.arguments), owner.kind == Owner::Kind::Widget ? owner.id : QString(),
        std::shared_ptr<std::function<void()>>(run, &run->abandonAction), run->request.surfaceId};
    m_recentCalls.insert(step.provider, {run->chain, m_clock.now()});
    m_catalogue.run(
        step.provider, std::move(request),
        [this, weak = std::weak_ptr(run), &step, secrets = revealed.secrets](const Result<QString>& state) {
            if (const RunPtr alive = weak.lock(); alive && !alive->record->ending)
                onAnswer(alive, step, scrubbed(state, secrets));
        });
}

void Runner::onAnswer(const RunPtr& run, const DoAction& step, const Result<QString>& state)
{
    m_recentCalls.insert(step.provider, {run->chain, m_clock.now()});
    run->abandonAction = nullptr;
    if (!state)
        return finish(run, {Outcome::Failed, state.error()});
    if (!state->isEmpty()) {
        run->record->trace.noteState(*state);
        if (run->request.reported)
            run->request.reported(step, *state);
    }
    proceed(run);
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
    if (const auto abandon = std::exchange(run->abandonAction, nullptr))
        abandon();
    m_runs.erase(run->record->id);
    if (--m_runCounts[run->record->flow.get()] == 0)
        m_runCounts.remove(run->record->flow.get());
    m_log.end(run->record->id);
    if (run->request.done)
        run->request.done(ending);
    emit ended(*run->record);
    run->settle();
}

int Runner::stop(RunId id)
{
    const auto found = m_runs.find(id);
    if (found == m_runs.end())
        return 0;
    finish(RunPtr(found->second), stopped());
    return 1;
}

int Runner::stopAll()
{
    return stopIf([](const RunRecord&) { return true; }, stopped());
}

int Runner::stopIf(const std::function<bool(const RunRecord&)>& matches, const Ending& ending)
{
    int count = 0;
    for (const auto& [id, run] : std::map(m_runs)) {
        if (!run->record->ending && !run->request.isCleanUp && matches(*run->record)) {
            finish(run, ending);
            ++count;
        }
    }
    return count;
}

Result<> Runner::writeFor(const QString& providerId, const Assignment& assignment)
{
    const QScopedValueRollback acting(m_acting, causeIn(providerId));
    return m_userVariables.write(assignment);
}

ChainPtr Runner::causeIn(const QString& providerId) const
{
    if (m_acting)
        return m_acting;
    const auto recent = m_recentCalls.find(providerId);
    return recent != m_recentCalls.end() && m_clock.now() - recent->time < echoTime ? recent->chain : nullptr;
}

} // namespace qd
