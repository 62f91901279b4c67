#include "host/builtins/system/Mixer.h"
#include "host/builtins/system/linux/LibPulse.h"

#include <QScopeGuard>

#include <map>

namespace qd {
namespace {

/// Speaks to PulseAudio, or to PipeWire in its place. libpulse calls back on a thread of its own, but only
/// while ours does not hold the lock.
class PulseMixer final : public Mixer {
public:
    explicit PulseMixer(std::function<void()> changed) : m_changed(std::move(changed)) {}

    ~PulseMixer() override
    {
        if (!m_loop)
            return;
        m_pa.threaded_mainloop_stop(m_loop);
        if (m_context) {
            m_pa.context_set_state_callback(m_context, nullptr, nullptr);
            m_pa.context_disconnect(m_context);
            m_pa.context_unref(m_context);
        }
        m_pa.threaded_mainloop_free(m_loop);
    }

    Q_DISABLE_COPY_MOVE(PulseMixer)

    /// To the usual server if `server` is empty.
    Result<> connect(const QByteArray& server)
    {
        if (!m_pa.isComplete()) {
            return fail(Fault::Unavailable,
                        Text::tr("Sound controls need libpulse, which is not installed."));
        }
        m_loop = m_pa.threaded_mainloop_new();
        m_context =
            m_loop ? m_pa.context_new(m_pa.threaded_mainloop_get_api(m_loop), "Quarterdeck") : nullptr;
        if (!m_context || m_pa.threaded_mainloop_start(m_loop) < 0)
            return mixerIsUnreachable(m_pa.strerror(PA_ERR_INTERNAL));

        const auto unlock = lock();
        m_pa.context_set_state_callback(m_context, onState, this);
        m_pa.context_set_subscribe_callback(m_context, onEvent, this);
        if (m_pa.context_connect(m_context, server.isEmpty() ? nullptr : server.constData(),
                                 PA_CONTEXT_NOAUTOSPAWN, nullptr) < 0)
            return mixerIsUnreachable(lastError());
        while (state() != PA_CONTEXT_READY && PA_CONTEXT_IS_GOOD(state()))
            m_pa.threaded_mainloop_wait(m_loop);
        const auto subjects = static_cast<pa_subscription_mask_t>(
            PA_SUBSCRIPTION_MASK_SINK | PA_SUBSCRIPTION_MASK_SOURCE | PA_SUBSCRIPTION_MASK_SINK_INPUT |
            PA_SUBSCRIPTION_MASK_SERVER);
        if (state() != PA_CONTEXT_READY ||
            !await({m_pa.context_subscribe(m_context, subjects, onOutcome, this)}))
            return mixerIsUnreachable(lastError());
        return {};
    }

    Result<Faders> read() override
    {
        const auto unlock = lock();
        m_earlier = std::exchange(m_controls, {});
        // The server answers in order, so the defaults are known before the devices.
        if (state() != PA_CONTEXT_READY ||
            !await({m_pa.context_get_server_info(m_context, onServer, this),
                    m_pa.context_get_sink_info_list(m_context, onListed<pa_sink_info>, this),
                    m_pa.context_get_source_info_list(m_context, onListed<pa_source_info>, this),
                    m_pa.context_get_sink_input_info_list(m_context, onListed<pa_sink_input_info>, this)}))
            return mixerIsUnreachable(lastError());
        return std::exchange(m_faders, {});
    }

    Result<> setVolume(const Fader& fader, double percent) override
    {
        const auto unlock = lock();
        Control control = m_controls.at({fader.kind, fader.id});
        m_pa.cvolume_scale(&control.balance,
                           static_cast<pa_volume_t>(std::lround(percent * PA_VOLUME_NORM / 100)));
        const auto set = fader.kind == Fader::Kind::Output  ? m_pa.context_set_sink_volume_by_index
                         : fader.kind == Fader::Kind::Input ? m_pa.context_set_source_volume_by_index
                                                            : m_pa.context_set_sink_input_volume;
        return outcomeOf(fader, set(m_context, control.index, &control.balance, onOutcome, this));
    }

    Result<> setMuted(const Fader& fader, bool isMuted) override
    {
        const auto unlock = lock();
        const auto set = fader.kind == Fader::Kind::Output  ? m_pa.context_set_sink_mute_by_index
                         : fader.kind == Fader::Kind::Input ? m_pa.context_set_source_mute_by_index
                                                            : m_pa.context_set_sink_input_mute;
        return outcomeOf(
            fader, set(m_context, m_controls.at({fader.kind, fader.id}).index, isMuted, onOutcome, this));
    }

    Result<> makeDefault(const Fader& device) override
    {
        const auto unlock = lock();
        const auto set = device.kind == Fader::Kind::Output ? m_pa.context_set_default_sink
                                                            : m_pa.context_set_default_source;
        return outcomeOf(device, set(m_context, device.id.toUtf8().constData(), onOutcome, this));
    }

private:
    struct Control {
        uint32_t index = PA_INVALID_INDEX;
        pa_cvolume balance{}; ///< Its channels' volumes when they were last not all zero.
    };
    using Controls = std::map<std::pair<Fader::Kind, QString>, Control>;

    static PulseMixer& self(void* pointer) { return *static_cast<PulseMixer*>(pointer); }

    static void onState(pa_context*, void* mixer)
    {
        self(mixer).wake();
        if (!PA_CONTEXT_IS_GOOD(self(mixer).state()))
            self(mixer).m_changed();
    }

    static void onEvent(pa_context*, pa_subscription_event_type_t, uint32_t, void* mixer)
    {
        self(mixer).m_changed();
    }
    static void onOutcome(pa_context*, int isDone, void* mixer) { self(mixer).m_hasFailed |= isDone == 0; }

    static void onServer(pa_context*, const pa_server_info* server, void* mixer)
    {
        self(mixer).m_hasFailed |= !server;
        self(mixer).m_defaultSink = server ? server->default_sink_name : nullptr;
        self(mixer).m_defaultSource = server ? server->default_source_name : nullptr;
    }

    template <typename Info>
    static void onListed(pa_context*, const Info* info, int end, void* mixer)
    {
        self(mixer).m_hasFailed |= end < 0;
        if (info)
            self(mixer).add(*info);
    }

    void add(const pa_sink_info& sink)
    {
        add({Fader::Kind::Output,
             sink.name,
             sink.description,
             {},
             sink.mute != 0,
             m_defaultSink == sink.name},
            sink.index, &sink.volume);
    }

    void add(const pa_source_info& source)
    {
        if (source.monitor_of_sink != PA_INVALID_INDEX)
            return;
        add({Fader::Kind::Input,
             source.name,
             source.description,
             {},
             source.mute != 0,
             m_defaultSource == source.name},
            source.index, &source.volume);
    }

    void add(const pa_sink_input_info& stream)
    {
        // The kernel marks a program that was upgraded as it ran, and all of Wine's have the same binary.
        QString program = QString(m_pa.proplist_gets(stream.proplist, PA_PROP_APPLICATION_PROCESS_BINARY))
                              .remove(" (deleted)");
        if (program.isEmpty() ||
            QStringList{"wine", "wine64", "wine-preloader", "wine64-preloader"}.contains(program))
            program = m_pa.proplist_gets(stream.proplist, PA_PROP_APPLICATION_NAME);
        if (program.isEmpty()) // The server's own plumbing, such as a loopback.
            return;
        add({Fader::Kind::App, QString::number(stream.index), program, {}, stream.mute != 0}, stream.index,
            stream.has_volume && stream.volume_writable ? &stream.volume : nullptr);
    }

    void add(Fader fader, uint32_t index, const pa_cvolume* volume)
    {
        Control control{index};
        if (volume && m_pa.cvolume_valid(volume)) {
            const pa_volume_t loudest = m_pa.cvolume_max(volume);
            const pa_cvolume& earlier = m_earlier[{fader.kind, fader.id}].balance;
            control.balance =
                loudest == PA_VOLUME_MUTED && earlier.channels == volume->channels ? earlier : *volume;
            fader.volume = 100.0 * loudest / PA_VOLUME_NORM;
        }
        m_controls[{fader.kind, fader.id}] = control;
        m_faders << fader;
    }

    QScopeGuard<std::function<void()>> lock()
    {
        m_pa.threaded_mainloop_lock(m_loop);
        return QScopeGuard<std::function<void()>>([this] { m_pa.threaded_mainloop_unlock(m_loop); });
    }

    void wake() { m_pa.threaded_mainloop_signal(m_loop, 0); }
    pa_context_state_t state() const { return m_pa.context_get_state(m_context); }
    QString lastError() const { return m_pa.strerror(m_pa.context_errno(m_context)); }

    /// Whether all succeeded. libpulse cancels them if the server goes, and fails them after 30 s of silence.
    bool await(std::initializer_list<pa_operation*> operations)
    {
        m_hasFailed = false;
        for (pa_operation* operation : operations) {
            if (!operation) {
                m_hasFailed = true;
                continue;
            }
            m_pa.operation_set_state_callback(
                operation, [](pa_operation*, void* mixer) { self(mixer).wake(); }, this);
            while (m_pa.operation_get_state(operation) == PA_OPERATION_RUNNING)
                m_pa.threaded_mainloop_wait(m_loop);
            m_hasFailed |= m_pa.operation_get_state(operation) != PA_OPERATION_DONE;
            m_pa.operation_unref(operation);
        }
        return !m_hasFailed;
    }

    Result<> outcomeOf(const Fader& fader, pa_operation* operation)
    {
        if (await({operation}))
            return {};
        return state() == PA_CONTEXT_READY ? mixerRefuses(fader, lastError())
                                           : mixerIsUnreachable(lastError());
    }

    LibPulse m_pa;
    std::function<void()> m_changed;
    pa_threaded_mainloop* m_loop = nullptr;
    pa_context* m_context = nullptr;
    bool m_hasFailed = false;

    QString m_defaultSink;
    QString m_defaultSource;
    Faders m_faders;
    Controls m_controls;
    Controls m_earlier;
};

} // namespace

Result<std::unique_ptr<Mixer>> openMixer(const QProcessEnvironment& environment,
                                         std::function<void()> changed)
{
    auto mixer = std::make_unique<PulseMixer>(std::move(changed));
    return mixer->connect(environment.value("PULSE_SERVER").toLocal8Bit()).map([&] {
        return std::unique_ptr<Mixer>(std::move(mixer));
    });
}

Text obstacleToAppVolume()
{
    return {};
}

} // namespace qd
