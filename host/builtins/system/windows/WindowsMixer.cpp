#include "host/builtins/system/Mixer.h"
#include "host/builtins/system/windows/AudioListener.h"
#include "host/builtins/system/windows/PolicyConfig.h"
#include "host/desktop/windows/Processes.h"

#include <map>

namespace qd {
namespace {

using win32::AudioListener;
using win32::ComPtr;

/// Empty if `get` fails.
template <typename Object, typename Getter>
QString comText(const ComPtr<Object>& object, Getter get)
{
    LPWSTR text = nullptr;
    const QString copy =
        object && SUCCEEDED((object.Get()->*get)(&text)) ? QString::fromWCharArray(text) : QString();
    CoTaskMemFree(text);
    return copy;
}

QString nameOfDevice(IMMDevice& device)
{
    ComPtr<IPropertyStore> properties;
    PROPVARIANT value{};
    if (FAILED(device.OpenPropertyStore(STGM_READ, &properties)) ||
        FAILED(properties->GetValue(win32::deviceNameKey, &value)))
        return {};
    const QString name = value.vt == VT_LPWSTR ? QString::fromWCharArray(value.pwszVal) : QString();
    PropVariantClear(&value);
    return name;
}

/// Core Audio's own codes have no text.
QString causeOf(HRESULT result)
{
    const auto code = static_cast<DWORD>(result);
    const QString text = win32::errorText(code);
    return text == QString::number(code) ? "0x" + QString::number(code, 16) : text;
}

/// A device, listened to while this exists.
struct Endpoint {
    Endpoint(IMMDevice& device, Fader::Kind kind, AudioListener& audioListener) : listener(audioListener)
    {
        if (SUCCEEDED(device.Activate(__uuidof(IAudioEndpointVolume), CLSCTX_ALL, nullptr, &volume)))
            volume->RegisterControlChangeNotify(&listener);
        if (kind == Fader::Kind::Output &&
            SUCCEEDED(device.Activate(__uuidof(IAudioSessionManager2), CLSCTX_ALL, nullptr, &sessions)))
            sessions->RegisterSessionNotification(&listener);
    }

    ~Endpoint()
    {
        if (volume)
            volume->UnregisterControlChangeNotify(&listener);
        if (sessions)
            sessions->UnregisterSessionNotification(&listener);
    }

    Q_DISABLE_COPY_MOVE(Endpoint)

    HRESULT readInto(Fader& fader) const
    {
        float level = 0;
        BOOL isMuted = FALSE;
        const HRESULT result = volume ? volume->GetMasterVolumeLevelScalar(&level) : E_NOINTERFACE;
        if (SUCCEEDED(result))
            fader.volume = 100.0 * level;
        if (SUCCEEDED(result) && SUCCEEDED(volume->GetMute(&isMuted)))
            fader.isMuted = isMuted != FALSE;
        return result;
    }

    AudioListener& listener;
    ComPtr<IAudioEndpointVolume> volume;
    ComPtr<IAudioSessionManager2> sessions;
};

/// What one program plays on one device, listened to while this exists.
struct AudioSession {
    AudioSession(const ComPtr<IAudioSessionControl2>& session, AudioListener& audioListener)
        : listener(audioListener)
        , control(session)
    {
        control.As(&volume);
        control->RegisterAudioSessionNotification(&listener);
        if (control->IsSystemSoundsSession() == S_OK) {
            program = "system sounds";
        } else if (DWORD id = 0; SUCCEEDED(control->GetProcessId(&id))) {
            program = win32::executableOf(win32::inspectProcess(id)).section('/', -1);
        }
    }

    ~AudioSession() { control->UnregisterAudioSessionNotification(&listener); }
    Q_DISABLE_COPY_MOVE(AudioSession)

    /// Nothing once it has ended.
    std::optional<Fader> read(const QString& id) const
    {
        AudioSessionState state{};
        float level = 0;
        BOOL isMuted = FALSE;
        if (!volume || FAILED(control->GetState(&state)) || state == AudioSessionStateExpired ||
            FAILED(volume->GetMasterVolume(&level)) || FAILED(volume->GetMute(&isMuted)))
            return std::nullopt;
        return Fader{Fader::Kind::App, id, program, 100.0 * level, isMuted != FALSE};
    }

    AudioListener& listener;
    ComPtr<IAudioSessionControl2> control;
    ComPtr<ISimpleAudioVolume> volume;
    QString program;
};

/// Sessions are announced only to a thread of the multithreaded apartment.
struct Apartment {
    Apartment() = default;
    ~Apartment()
    {
        if (SUCCEEDED(entered))
            CoUninitialize();
    }
    Q_DISABLE_COPY_MOVE(Apartment)

    const HRESULT entered = CoInitializeEx(nullptr, COINIT_MULTITHREADED);
};

class WindowsMixer final : public Mixer {
public:
    explicit WindowsMixer(std::function<void()> changed) : m_listener(new AudioListener(std::move(changed)))
    {
    }

    ~WindowsMixer() override
    {
        if (m_devices)
            m_devices->UnregisterEndpointNotificationCallback(m_listener.Get());
    }

    Q_DISABLE_COPY_MOVE(WindowsMixer)

    HRESULT open()
    {
        const HRESULT result = CoCreateInstance(__uuidof(MMDeviceEnumerator), nullptr, CLSCTX_ALL,
                                                __uuidof(IMMDeviceEnumerator), &m_devices);
        return FAILED(result) ? result : m_devices->RegisterEndpointNotificationCallback(m_listener.Get());
    }

    Result<Faders> read() override
    {
        if (m_listener->takeDisconnection()) {
            m_sessions.clear();
            m_endpoints.clear();
        }
        Faders faders;
        for (const Fader::Kind kind : {Fader::Kind::Output, Fader::Kind::Input}) {
            if (const HRESULT result = readDevices(kind, faders); FAILED(result))
                return mixerIsUnreachable(causeOf(result));
        }
        // Devices are still listed while the audio service is stopped.
        if (!faders.isEmpty() && !isAnyReadable(faders))
            return mixerIsUnreachable(causeOf(m_lastDeviceFailure));
        std::erase_if(m_endpoints, [&](const auto& entry) {
            return std::ranges::find(faders, entry.first, &Fader::id) == faders.end();
        });
        readSessions(faders);
        return faders;
    }

    Result<> setVolume(const Fader& fader, double percent) override
    {
        const auto level = static_cast<float>(std::clamp(percent / 100, 0.0, 1.0));
        return outcomeOf(fader,
                         fader.kind == Fader::Kind::App
                             ? m_sessions.at(fader.id).volume->SetMasterVolume(level, nullptr)
                             : m_endpoints.at(fader.id).volume->SetMasterVolumeLevelScalar(level, nullptr));
    }

    Result<> setMuted(const Fader& fader, bool isMuted) override
    {
        return outcomeOf(fader, fader.kind == Fader::Kind::App
                                    ? m_sessions.at(fader.id).volume->SetMute(isMuted, nullptr)
                                    : m_endpoints.at(fader.id).volume->SetMute(isMuted, nullptr));
    }

    Result<> makeDefault(const Fader& device) override
    {
        using win32::IPolicyConfig;
        ComPtr<IPolicyConfig> policy;
        HRESULT result =
            CoCreateInstance(IPolicyConfig::classId, nullptr, CLSCTX_ALL, IPolicyConfig::id, &policy);
        for (const ERole role : {eConsole, eMultimedia, eCommunications})
            result = FAILED(result) ? result : policy->SetDefaultEndpoint(win32::wide(device.id), role);
        return outcomeOf(device, result);
    }

private:
    static Result<> outcomeOf(const Fader& fader, HRESULT result)
    {
        return SUCCEEDED(result) ? Result<>() : mixerRefuses(fader, causeOf(result));
    }

    static bool isAnyReadable(const Faders& faders)
    {
        return std::ranges::any_of(faders, [](const Fader& fader) { return fader.volume.has_value(); });
    }

    HRESULT readDevices(Fader::Kind kind, Faders& faders)
    {
        const EDataFlow flow = kind == Fader::Kind::Output ? eRender : eCapture;
        ComPtr<IMMDeviceCollection> active;
        if (const HRESULT result = m_devices->EnumAudioEndpoints(flow, DEVICE_STATE_ACTIVE, &active);
            FAILED(result))
            return result;
        ComPtr<IMMDevice> defaultDevice;
        m_devices->GetDefaultAudioEndpoint(flow, eConsole, &defaultDevice);
        const QString defaultId = comText(defaultDevice, &IMMDevice::GetId);
        UINT count = 0;
        active->GetCount(&count);
        for (UINT index = 0; index < count; ++index) {
            ComPtr<IMMDevice> device;
            active->Item(index, &device);
            if (const QString id = comText(device, &IMMDevice::GetId); !id.isEmpty()) {
                faders << Fader{.kind = kind,
                                .id = id,
                                .name = nameOfDevice(*device.Get()),
                                .isDefault = id == defaultId};
                readLevels(*device.Get(), faders.last());
            }
        }
        return S_OK;
    }

    /// What was opened before a replug or a restart of the service fails, and is opened anew.
    void readLevels(IMMDevice& device, Fader& fader)
    {
        if (const auto known = m_endpoints.find(fader.id);
            known != m_endpoints.end() && SUCCEEDED(known->second.readInto(fader)))
            return;
        m_endpoints.erase(fader.id);
        const Endpoint& opened =
            m_endpoints.try_emplace(fader.id, device, fader.kind, *m_listener.Get()).first->second;
        if (const HRESULT result = opened.readInto(fader); FAILED(result))
            m_lastDeviceFailure = result;
    }

    void readSessions(Faders& faders)
    {
        for (const auto& [id, endpoint] : m_endpoints) {
            ComPtr<IAudioSessionEnumerator> listed;
            int count = 0;
            // Asking for the count is also what starts the announcements.
            if (endpoint.sessions && SUCCEEDED(endpoint.sessions->GetSessionEnumerator(&listed)))
                listed->GetCount(&count);
            for (int index = 0; index < count; ++index) {
                if (ComPtr<IAudioSessionControl> session; SUCCEEDED(listed->GetSession(index, &session)))
                    follow(session);
            }
        }
        for (const ComPtr<IAudioSessionControl>& session : m_listener->takeNewSessions())
            follow(session);
        std::erase_if(m_sessions, [&](const auto& entry) {
            const std::optional<Fader> fader = entry.second.read(entry.first);
            if (fader && !fader->name.isEmpty())
                faders << *fader;
            return !fader;
        });
    }

    void follow(const ComPtr<IAudioSessionControl>& session)
    {
        ComPtr<IAudioSessionControl2> control;
        session.As(&control);
        if (const QString id = comText(control, &IAudioSessionControl2::GetSessionInstanceIdentifier);
            !id.isEmpty())
            m_sessions.try_emplace(id, control, *m_listener.Get());
    }

    Apartment m_apartment;
    ComPtr<AudioListener> m_listener;
    ComPtr<IMMDeviceEnumerator> m_devices;
    std::map<QString, Endpoint> m_endpoints;
    std::map<QString, AudioSession> m_sessions;
    HRESULT m_lastDeviceFailure = E_FAIL;
};

} // namespace

Result<std::unique_ptr<Mixer>> openMixer(const QProcessEnvironment&, std::function<void()> changed)
{
    auto mixer = std::make_unique<WindowsMixer>(std::move(changed));
    if (const HRESULT result = mixer->open(); FAILED(result))
        return mixerIsUnreachable(causeOf(result));
    return std::unique_ptr<Mixer>(std::move(mixer));
}

Text obstacleToAppVolume()
{
    return {};
}

} // namespace qd
