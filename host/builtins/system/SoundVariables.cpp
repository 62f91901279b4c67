#include "host/builtins/system/SoundVariables.h"

#include "host/builtins/system/Adjustment.h"

namespace qd {
namespace {

constexpr std::array faderKinds{Fader::Kind::Output, Fader::Kind::Input, Fader::Kind::App};

QString folderOf(Fader::Kind kind)
{
    return soundPrefix + (kind == Fader::Kind::Output  ? "device."
                          : kind == Fader::Kind::Input ? "input_device."
                                                       : "app.");
}

/// The variable that holds the default device's name.
QString defaultDeviceVariable(Fader::Kind kind)
{
    return soundPrefix + (kind == Fader::Kind::Output ? "output_device" : "input_device");
}

/// The reverse of `variablePrefixOf`. A name may have dots of its own.
std::optional<SoundTarget> targetWithPrefix(const QString& prefix)
{
    for (const Fader::Kind kind : faderKinds) {
        if (const QString folder = folderOf(kind); prefix.startsWith(folder) && prefix != folder)
            return SoundTarget{kind, prefix.sliced(folder.size()).chopped(1)};
        if (kind != Fader::Kind::App && prefix == variablePrefixOf({kind}))
            return SoundTarget{kind};
    }
    return std::nullopt;
}

QList<VariableSpec> variablesOfNamed(Fader::Kind kind, const QString& name)
{
    const QString prefix = variablePrefixOf({kind, name});
    if (kind == Fader::Kind::App) {
        return {{prefix + "volume", VariableKind::Number, Text::tr("The application's volume"), "%"},
                {prefix + "muted", VariableKind::Bool, Text::tr("Whether the application is muted")}};
    }
    return {{prefix + "volume", VariableKind::Number, Text::tr("The device's volume"), "%"},
            {prefix + "muted", VariableKind::Bool, Text::tr("Whether the device is muted")},
            {prefix + "default", VariableKind::Bool, Text::tr("Whether the device is the default one")}};
}

Result<MaybeValue> readPart(const Faders& faders, const QString& part)
{
    if (part == "default")
        return MaybeValue(faders.first().isDefault);
    if (part == "muted") {
        const std::optional<bool> isMuted = areMuted(faders);
        return isMuted ? Result<MaybeValue>(*isMuted) : fail(Fault::Failed, lacksMute(faders.first()));
    }
    const std::optional<double> volume = volumeOf(faders);
    return volume ? Result<MaybeValue>(std::round(*volume))
                  : fail(Fault::Failed, lacksVolume(faders.first()));
}

} // namespace

QString variablePrefixOf(const SoundTarget& target)
{
    if (target.name)
        return folderOf(target.kind) + *target.name + '.';
    return target.kind == Fader::Kind::Input ? soundPrefix + "input." : soundPrefix;
}

QList<VariableSpec> declaredSoundVariables()
{
    QList<VariableSpec> specs = soundVariablesIn(nullptr);
    for (const Fader::Kind kind : faderKinds)
        specs += variablesOfNamed(kind, kind == Fader::Kind::App ? "<exe>" : "<name>");
    return specs;
}

QList<VariableSpec> soundVariablesIn(const Soundscape* sound)
{
    const QString input = variablePrefixOf({Fader::Kind::Input});
    QList<VariableSpec> specs{
        {soundPrefix + "volume", VariableKind::Number, Text::tr("The default output's volume"), "%"},
        {soundPrefix + "muted", VariableKind::Bool, Text::tr("Whether the default output is muted")},
        {defaultDeviceVariable(Fader::Kind::Output), VariableKind::Text,
         Text::tr("The default output's name")},
        {input + "volume", VariableKind::Number, Text::tr("The default microphone's volume"), "%"},
        {input + "muted", VariableKind::Bool, Text::tr("Whether the default microphone is muted")},
        {defaultDeviceVariable(Fader::Kind::Input), VariableKind::Text,
         Text::tr("The default microphone's name")},
    };
    for (const Fader::Kind kind : faderKinds) {
        for (const QString& name : sound ? sound->spellingsOf(kind) : QStringList())
            specs += variablesOfNamed(kind, name);
    }
    return specs;
}

Result<MaybeValue> readSoundVariable(const Soundscape& sound, const QString& name)
{
    for (const Fader::Kind kind : {Fader::Kind::Output, Fader::Kind::Input}) {
        if (name == defaultDeviceVariable(kind)) {
            return sound.find({kind}).map(
                [&](const Faders& found) { return MaybeValue(sound.spellingOf(found[0])); });
        }
    }
    const QString part = name.section('.', -1);
    const std::optional<SoundTarget> target = targetWithPrefix(name.chopped(part.size()));
    const bool isOfNamedDevice = target && target->name && target->kind != Fader::Kind::App;
    if (!target || !(part == "volume" || part == "muted" || (part == "default" && isOfNamedDevice)))
        return MaybeValue();
    return sound.find(*target).and_then([&](const Faders& faders) { return readPart(faders, part); });
}

} // namespace qd
