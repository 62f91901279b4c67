#include "host/builtins/timer/Timers.h"

#include <QRegularExpression>

namespace qd {
namespace {

constexpr size_t maxTimers = 1000;
constexpr double longestTimerInMinutes = 7 * 24 * 60;

Result<> checkTimerName(const QString& name)
{
    static const QRegularExpression valid(R"(\A[\w-]{1,32}\z)");
    if (valid.match(name).hasMatch())
        return {};
    return fail(Fault::Invalid,
                Text::tr("%1 is not a timer's name. Use up to 32 of A-Z, a-z, 0-9, \"_\" and \"-\".")
                    .arg(inQuotes(name)));
}

ProviderInfo timerInfo()
{
    const ArgumentSpec name{.name = "name",
                            .label = Text::tr("Timer"),
                            .description = Text::tr("Any name of your own."),
                            .example = "focus",
                            .isRequired = true,
                            .check = checkTimerName,
                            .hasLiveChoices = true};
    const auto minutes = [](const Text& description, double least) {
        return ArgumentSpec{.name = "minutes",
                            .label = Text::tr("Minutes"),
                            .kind = ArgumentKind::Number,
                            .description = description,
                            .example = "25",
                            .isRequired = true,
                            .range = {{least, longestTimerInMinutes}}};
    };
    const ArgumentSpec length = minutes(Text::tr("Its length."), 0.01);
    ProviderInfo info{
        .id = "timer",
        .name = Text::tr("Timers"),
        .description = Text::tr(
            "Countdowns. A timer's variables are unset until it is first used, and after a restart."),
        .actions =
            {{"start",
              "clock-start",
              Text::tr("Start a timer"),
              Text::tr("Starts it from its full length."),
              {name, length}},
             {.id = "toggle",
              .icon = "timer",
              .name = Text::tr("Start or pause a timer"),
              .description = Text::tr(
                  "Pauses it if it runs, resumes it if it is part of the way through, and else starts it."),
              .arguments = {name, length},
              .active = ActiveRule{"timer.{{name}}.running"}},
             {"add",
              "alarm-plus",
              Text::tr("Add time"),
              Text::tr("Changes the time left, without starting or pausing it."),
              {name, minutes(Text::tr("Negative to take time away."), -longestTimerInMinutes)}},
             {"pause", "pause", Text::tr("Pause a timer"), Text::tr("Holds it where it is."), {name}},
             {"resume",
              "play",
              Text::tr("Resume a timer"),
              Text::tr("Goes on from where it was paused."),
              {name}},
             {"reset",
              "backup-restore",
              Text::tr("Reset a timer"),
              Text::tr("Stops it at its full length."),
              {name}}},
        .variables = {{"timer.<name>.running", VariableKind::Bool,
                       Text::tr("Whether the timer is counting down")},
                      {"timer.<name>.done", VariableKind::Bool,
                       Text::tr("Whether the timer ran out, until it is used again")},
                      {"timer.<name>.length", VariableKind::Number, Text::tr("The timer's full length"), "s"},
                      {"timer.<name>.left", VariableKind::Number,
                       Text::tr("The timer's time left as of its last change"), "s"},
                      {"timer.<name>.remaining", VariableKind::Number,
                       Text::tr("The timer's time left now, for a countdown on a key"), "s"},
                      {"timer.<name>.ends", VariableKind::Number,
                       Text::tr("When the timer runs out, from 1970; 0 unless it runs"), "ms"}},
        .events = {{"finished", Text::tr("A timer has run out."), {"name"}, "timer.{{name}}"}},
    };
    for (ActionSpec& action : info.actions) {
        action.effect = Effect::Harmless;
        action.changes = "timer.{{name}}";
        if (action.id == "start" || action.id == "toggle")
            action.readout = {"timer.{{name}}.remaining", "default({{minutes}} * 60) | duration"};
    }
    return info;
}

double inSeconds(Duration duration)
{
    return std::chrono::duration<double>(duration).count();
}

} // namespace

Timers::Timers(Catalogue& catalogue, Variables& variables, Clock& clock)
    : BuiltIn(timerInfo())
    , m_catalogue(catalogue)
    , m_variables(variables)
    , m_clock(clock)
{
}

void Timers::run(ActionCall call, ActionCallback done)
{
    const QString name = call.text("name");
    if (!m_countdowns.contains(name) && m_countdowns.size() == maxTimers) {
        return done(
            fail(Fault::Failed, Text::tr("There may be %1 timers.").arg(static_cast<qint64>(maxTimers))));
    }
    Countdown& countdown = m_countdowns.try_emplace(name, m_clock).first->second;
    const Duration given(std::llround(call.arguments.value("minutes", 0.0) * 60'000));
    const Duration left = remainingOf(countdown);
    const bool isRunning = countdown.ends.isValid();
    const bool isPaused = !isRunning && left > 0ms;

    if (call.action == "start" ||
        (call.action == "toggle" && !isRunning && (!isPaused || left == countdown.length))) {
        countdown.length = given;
        set(name, given, true);
    } else if (call.action == "add") {
        set(name, std::max(left + given, 0ms), isRunning);
    } else if (call.action == "reset") {
        set(name, countdown.length, false);
    } else if (isRunning && (call.action == "pause" || call.action == "toggle")) {
        set(name, left, false);
    } else if (isPaused && (call.action == "resume" || call.action == "toggle")) {
        set(name, left, true);
    }
    m_variables.refreshAll("timer." + name + '.');
    done({});
}

void Timers::set(const QString& name, Duration left, bool isRunning)
{
    Countdown& countdown = m_countdowns.at(name);
    countdown.left = left;
    countdown.isDone = false;
    countdown.ends = isRunning ? m_clock.wallTime().addMSecs(left.count()) : QDateTime();
    countdown.alarm.cancel();
    if (isRunning)
        countdown.alarm.set(countdown.ends, [this, name] { finish(name); });
}

void Timers::finish(const QString& name)
{
    set(name, 0ms, false);
    m_countdowns.at(name).isDone = true;
    m_variables.refreshAll("timer." + name + '.');
    emit m_catalogue.eventRaised({"timer", "finished", {{"name", name}}});
}

Duration Timers::remainingOf(const Countdown& countdown) const
{
    return countdown.ends.isValid() ? std::max(Duration(m_clock.wallTime().msecsTo(countdown.ends)), 0ms)
                                    : countdown.left;
}

const Timers::Countdown* Timers::countdownIn(const QString& variableName) const
{
    const auto found = m_countdowns.find(variableName.section('.', 1, 1));
    return found == m_countdowns.end() ? nullptr : &found->second;
}

QStringList Timers::names() const
{
    QStringList all;
    for (const auto& entry : m_countdowns)
        all << entry.first;
    return all;
}

MaybeValue Timers::read(const QString& name) const
{
    const Countdown* countdown = countdownIn(name);
    const QString part = countdown ? name.section('.', 2) : QString();
    if (part == "running")
        return countdown->ends.isValid();
    if (part == "done")
        return countdown->isDone;
    // Resetting one that never ran must not turn the 25:00 of a label's default into 0:00.
    if (!countdown || (countdown->length == 0ms && countdown->left == 0ms && !countdown->isDone))
        return std::nullopt;
    if (part == "length")
        return inSeconds(countdown->length);
    if (part == "left")
        return inSeconds(countdown->left);
    if (part == "remaining")
        return std::ceil(inSeconds(remainingOf(*countdown)));
    if (part == "ends")
        return countdown->ends.isValid() ? static_cast<double>(countdown->ends.toMSecsSinceEpoch()) : 0.0;
    return std::nullopt;
}

std::optional<Duration> Timers::steadyFor(const QString& name) const
{
    const Countdown* countdown = name.endsWith(".remaining") ? countdownIn(name) : nullptr;
    if (!countdown || !countdown->ends.isValid())
        return std::nullopt;
    return (remainingOf(*countdown) + 999ms) % 1s + 1ms;
}

} // namespace qd
