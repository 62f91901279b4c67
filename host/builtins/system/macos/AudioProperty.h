#pragma once

#include "host/base/Result.h"
#include "host/desktop/macos/Owned.h"

#include <CoreAudio/CoreAudio.h>

#include <atomic>
#include <mutex>
#include <optional>
#include <set>
#include <span>

namespace qd {

/// One property of one of Core Audio's objects.
struct AudioProperty {
    AudioObjectID object = kAudioObjectSystemObject;
    AudioObjectPropertySelector selector = 0;
    AudioObjectPropertyScope scope = kAudioObjectPropertyScopeGlobal;
    AudioObjectPropertyElement element = kAudioObjectPropertyElementMain;

    bool operator<(const AudioProperty& other) const
    {
        return std::tie(object, selector, scope, element) <
               std::tie(other.object, other.selector, other.scope, other.element);
    }

    AudioObjectPropertyAddress address() const { return {selector, scope, element}; }

    template <typename T>
    std::optional<T> get() const
    {
        const AudioObjectPropertyAddress where = address();
        T value{};
        UInt32 size = sizeof value;
        const bool isRead = AudioObjectHasProperty(object, &where) &&
                            AudioObjectGetPropertyData(object, &where, 0, nullptr, &size, &value) == noErr;
        return isRead ? std::optional(value) : std::nullopt;
    }

    QString text() const
    {
        const auto string = owned(get<CFStringRef>().value_or(nullptr));
        return string ? QString::fromCFString(string.get()) : QString();
    }

    tl::expected<std::vector<AudioObjectID>, OSStatus> objects() const
    {
        const AudioObjectPropertyAddress where = address();
        UInt32 size = 0;
        OSStatus status = AudioObjectGetPropertyDataSize(object, &where, 0, nullptr, &size);
        std::vector<AudioObjectID> ids(size / sizeof(AudioObjectID));
        if (status == noErr && !ids.empty())
            status = AudioObjectGetPropertyData(object, &where, 0, nullptr, &size, ids.data());
        if (status != noErr)
            return tl::unexpected(status);
        ids.resize(size / sizeof(AudioObjectID));
        return ids;
    }

    template <typename T>
    OSStatus set(T value) const
    {
        const AudioObjectPropertyAddress where = address();
        return AudioObjectSetPropertyData(object, &where, 0, nullptr, sizeof value, &value);
    }
};

/// Listens to a changing set of properties.
class PropertyListener {
public:
    explicit PropertyListener(std::function<void()> changed) : m_changed(std::move(changed))
    {
        const std::scoped_lock lock(living().mutex);
        living().listeners.insert(this);
    }

    ~PropertyListener()
    {
        listenTo({});
        const std::scoped_lock lock(living().mutex);
        living().listeners.erase(this);
    }

    Q_DISABLE_COPY_MOVE(PropertyListener)

    void listenTo(const std::set<AudioProperty>& properties)
    {
        for (const AudioProperty& property : m_properties) {
            if (const AudioObjectPropertyAddress where = property.address(); !properties.contains(property))
                AudioObjectRemovePropertyListener(property.object, &where, hear, this);
        }
        for (const AudioProperty& property : properties) {
            if (const AudioObjectPropertyAddress where = property.address(); !m_properties.contains(property))
                AudioObjectAddPropertyListener(property.object, &where, hear, this);
        }
        m_properties = properties;
    }

    /// Core Audio then has forgotten all listeners.
    bool hasServiceRestarted() const { return m_hasServiceRestarted; }

private:
    /// A call may still be on its way when its listener is removed.
    struct Living {
        std::mutex mutex;
        std::set<void*> listeners;
    };

    static Living& living()
    {
        static auto* const all = new Living; // Never destroyed, since a call may come as the program ends.
        return *all;
    }

    static OSStatus hear(AudioObjectID, UInt32 count, const AudioObjectPropertyAddress* addresses,
                         void* pointer)
    {
        const std::scoped_lock lock(living().mutex);
        if (!living().listeners.contains(pointer))
            return noErr;
        auto& listener = *static_cast<PropertyListener*>(pointer);
        for (const AudioObjectPropertyAddress& address : std::span(addresses, count)) {
            if (address.mSelector == kAudioHardwarePropertyServiceRestarted)
                listener.m_hasServiceRestarted = true;
        }
        listener.m_changed();
        return noErr;
    }

    const std::function<void()> m_changed;
    std::set<AudioProperty> m_properties;
    std::atomic<bool> m_hasServiceRestarted = false;
};

} // namespace qd
