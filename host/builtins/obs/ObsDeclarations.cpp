#include "host/builtins/obs/ObsDeclarations.h"

namespace qd {
namespace {

ArgumentSpec obsNameArgument(const QString& name, const Text& label, const Text& description,
                             const QString& example)
{
    return {.name = name,
            .label = label,
            .description = description,
            .example = example,
            .isRequired = true,
            .hasLiveChoices = true};
}

ArgumentSpec obsSceneArgument()
{
    return obsNameArgument("scene", Text::tr("Scene"), Text::tr("A scene's name in OBS."), "Scene");
}

ArgumentSpec obsInputArgument()
{
    return obsNameArgument("input", Text::tr("Input"), Text::tr("A name in OBS's audio mixer."), "Mic/Aux");
}

ArgumentSpec obsMutedArgument()
{
    return {.name = "muted",
            .label = Text::tr("Muted"),
            .kind = ArgumentKind::Choice,
            .description = Text::tr("Whether it is to be muted."),
            .example = "true",
            .choices = {"true", "false"},
            .isRequired = true};
}

QList<ActionSpec> obsSceneActions()
{
    const QString bothScenes = "obs.scene obs.preview_scene"; // Studio mode can swap them.
    const QString visible = "obs.source.{{scene}}.{{source}}.visible";
    return {
        {.id = "set_scene",
         .icon = "movie",
         .name = Text::tr("Switch scene"),
         .description = Text::tr("Makes a scene the one that viewers see."),
         .arguments = {obsSceneArgument()},
         .effect = Effect::Harmless,
         .changes = bothScenes,
         .needs = "obs.source.{{scene}}",
         .active = ActiveRule{"obs.scene", "{{scene}}"}},
        {.id = "set_preview_scene",
         .icon = "filmstrip",
         .name = Text::tr("Preview a scene"),
         .description = Text::tr("Puts a scene in the preview of studio mode."),
         .arguments = {obsSceneArgument()},
         .effect = Effect::Harmless,
         .changes = "obs.preview_scene",
         .needs = "obs.source.{{scene}}",
         .active = ActiveRule{"obs.preview_scene", "{{scene}}"}},
        {.id = "transition",
         .icon = "swap-horizontal",
         .name = Text::tr("Transition"),
         .description = Text::tr("In studio mode, makes the scene in the preview the one that viewers see."),
         .effect = Effect::Harmless,
         .changes = bothScenes,
         .needs = "obs.studio_mode"},
        {.id = "toggle_studio_mode",
         .icon = "view-column",
         .name = Text::tr("Studio mode"),
         .description = Text::tr("Turns studio mode on or off."),
         .effect = Effect::Harmless,
         .changes = "obs.studio_mode obs.preview_scene",
         .needs = "obs.studio_mode",
         .active = ActiveRule{"obs.studio_mode"}},
        {.id = "toggle_source",
         .icon = "eye",
         .name = Text::tr("Show or hide a source"),
         .description = Text::tr("Shows or hides a source in a scene, also one in a group."),
         .arguments = {obsSceneArgument(),
                       obsNameArgument("source", Text::tr("Source"),
                                       Text::tr("A source's name in that scene."), "Camera")},
         .effect = Effect::Harmless,
         .changes = "obs.source", // A group can be in several scenes.
         .needs = visible,
         .active = ActiveRule{visible}},
    };
}

/// Whatever starts or ends a broadcast or a recording stays unclassified, so that an agent must ask before it
/// can run with nobody there.
QList<ActionSpec> obsOutputActions()
{
    const QString recording = "obs.recording obs.record_paused obs.record_time";
    const QString streaming = "obs.streaming obs.stream_time";
    return {
        {.id = "start_recording",
         .icon = "record",
         .name = Text::tr("Start recording"),
         .description = Text::tr("Starts recording, unless OBS is doing so."),
         .changes = recording,
         .needs = "obs.recording"},
        {.id = "stop_recording",
         .icon = "stop-circle-outline",
         .name = Text::tr("Stop recording"),
         .description = Text::tr("Stops the recording, if there is one."),
         .changes = recording,
         .needs = "obs.recording"},
        {.id = "toggle_recording",
         .icon = "record-rec",
         .name = Text::tr("Record"),
         .description = Text::tr("Starts or stops recording."),
         .changes = recording,
         .needs = "obs.recording",
         .active = ActiveRule{"obs.recording"}},
        {.id = "toggle_recording_pause",
         .icon = "pause-circle",
         .name = Text::tr("Pause recording"),
         .description = Text::tr("Pauses or resumes the recording. OBS cannot pause one that uses the "
                                 "stream's encoder."),
         .changes = recording,
         .needs = "obs.record_paused",
         .active = ActiveRule{"obs.record_paused"}},
        {.id = "start_streaming",
         .icon = "radio-tower",
         .name = Text::tr("Start streaming"),
         .description = Text::tr("Goes live, unless OBS is live."),
         .changes = streaming,
         .needs = "obs.streaming"},
        {.id = "stop_streaming",
         .icon = "video-off",
         .name = Text::tr("Stop streaming"),
         .description = Text::tr("Ends the stream, if there is one."),
         .changes = streaming,
         .needs = "obs.streaming"},
        {.id = "toggle_streaming",
         .icon = "access-point",
         .name = Text::tr("Stream"),
         .description = Text::tr("Goes live, or ends the stream."),
         .changes = streaming,
         .needs = "obs.streaming",
         .active = ActiveRule{"obs.streaming"}},
        {.id = "save_replay",
         .icon = "replay",
         .name = Text::tr("Save replay"),
         .description = Text::tr("Saves what is in the replay buffer, which must be running."),
         .effect = Effect::Harmless,
         .changes = "obs.replay", // Which is to say, none.
         .needs = "obs.recording"},
        {.id = "toggle_virtual_camera",
         .icon = "webcam",
         .name = Text::tr("Virtual camera"),
         .description = Text::tr("Starts or stops the virtual camera."),
         .changes = "obs.virtualcam",
         .needs = "obs.virtualcam",
         .active = ActiveRule{"obs.virtualcam"}},
    };
}

/// So does whatever can open a microphone.
QList<ActionSpec> obsAudioActions()
{
    const QString muted = "obs.input.{{input}}.muted";
    const QString volume = "obs.input.{{input}}.volume";
    const ArgumentSpec percent{.name = "percent",
                               .label = Text::tr("Percent"),
                               .kind = ArgumentKind::Number,
                               .description = Text::tr("0 is silence, 50 about -19 dB, and 100 is 0 dB."),
                               .example = "75",
                               .isRequired = true,
                               .range = {{0, 100}}};
    return {
        {.id = "toggle_mute",
         .icon = "microphone-off",
         .name = Text::tr("Mute or unmute an input"),
         .description = Text::tr("Mutes or unmutes an input of OBS."),
         .arguments = {obsInputArgument()},
         .changes = muted,
         .needs = muted,
         .active = ActiveRule{muted}},
        {.id = "set_mute",
         .icon = "microphone-settings",
         .name = Text::tr("Set an input's mute"),
         .description = Text::tr("Mutes an input of OBS, or unmutes it, whichever it was."),
         .arguments = {obsInputArgument(), obsMutedArgument()},
         .changes = muted,
         .needs = muted,
         .active = ActiveRule{muted, "{{muted}}"}},
        {.id = "set_volume",
         .icon = "tune-vertical",
         .name = Text::tr("Set an input's volume"),
         .description = Text::tr("Moves an input's fader in OBS's audio mixer to a share of its way."),
         .arguments = {obsInputArgument(), percent},
         .effect = Effect::Harmless,
         .changes = volume,
         .needs = volume,
         .sliderArgument = "percent",
         .sliderVariable = volume},
    };
}

QList<VariableSpec> obsVariables()
{
    return {
        {"obs.connected", VariableKind::Bool, Text::tr("Whether OBS is connected")},
        {"obs.scene", VariableKind::Text, Text::tr("The scene that viewers see")},
        {"obs.preview_scene", VariableKind::Text,
         Text::tr("The scene in the preview; empty outside studio mode")},
        {"obs.studio_mode", VariableKind::Bool, Text::tr("Whether studio mode is on")},
        {"obs.recording", VariableKind::Bool, Text::tr("Whether there is a recording, even a paused one")},
        {"obs.record_paused", VariableKind::Bool, Text::tr("Whether the recording is paused")},
        {"obs.record_time", VariableKind::Text, Text::tr("The recording's length, as 01:02:03")},
        {"obs.streaming", VariableKind::Bool, Text::tr("Whether OBS is live, or reconnecting to stay so")},
        {"obs.stream_time", VariableKind::Text, Text::tr("The stream's length, as 01:02:03")},
        {"obs.virtualcam", VariableKind::Bool, Text::tr("Whether the virtual camera is on")},
        {"obs.input.<name>.muted", VariableKind::Bool, Text::tr("Whether the input is muted")},
        {"obs.input.<name>.volume", VariableKind::Number, Text::tr("Where the input's fader stands"), "%"},
        {"obs.source.<scene>.<source>.visible", VariableKind::Bool,
         Text::tr("Whether the source is shown in the scene")},
    };
}

QList<EventSpec> obsEvents()
{
    const auto optional = [](ArgumentSpec argument) {
        argument.isRequired = false;
        argument.example.clear();
        argument.description = {};
        return argument;
    };
    const auto state = [](const QStringList& choices) {
        return ArgumentSpec{
            .name = "state", .label = Text::tr("State"), .kind = ArgumentKind::Choice, .choices = choices};
    };
    return {
        {"connected", Text::tr("OBS has connected"), {}, "obs.connected"},
        {"disconnected", Text::tr("The connection to OBS has ended"), {"reason"}, "obs.connected"},
        {"scene_changed",
         Text::tr("OBS shows another scene"),
         {"scene"},
         "obs.scene",
         {optional(obsSceneArgument())}},
        {"record_state_changed",
         Text::tr("The recording has started, stopped, paused or resumed"),
         {"state"},
         "obs.recording",
         {state({"started", "stopped", "paused", "resumed"})}},
        {"stream_state_changed",
         Text::tr("The stream has started or stopped"),
         {"state"},
         "obs.streaming",
         {state({"started", "stopped"})}},
        {"input_mute_changed",
         Text::tr("An input of OBS was muted or unmuted"),
         {"input", "muted"},
         "obs.input.{{input}}.muted",
         {optional(obsInputArgument()), optional(obsMutedArgument())}},
    };
}

} // namespace

ProviderInfo declareObs()
{
    return {.id = "obs",
            .name = Text(QString("OBS")),
            .description =
                Text::tr("OBS Studio 28 or later, once it is set up under Setup > Connections. Its "
                         "variables but obs.connected are unset while it is not connected."),
            .actions = obsSceneActions() + obsOutputActions() + obsAudioActions(),
            .variables = obsVariables(),
            .events = obsEvents()};
}

} // namespace qd
