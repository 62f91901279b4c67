#include "host/builtins/obs/ObsActions.h"

#include "host/builtins/obs/ObsFader.h"

namespace qd {
namespace {

/// For an action that takes one request.
ObsRequest obsRequestFor(const ActionCall& call)
{
    static const QHash<QString, QString> types{
        {"set_scene", "SetCurrentProgramScene"},
        {"set_preview_scene", "SetCurrentPreviewScene"},
        {"transition", "TriggerStudioModeTransition"},
        {"start_recording", "StartRecord"},
        {"stop_recording", "StopRecord"},
        {"toggle_recording", "ToggleRecord"},
        {"toggle_recording_pause", "ToggleRecordPause"},
        {"start_streaming", "StartStream"},
        {"stop_streaming", "StopStream"},
        {"toggle_streaming", "ToggleStream"},
        {"save_replay", "SaveReplayBuffer"},
        {"toggle_virtual_camera", "ToggleVirtualCam"},
        {"toggle_mute", "ToggleInputMute"},
        {"set_mute", "SetInputMute"},
        {"set_volume", "SetInputVolume"},
    };
    ObsRequest request{types.value(call.action)};
    if (call.arguments.contains("scene"))
        request.data["sceneName"] = call.text("scene");
    if (call.arguments.contains("input"))
        request.data["inputName"] = call.text("input");
    if (call.arguments.contains("muted"))
        request.data["inputMuted"] = call.text("muted") == "true";
    if (call.arguments.contains("percent"))
        request.data["inputVolumeMul"] = obsFader::gainAt(call.number("percent"));
    return request;
}

} // namespace

Result<> checkObsNames(const ActionCall& call, const ObsState& state)
{
    const auto drop = [](const void*) {};
    if (call.arguments.contains("source"))
        return state.findItem(call.text("scene"), call.text("source")).map(drop);
    if (call.arguments.contains("scene"))
        return state.findScene(call.text("scene")).map(drop);
    return call.arguments.contains("input") ? state.findInput(call.text("input")).map(drop) : Result<>();
}

void ObsActions::run(ActionCall call, Callback<> done)
{
    m_jobs.push_back({std::move(call), std::move(done)});
    startNext();
}

void ObsActions::startNext()
{
    if (m_jobs.empty() || std::exchange(m_isBusy, true))
        return;
    const Job job = std::move(m_jobs.front());
    m_jobs.pop_front();
    const auto finish = [this, done = job.done](const Result<>& outcome) {
        // Those behind it would each wait out the same silence, and then come too late to be wanted.
        const std::deque<Job> stranded =
            outcome || m_connection.state() ? std::deque<Job>() : std::exchange(m_jobs, {});
        m_isBusy = false;
        if (!m_jobs.empty())
            m_next.request();
        done(outcome);
        for (const Job& each : stranded)
            each.done(outcome);
    };
    m_connection.reach([this, call = job.call, finish](const Result<>& reached) {
        reached && !call.run.expired() ? perform(call, finish) : finish(reached);
    });
}

void ObsActions::perform(const ActionCall& call, const Callback<>& done)
{
    if (call.action == "toggle_source")
        return toggleSource(call, done);
    if (call.action == "toggle_studio_mode")
        return toggle("StudioModeEnabled", Json::object(), call, done);
    // OBS would answer that it has paused.
    if (call.action == "toggle_recording_pause" && !m_connection.state()->record.isActive)
        return done(fail(Fault::Failed, Text::tr("OBS is not recording, so there is nothing to pause.")));
    send(obsRequestFor(call), call, done);
}

void ObsActions::send(const ObsRequest& request, const ActionCall& call, const Callback<>& done)
{
    m_connection.ask(request, [this, call, done](const Result<ObsAnswer>& answer) {
        done(answer.and_then([&](const ObsAnswer& given) { return outcomeOf(call, given); }));
    });
}

void ObsActions::toggleSource(const ActionCall& call, const Callback<>& done)
{
    const auto item = m_connection.state()->findItem(call.text("scene"), call.text("source"));
    if (!item)
        return done(fail(item.error()));
    toggle("SceneItemEnabled", {{"sceneName", (*item)->holder}, {"sceneItemId", (*item)->id}}, call, done);
}

/// For what OBS can only get and set. It is asked first, since its event for the last press may still be on
/// its way.
void ObsActions::toggle(const QString& flag, const Json& subject, const ActionCall& call,
                        const Callback<>& done)
{
    m_connection.ask({"Get" + flag, subject},
                     [this, flag, subject, call, done](const Result<ObsAnswer>& answer) {
                         if (!answer)
                             return done(fail(answer.error()));
                         if (answer->code != ObsAnswer::Success)
                             return done(outcomeOf(call, *answer));
                         const std::string member = (flag.first(1).toLower() + flag.sliced(1)).toStdString();
                         ObsRequest request{"Set" + flag, subject};
                         request.data[member] = !answer->data[member].boolean();
                         send(request, call, done);
                     });
}

Result<> ObsActions::outcomeOf(const ActionCall& call, const ObsAnswer& answer) const
{
    const auto failed = [](const Text& why) { return fail(Fault::Failed, why); };
    if (answer.code == ObsAnswer::Success)
        return {};
    if (call.action == "save_replay" &&
        (answer.code == ObsAnswer::OutputNotRunning || answer.code == ObsAnswer::InvalidResourceState)) {
        return failed(
            Text::tr("The replay buffer is not running. Enable it in OBS's output settings, and start it."));
    }
    if (answer.code == ObsAnswer::OutputRunning || answer.code == ObsAnswer::OutputNotRunning)
        return {}; // It is as it was to become.
    if (answer.code == ObsAnswer::StudioModeNotActive)
        return failed(Text::tr("OBS is not in studio mode, so it has no preview."));
    if (call.action == "toggle_virtual_camera" && answer.code == ObsAnswer::InvalidResourceState) {
        return failed(
            Text::tr("OBS has no virtual camera on its computer. On Linux that needs v4l2loopback."));
    }
    return checkObsNames(call, *m_connection.state()).and_then([&]() -> Result<> {
        m_connection.survey(); // Something may have changed that OBS has no event for.
        return failed(
            Text::tr("OBS refused that with code %1: %2").arg(answer.code, inQuotes(answer.comment)));
    });
}

} // namespace qd
