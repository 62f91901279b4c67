#include "host/builtins/system/Mixer.h"
#include "host/builtins/system/macos/AudioProperty.h"

#include <AudioToolbox/AudioHardwareService.h>

#include <map>

namespace qd {
namespace {

/// It stands for the channels' own controls on a device without a main one, and keeps their balance.
constexpr AudioObjectPropertySelector mainVolume = kAudioHardwareServiceDeviceProperty_VirtualMainVolume;

class MacMixer final : public Mixer {
public:
    explicit MacMixer(std::function<void()> changed) : m_listener(std::move(changed))
    {
        // Otherwise news comes by way of the main thread's run loop, which a headless start does not run.
        AudioProperty{.selector = kAudioHardwarePropertyRunLoop}.set<CFRunLoopRef>(nullptr);
        m_listener.listenTo(systemProperties());
    }

    Result<Faders> read() override
    {
        if (m_listener.hasServiceRestarted())
            return fail(Fault::Unavailable, Text::tr("The system's sound service is restarting."));
        const auto devices = AudioProperty{.selector = kAudioHardwarePropertyDevices}.objects();
        if (!devices)
            return mixerIsUnreachable(QString::number(devices.error()));
        listenTo(*devices);
        Faders faders;
        m_devices.clear();
        for (const AudioObjectID device : *devices) {
            for (const Fader::Kind kind : {Fader::Kind::Output, Fader::Kind::Input}) {
                const auto streams =
                    AudioProperty{device, kAudioDevicePropertyStreams, scopeOf(kind)}.objects();
                if (streams && !streams->empty()) {
                    faders << faderOf(device, kind);
                    m_devices[faders.last().id] = device;
                }
            }
        }
        return faders;
    }

    Result<> setVolume(const Fader& fader, double percent) override
    {
        const auto level = static_cast<Float32>(std::clamp(percent / 100, 0.0, 1.0));
        return outcomeOf(fader, propertyOf(fader, mainVolume).set(level));
    }

    Result<> setMuted(const Fader& fader, bool isMuted) override
    {
        return outcomeOf(fader, propertyOf(fader, kAudioDevicePropertyMute).set<UInt32>(isMuted));
    }

    Result<> makeDefault(const Fader& device) override
    {
        return outcomeOf(device, defaultDeviceOf(device.kind).set(m_devices.at(device.id)));
    }

private:
    static AudioObjectPropertyScope scopeOf(Fader::Kind kind)
    {
        return kind == Fader::Kind::Output ? kAudioObjectPropertyScopeOutput : kAudioObjectPropertyScopeInput;
    }

    static AudioProperty defaultDeviceOf(Fader::Kind kind)
    {
        return {.selector = kind == Fader::Kind::Output ? kAudioHardwarePropertyDefaultOutputDevice
                                                        : kAudioHardwarePropertyDefaultInputDevice};
    }

    static std::set<AudioProperty> systemProperties()
    {
        return {{.selector = kAudioHardwarePropertyDevices},
                {.selector = kAudioHardwarePropertyServiceRestarted},
                defaultDeviceOf(Fader::Kind::Output),
                defaultDeviceOf(Fader::Kind::Input)};
    }

    static Fader faderOf(AudioObjectID device, Fader::Kind kind)
    {
        const auto level = AudioProperty{device, mainVolume, scopeOf(kind)}.get<Float32>();
        const auto isMuted = AudioProperty{device, kAudioDevicePropertyMute, scopeOf(kind)}.get<UInt32>();
        return {.kind = kind,
                .id = AudioProperty{device, kAudioDevicePropertyDeviceUID}.text(),
                .name = AudioProperty{device, kAudioObjectPropertyName}.text(),
                .volume = level ? std::optional(100.0 * *level) : std::nullopt,
                .isMuted = isMuted ? std::optional(*isMuted != 0) : std::nullopt,
                .isDefault = defaultDeviceOf(kind).get<AudioObjectID>() == device};
    }

    static Result<> outcomeOf(const Fader& fader, OSStatus status)
    {
        return status == noErr ? Result<>() : mixerRefuses(fader, QString::number(status));
    }

    AudioProperty propertyOf(const Fader& fader, AudioObjectPropertySelector selector) const
    {
        return {m_devices.at(fader.id), selector, scopeOf(fader.kind)};
    }

    void listenTo(const std::vector<AudioObjectID>& devices)
    {
        constexpr std::array<AudioObjectPropertySelector, 5> selectors{
            mainVolume, kAudioDevicePropertyVolumeScalar, kAudioDevicePropertyMute,
            kAudioDevicePropertyStreams, kAudioObjectPropertyName};
        std::set<AudioProperty> properties = systemProperties();
        for (const AudioObjectID device : devices) {
            for (const AudioObjectPropertySelector selector : selectors) {
                properties.insert({device, selector, kAudioObjectPropertyScopeWildcard,
                                   kAudioObjectPropertyElementWildcard});
            }
        }
        m_listener.listenTo(properties);
    }

    PropertyListener m_listener;
    std::map<QString, AudioObjectID> m_devices;
};

} // namespace

Result<std::unique_ptr<Mixer>> openMixer(const QProcessEnvironment&, std::function<void()> changed)
{
    return std::unique_ptr<Mixer>(std::make_unique<MacMixer>(std::move(changed)));
}

Text obstacleToAppVolume()
{
    return Text::tr("macOS has no volume control for each application.");
}

} // namespace qd
