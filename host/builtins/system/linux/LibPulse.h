#pragma once

#include <QLibrary>

#include <pulse/pulseaudio.h>

namespace qd {

/// libpulse's functions, without their `pa_`. Linking it would load a dozen more libraries, most of them
/// codecs, at every start.
class LibPulse {
    QLibrary m_library{"pulse", 0};
    bool m_isComplete = true;

    QFunctionPointer resolve(const char* name)
    {
        const QFunctionPointer function = m_library.resolve(name);
        m_isComplete = m_isComplete && function;
        return function;
    }

public:
    /// If not, none may be called.
    bool isComplete() const { return m_isComplete; }

// NOLINTBEGIN(bugprone-macro-parentheses)
#define QD_PULSE(name)                                                                                       \
    decltype(&pa_##name) name = reinterpret_cast<decltype(&pa_##name)>(resolve("pa_" #name))
    // NOLINTEND(bugprone-macro-parentheses)
    QD_PULSE(context_connect);
    QD_PULSE(context_disconnect);
    QD_PULSE(context_errno);
    QD_PULSE(context_get_server_info);
    QD_PULSE(context_get_sink_info_list);
    QD_PULSE(context_get_sink_input_info_list);
    QD_PULSE(context_get_source_info_list);
    QD_PULSE(context_get_state);
    QD_PULSE(context_new);
    QD_PULSE(context_set_default_sink);
    QD_PULSE(context_set_default_source);
    QD_PULSE(context_set_sink_input_mute);
    QD_PULSE(context_set_sink_input_volume);
    QD_PULSE(context_set_sink_mute_by_index);
    QD_PULSE(context_set_sink_volume_by_index);
    QD_PULSE(context_set_source_mute_by_index);
    QD_PULSE(context_set_source_volume_by_index);
    QD_PULSE(context_set_state_callback);
    QD_PULSE(context_set_subscribe_callback);
    QD_PULSE(context_subscribe);
    QD_PULSE(context_unref);
    QD_PULSE(cvolume_max);
    QD_PULSE(cvolume_scale);
    QD_PULSE(cvolume_valid);
    QD_PULSE(operation_get_state);
    QD_PULSE(operation_set_state_callback);
    QD_PULSE(operation_unref);
    QD_PULSE(proplist_gets);
    QD_PULSE(strerror);
    QD_PULSE(threaded_mainloop_free);
    QD_PULSE(threaded_mainloop_get_api);
    QD_PULSE(threaded_mainloop_lock);
    QD_PULSE(threaded_mainloop_new);
    QD_PULSE(threaded_mainloop_signal);
    QD_PULSE(threaded_mainloop_start);
    QD_PULSE(threaded_mainloop_stop);
    QD_PULSE(threaded_mainloop_unlock);
    QD_PULSE(threaded_mainloop_wait);
#undef QD_PULSE
};

} // namespace qd
