#include "host/builtins/core/Typist.h"

namespace qd {
namespace {

constexpr qsizetype strokesBetweenChecks = 32;
constexpr Duration retryDelay = 25ms;
constexpr Duration longestStall = 3s;
constexpr Duration longestQueue = 10s;
constexpr Duration untilRest = 2s;

} // namespace

Typist::Typist(DesktopSession& desktop, Database& database, const Approvals& approvals, Clock& clock)
    : m_desktop(desktop)
    , m_keyboard(makeKeyboard(desktop, database, clock))
    , m_lock(makeScreenLock(desktop))
    , m_approvals(approvals)
    , m_clock(clock)
{
}

void Typist::type(QList<Stroke> strokes, Keyboard::Purpose purpose, std::weak_ptr<void> run, Callback<> done)
{
    m_jobs.push_back({std::move(strokes), purpose, std::move(run), std::move(done), m_clock.now()});
    if (m_jobs.size() == 1)
        startNext();
}

void Typist::startNext()
{
    if (m_jobs.empty()) {
        m_pause = m_clock.after(untilRest, [this] { m_keyboard->rest(); });
        return;
    }
    m_pause.cancel();
    m_keyboard->prepare(m_jobs.front().strokes, [this](const Result<>& ready) {
        if (!ready)
            return finish(ready);
        m_lastProgress = m_clock.now();
        // By now another window may be in front.
        if (m_clock.now() - m_jobs.front().queuedAt > longestQueue)
            return finish(fail(Fault::Conflict, Text::tr("Other keystrokes held these up for too long.")));
        checkThenSend();
    });
}

void Typist::checkThenSend()
{
    m_lock->check([this](bool isLocked) {
        if (m_jobs.front().run.expired())
            return finish(fail(Fault::Conflict, Text::tr("It was stopped.")));
        if (isLocked)
            return finish(fail(Fault::Refused, Text::tr("Nothing is typed while the screen is locked.")));
        if (m_approvals.isAsking()) {
            return finish(
                fail(Fault::Refused, Text::tr("Nothing is typed while a prompt shows. Answer it first.")));
        }
        // There they would miss their target, and a space could press the very key that typed it.
        if (m_desktop.isOwnWindowActive &&
            !std::ranges::all_of(std::as_const(m_jobs.front().strokes), &Stroke::isForNoWindow)) {
            return finish(
                fail(Fault::Refused,
                     Text::tr("These keystrokes would go to Quarterdeck's own window. Choose Float, and "
                              "press the key on the floating deck, which leaves the keyboard where it is.")));
        }
        send();
    });
}

void Typist::send()
{
    const Job& job = m_jobs.front();
    m_keyboard->send(job.strokes.mid(job.sent, strokesBetweenChecks), job.purpose,
                     [this](const Result<Keyboard::Progress>& progress) {
                         if (!progress)
                             return finish(fail(progress.error()));
                         onProgress(*progress);
                     });
}

void Typist::onProgress(const Keyboard::Progress& progress)
{
    Job& job = m_jobs.front();
    job.sent += progress.sent;
    if (job.sent == job.strokes.size())
        return finish({});
    if (progress.sent > 0) {
        m_lastProgress = m_clock.now();
        return checkThenSend();
    }
    if (m_clock.now() - m_lastProgress > longestStall)
        return finish(fail(Fault::Failed, progress.waitingFor));
    m_pause = m_clock.after(retryDelay, [this] { checkThenSend(); });
}

void Typist::finish(const Result<>& outcome)
{
    const Job job = std::move(m_jobs.front());
    m_jobs.pop_front();
    startNext();
    job.done(outcome.map_error([&](const Error& problem) {
        return job.sent == 0
                   ? problem
                   : Error{problem.fault, Text::tr("%1 Only the first %2 of %3 characters were typed.")
                                              .arg(problem.message, job.sent, job.strokes.size())};
    }));
}

} // namespace qd
