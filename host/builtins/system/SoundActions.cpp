#include "host/builtins/system/SoundActions.h"

#include "host/builtins/system/SoundVariables.h"

namespace qd {
namespace {

struct SoundAction {
    const char* id;
    const char* icon;
    Fader::Kind kind;
    const char* naming; ///< The argument that names its target. Null for the default device.
    Adjustment::Verb verb;
    Text name;
    Text description;
};

QList<SoundAction> soundActionTable()
{
    using enum Fader::Kind;
    using enum Adjustment::Verb;
    return {
        {"set_volume", "volume-medium", Output, nullptr, SetVolume, Text::tr("Set the volume"),
         Text::tr("Sets the volume of the default output.")},
        {"volume_up", "volume-high", Output, nullptr, Raise, Text::tr("Raise the volume"),
         Text::tr("Makes the default output louder, up to 100%.")},
        {"volume_down", "volume-low", Output, nullptr, Lower, Text::tr("Lower the volume"),
         Text::tr("Makes the default output quieter.")},
        {"set_muted", "volume-off", Output, nullptr, SetMuted, Text::tr("Mute or unmute the sound"),
         Text::tr("Sets whether the default output is muted.")},
        {"toggle_mute", "volume-off", Output, nullptr, ToggleMute, Text::tr("Toggle mute"),
         Text::tr("Mutes the default output, or unmutes it if it is muted.")},
        {"set_output_device", "speaker", Output, "device", MakeDefault, Text::tr("Switch the output"),
         Text::tr("Makes a device the default output.")},
        {"set_device_volume", "volume-medium", Output, "device", SetVolume,
         Text::tr("Set an output's volume"), Text::tr("Sets the volume of one output device.")},
        {"toggle_device_mute", "speaker-off", Output, "device", ToggleMute,
         Text::tr("Toggle an output's mute"),
         Text::tr("Mutes one output device, or unmutes it if it is muted.")},
        {"set_app_volume", "application", App, "app", SetVolume, Text::tr("Set an application's volume"),
         Text::tr("Sets the volume of all that an application plays.")},
        {"set_app_muted", "volume-off", App, "app", SetMuted, Text::tr("Mute or unmute an application"),
         Text::tr("Sets whether an application is muted.")},
        {"toggle_app_mute", "volume-off", App, "app", ToggleMute, Text::tr("Toggle an application's mute"),
         Text::tr("Mutes an application, or unmutes it if it is muted.")},
        {"set_input_volume", "microphone", Input, nullptr, SetVolume, Text::tr("Set the microphone's volume"),
         Text::tr("Sets the volume of the default microphone.")},
        {"set_input_muted", "microphone-off", Input, nullptr, SetMuted,
         Text::tr("Mute or unmute the microphone"),
         Text::tr("Sets whether the default microphone is muted.")},
        {"toggle_input_mute", "microphone-off", Input, nullptr, ToggleMute,
         Text::tr("Toggle the microphone's mute"),
         Text::tr("Mutes the default microphone, or unmutes it if it is muted.")},
        {"set_input_device", "microphone-variant", Input, "device", MakeDefault,
         Text::tr("Switch the microphone"), Text::tr("Makes a device the default microphone.")},
        {"set_input_device_volume", "microphone-variant", Input, "device", SetVolume,
         Text::tr("Set one microphone's volume"), Text::tr("Sets the volume of one input device.")},
        {"toggle_input_device_mute", "microphone-variant-off", Input, "device", ToggleMute,
         Text::tr("Toggle one microphone's mute"),
         Text::tr("Mutes one input device, or unmutes it if it is muted.")},
    };
}

const SoundAction& soundActionCalled(const QString& id)
{
    static const QList<SoundAction> table = soundActionTable();
    return *std::ranges::find_if(table, [&](const SoundAction& action) { return id == action.id; });
}

ArgumentSpec namingArgumentOf(const SoundAction& action)
{
    const bool isApp = action.kind == Fader::Kind::App;
    return {.name = action.naming,
            .label = isApp ? Text::tr("Application") : Text::tr("Device"),
            .description = isApp ? Text::tr("The name of its program.")
                                 : Text::tr("Its name, or its id where two share a name."),
            .example = isApp ? "firefox" : "USB Headset",
            .isRequired = true,
            .hasLiveChoices = true};
}

ActionSpec declarationOf(const SoundAction& action)
{
    using enum Adjustment::Verb;
    const bool mayOpenMicrophone = action.kind == Fader::Kind::Input && action.verb != SetVolume;
    // One device has several names, and a stream's volume can move its device's.
    ActionSpec spec{.id = action.id,
                    .icon = action.icon,
                    .name = action.name,
                    .description = action.description,
                    .effect = mayOpenMicrophone ? Effect::Unclassified : Effect::Harmless,
                    .changes = soundPrefix.chopped(1)};
    SoundTarget target{action.kind};
    if (action.naming) {
        spec.arguments << namingArgumentOf(action);
        target.name = QString("{{%1}}").arg(action.naming);
    }
    const QString prefix = variablePrefixOf(target);
    switch (action.verb) {
    case SetVolume:
        spec.arguments << ArgumentSpec{.name = "percent",
                                       .label = Text::tr("Percent"),
                                       .kind = ArgumentKind::Number,
                                       .description = Text::tr("The new volume."),
                                       .example = "50",
                                       .isRequired = true,
                                       .range = {{0, 100}}};
        spec.sliderArgument = "percent";
        spec.needs = spec.sliderVariable = prefix + "volume";
        break;
    case Raise:
    case Lower:
        spec.arguments << ArgumentSpec{.name = "step",
                                       .label = Text::tr("By how much"),
                                       .kind = ArgumentKind::Number,
                                       .description = Text::tr("In percentage points."),
                                       .example = "5",
                                       .defaultValue = 5,
                                       .range = {{0, 100}}};
        spec.needs = prefix + "volume";
        break;
    case SetMuted:
        spec.arguments << ArgumentSpec{.name = "muted",
                                       .label = Text::tr("Muted"),
                                       .kind = ArgumentKind::Choice,
                                       .description = Text::tr("Whether to mute it."),
                                       .example = "true",
                                       .choices = {"true", "false"},
                                       .isRequired = true};
        spec.needs = prefix + "muted";
        spec.active = ActiveRule{spec.needs, "{{muted}}"};
        break;
    case ToggleMute:
    case MakeDefault:
        spec.needs = prefix + (action.verb == ToggleMute ? "muted" : "default");
        spec.active = ActiveRule{spec.needs};
        break;
    }
    return spec;
}

} // namespace

QList<ActionSpec> soundActions()
{
    QList<ActionSpec> specs;
    std::ranges::transform(soundActionTable(), std::back_inserter(specs), declarationOf);
    return specs;
}

Fader::Kind kindAdjustedBy(const QString& action)
{
    return soundActionCalled(action).kind;
}

Adjustment adjustmentFor(const ActionCall& call)
{
    const SoundAction& action = soundActionCalled(call.action);
    return {.target = {action.kind, action.naming ? std::optional(call.text(action.naming)) : std::nullopt},
            .verb = action.verb,
            .percent =
                call.arguments.value(action.verb == Adjustment::Verb::SetVolume ? "percent" : "step", 0.0),
            .mutes = call.text("muted") == "true"};
}

} // namespace qd
