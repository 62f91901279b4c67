#include "host/builtins/obs/ObsState.h"

namespace qd {
namespace {

const QString obsInputPrefix = "obs.input.";
const QString obsSourcePrefix = "obs.source.";

/// What stands between the two. Names may have dots, so a variable is never split at those.
std::optional<QString> between(const QString& start, const QString& variable, const QString& end)
{
    if (variable.size() <= start.size() + end.size() || !variable.startsWith(start) ||
        !variable.endsWith(end))
        return std::nullopt;
    return variable.sliced(start.size()).chopped(end.size());
}

template <typename Named>
const Named* withObsName(const QList<Named>& all, const QString& name)
{
    const auto found = std::ranges::find(all, name, &Named::name);
    return found == all.end() ? nullptr : &*found;
}

/// It is Unavailable, not NotFound: another scene collection may have it.
template <typename Named>
Result<const Named*> demandObsName(const QList<Named>& all, const QString& name, const Text& lack)
{
    if (const Named* found = withObsName(all, name))
        return found;
    return fail(Fault::Unavailable, withNearest(lack, name, obsNamesOf(all)));
}

const ObsState::Item* itemBehind(const QString& variable, const QList<ObsState::Scene>& scenes)
{
    for (const ObsState::Scene& scene : scenes) {
        const auto source = between(obsSourcePrefix + scene.name + '.', variable, ".visible");
        if (const ObsState::Item* item = source ? withObsName(scene.items, *source) : nullptr)
            return item;
    }
    return nullptr;
}

QString timecodeOf(Duration time)
{
    return QString::number(time / 1h).rightJustified(2, '0') +
           QTime::fromMSecsSinceStartOfDay(static_cast<int>((time % 1h).count())).toString(u":mm:ss");
}

/// Empty if there is none.
QString stepBetween(const ObsState::Output& earlier, const ObsState::Output& later)
{
    if (earlier.isActive != later.isActive)
        return later.isActive ? "started" : "stopped";
    if (earlier.isPaused != later.isPaused)
        return later.isPaused ? "paused" : "resumed";
    return {};
}

} // namespace

Duration ObsState::Output::timeAt(Instant now) const
{
    return counted + (isRunning() ? std::chrono::floor<Duration>(now - since) : 0ms);
}

void ObsState::Output::become(bool active, bool paused, Instant now)
{
    now = std::max(now, since);
    *this = {active, active && paused, active ? timeAt(now) : 0ms, now};
}

const ObsState::Output* ObsState::outputTimedBy(const QString& variable) const
{
    return variable == "obs.record_time" ? &record : variable == "obs.stream_time" ? &stream : nullptr;
}

MaybeValue ObsState::read(const QString& variable, Instant now) const
{
    if (variable == "obs.scene" && !scene.isEmpty())
        return scene;
    if (variable == "obs.preview_scene")
        return previewScene;
    if (variable == "obs.studio_mode")
        return isInStudioMode;
    if (variable == "obs.recording")
        return record.isActive;
    if (variable == "obs.record_paused")
        return record.isPaused;
    if (variable == "obs.streaming")
        return stream.isActive;
    if (variable == "obs.virtualcam")
        return hasVirtualCameraOn;
    if (const Output* output = outputTimedBy(variable))
        return timecodeOf(output->timeAt(now));
    const auto inputWith = [&](const char* part) {
        const auto name = between(obsInputPrefix, variable, part);
        return name ? withObsName(inputs, *name) : nullptr;
    };
    if (const Input* input = inputWith(".muted"))
        return input->isMuted;
    if (const Input* input = inputWith(".volume"))
        return input->percent;
    if (const Item* item = itemBehind(variable, scenes))
        return item->isVisible;
    return std::nullopt;
}

QStringList ObsState::namedVariables() const
{
    QStringList names;
    for (const Input& input : inputs)
        names << obsInputPrefix + input.name + ".muted" << obsInputPrefix + input.name + ".volume";
    for (const Scene& each : scenes) {
        for (const Item& item : each.items)
            names << obsSourcePrefix + each.name + '.' + item.name + ".visible";
    }
    return names;
}

Result<const ObsState::Scene*> ObsState::findScene(const QString& name) const
{
    return demandObsName(scenes, name, Text::tr("OBS has no scene %1.").arg(inQuotes(name)));
}

Result<const ObsState::Input*> ObsState::findInput(const QString& name) const
{
    return demandObsName(inputs, name, Text::tr("OBS has no input %1 with sound.").arg(inQuotes(name)));
}

Result<const ObsState::Item*> ObsState::findItem(const QString& sceneName, const QString& source) const
{
    return findScene(sceneName).and_then([&](const Scene* found) {
        return demandObsName(
            found->items, source,
            Text::tr("The scene %1 in OBS has no source %2.").arg(inQuotes(sceneName), inQuotes(source)));
    });
}

Result<> ObsState::checkNamesIn(const QString& variable) const
{
    const auto drop = [](const void*) {};
    for (const char* part : {".muted", ".volume"}) {
        if (const auto name = between(obsInputPrefix, variable, part))
            return findInput(*name).map(drop);
    }
    const auto path = between(obsSourcePrefix, variable, {});
    if (!path || withObsName(scenes, *path) || itemBehind(variable, scenes))
        return {};
    for (const Scene& each : scenes) {
        if (const auto source = between(each.name + '.', *path, ".visible"))
            return findItem(each.name, *source).map(drop);
    }
    return findScene(path->endsWith(".visible") ? path->section('.', 0, -3) : *path).map(drop);
}

void ObsState::rename(const QString& from, const QString& to)
{
    const auto follow = [&](QString& name) {
        if (name == from)
            name = to;
    };
    follow(scene);
    follow(previewScene);
    for (Input& input : inputs)
        follow(input.name);
    for (Scene& each : scenes) {
        follow(each.name);
        for (Item& item : each.items) {
            follow(item.name);
            follow(item.holder);
        }
    }
}

QList<Event> ObsState::eventsSince(const ObsState& earlier) const
{
    QList<Event> events;
    if (scene != earlier.scene && !scene.isEmpty())
        events.append({"obs", "scene_changed", {{"scene", scene}}});
    if (const QString step = stepBetween(earlier.record, record); !step.isEmpty())
        events.append({"obs", "record_state_changed", {{"state", step}}});
    if (const QString step = stepBetween(earlier.stream, stream); !step.isEmpty())
        events.append({"obs", "stream_state_changed", {{"state", step}}});
    for (const Input& input : inputs) {
        if (const Input* was = withObsName(earlier.inputs, input.name);
            was && was->isMuted != input.isMuted) {
            events.append({"obs",
                           "input_mute_changed",
                           {{"input", input.name}, {"muted", input.isMuted ? "true" : "false"}}});
        }
    }
    return events;
}

} // namespace qd
