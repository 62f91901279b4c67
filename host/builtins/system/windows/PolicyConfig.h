#pragma once

#include <mmdeviceapi.h>

// COM objects are released, never deleted through an interface.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wnon-virtual-dtor"

namespace qd::win32 {

/// What the Sound control panel sets the default device with. Windows has no documented way.
struct IPolicyConfig : IUnknown {
    static constexpr CLSID classId{
        0x870af99c, 0x171d, 0x4f9e, {0xaf, 0x0d, 0xe6, 0x3d, 0xf4, 0x0c, 0x2b, 0xc9}};
    static constexpr IID id{0xf8679f50, 0x850a, 0x41cf, {0x9c, 0x72, 0x43, 0x0f, 0x29, 0x02, 0x90, 0xc8}};

    // These ten only hold their places, and lack their arguments.
    STDMETHOD(GetMixFormat)() = 0;
    STDMETHOD(GetDeviceFormat)() = 0;
    STDMETHOD(ResetDeviceFormat)() = 0;
    STDMETHOD(SetDeviceFormat)() = 0;
    STDMETHOD(GetProcessingPeriod)() = 0;
    STDMETHOD(SetProcessingPeriod)() = 0;
    STDMETHOD(GetShareMode)() = 0;
    STDMETHOD(SetShareMode)() = 0;
    STDMETHOD(GetPropertyValue)() = 0;
    STDMETHOD(SetPropertyValue)() = 0;

    STDMETHOD(SetDefaultEndpoint)(LPCWSTR deviceId, ERole role) = 0;
};

} // namespace qd::win32

#pragma GCC diagnostic pop
