#pragma once

#include "host/storage/windows/Win32.h"

#include <atomic>
#include <functional>
#include <mutex>
#include <vector>

#include <audiopolicy.h>
#include <endpointvolume.h>
#include <mmdeviceapi.h>
#include <wrl/client.h>

// COM objects are released, never deleted through an interface.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wnon-virtual-dtor"

namespace qd::win32 {

using Microsoft::WRL::ComPtr;

/// `PKEY_Device_FriendlyName`, which MinGW's libraries do not all define.
constexpr PROPERTYKEY deviceNameKey{
    {0xa45c254e, 0xdf1c, 0x4efd, {0x80, 0x20, 0x67, 0xd1, 0x46, 0xa8, 0x50, 0xe0}}, 14};

/// Hears all that Core Audio announces. That comes on the system's threads, where nothing may wait, register
/// or release, so it only passes the word on.
class AudioListener final : public IMMNotificationClient,
                            public IAudioEndpointVolumeCallback,
                            public IAudioSessionNotification,
                            public IAudioSessionEvents {
public:
    explicit AudioListener(std::function<void()> changed) : m_changed(std::move(changed)) {}

    /// A device's own list of sessions may leave out those that were announced.
    std::vector<ComPtr<IAudioSessionControl>> takeNewSessions()
    {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_newSessions, {});
    }

    /// Whether a session has been cut off, which leaves what was opened before in doubt.
    bool takeDisconnection() { return m_hasDisconnection.exchange(false); }

    STDMETHODIMP_(ULONG) AddRef() override { return ++m_references; }
    STDMETHODIMP_(ULONG) Release() override
    {
        const ULONG left = --m_references;
        if (left == 0)
            delete this;
        return left;
    }

    STDMETHODIMP QueryInterface(REFIID id, void** object) override
    {
        *object = id == __uuidof(IUnknown) ? static_cast<IMMNotificationClient*>(this)
                                           : asOneOf<IMMNotificationClient, IAudioEndpointVolumeCallback,
                                                     IAudioSessionNotification, IAudioSessionEvents>(id);
        if (!*object)
            return E_NOINTERFACE;
        AddRef();
        return S_OK;
    }

    STDMETHODIMP OnDeviceStateChanged(LPCWSTR, DWORD) override { return passOn(); }
    STDMETHODIMP OnDeviceAdded(LPCWSTR) override { return passOn(); }
    STDMETHODIMP OnDeviceRemoved(LPCWSTR) override { return passOn(); }
    STDMETHODIMP OnDefaultDeviceChanged(EDataFlow, ERole, LPCWSTR) override { return passOn(); }
    STDMETHODIMP OnPropertyValueChanged(LPCWSTR, const PROPERTYKEY key) override
    {
        return key.fmtid == deviceNameKey.fmtid ? passOn() : S_OK;
    }

    STDMETHODIMP OnNotify(AUDIO_VOLUME_NOTIFICATION_DATA*) override { return passOn(); }

    STDMETHODIMP OnSessionCreated(IAudioSessionControl* session) override
    {
        const std::scoped_lock lock(m_mutex);
        m_newSessions.emplace_back(session);
        return passOn();
    }

    STDMETHODIMP OnSimpleVolumeChanged(float, BOOL, LPCGUID) override { return passOn(); }
    STDMETHODIMP OnStateChanged(AudioSessionState) override { return passOn(); }
    STDMETHODIMP OnSessionDisconnected(AudioSessionDisconnectReason) override
    {
        m_hasDisconnection = true;
        return passOn();
    }
    STDMETHODIMP OnDisplayNameChanged(LPCWSTR, LPCGUID) override { return S_OK; }
    STDMETHODIMP OnIconPathChanged(LPCWSTR, LPCGUID) override { return S_OK; }
    STDMETHODIMP OnChannelVolumeChanged(DWORD, float*, DWORD, LPCGUID) override { return S_OK; }
    STDMETHODIMP OnGroupingParamChanged(LPCGUID, LPCGUID) override { return S_OK; }

private:
    template <typename... Interfaces>
    void* asOneOf(REFIID id)
    {
        void* found = nullptr;
        ((found = id == __uuidof(Interfaces) ? static_cast<Interfaces*>(this) : found), ...);
        return found;
    }

    HRESULT passOn() const
    {
        m_changed();
        return S_OK;
    }

    const std::function<void()> m_changed;
    std::atomic<ULONG> m_references = 0;
    std::atomic<bool> m_hasDisconnection = false;
    std::mutex m_mutex;
    std::vector<ComPtr<IAudioSessionControl>> m_newSessions;
};

} // namespace qd::win32

#pragma GCC diagnostic pop
