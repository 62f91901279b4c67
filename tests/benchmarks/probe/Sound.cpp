#include "tests/benchmarks/probe/Sound.h"

#include "tests/benchmarks/probe/Timing.h"
#include "tests/benchmarks/probe/Window.h"
#include "tests/support/DeckParts.h"
#include "tests/support/Waiting.h"
#include "tests/support/linux/SoundServer.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThread>

#include <pulse/pulseaudio.h>

namespace qd::test {
namespace {

using namespace std::chrono_literals;

/// Works on the default output, with nothing between it and the server.
class BareSoundClient {
public:
    BareSoundClient()
    {
        pa_context_connect(m_context, nullptr, PA_CONTEXT_NOAUTOSPAWN, nullptr);
        runUntil([this] { return pa_context_get_state(m_context) == PA_CONTEXT_READY; });
    }

    ~BareSoundClient()
    {
        pa_context_disconnect(m_context);
        pa_context_unref(m_context);
        pa_mainloop_free(m_loop);
    }

    Q_DISABLE_COPY_MOVE(BareSoundClient)

    void setMuted(bool isMuted)
    {
        await(pa_context_set_sink_mute_by_name(m_context, sink, isMuted, nullptr, nullptr));
    }

    void setVolume(double percent)
    {
        pa_cvolume channels;
        pa_cvolume_set(&channels, 1, static_cast<pa_volume_t>(percent * PA_VOLUME_NORM / 100));
        await(pa_context_set_sink_volume_by_name(m_context, sink, &channels, nullptr, nullptr));
    }

    double volume()
    {
        double percent = 0;
        const auto keep = [](pa_context*, const pa_sink_info* info, int, void* result) {
            if (info) {
                *static_cast<double*>(result) =
                    std::round(100.0 * pa_cvolume_max(&info->volume) / PA_VOLUME_NORM);
            }
        };
        await(pa_context_get_sink_info_by_name(m_context, sink, keep, &percent));
        return percent;
    }

    void subscribe()
    {
        const auto count = [](pa_context*, pa_subscription_event_type_t, uint32_t, void* events) {
            ++*static_cast<int*>(events);
        };
        pa_context_set_subscribe_callback(m_context, count, &m_events);
        await(pa_context_subscribe(m_context, PA_SUBSCRIPTION_MASK_SINK, nullptr, nullptr));
    }

    void awaitEvent()
    {
        runUntil([this, before = m_events] { return m_events > before; });
    }

private:
    static constexpr const char* sink = "@DEFAULT_SINK@";

    void runUntil(const std::function<bool()>& isDone)
    {
        while (!isDone()) {
            require(PA_CONTEXT_IS_GOOD(pa_context_get_state(m_context)), "reach pulseaudio");
            pa_mainloop_iterate(m_loop, 1, nullptr);
        }
    }

    void await(pa_operation* operation)
    {
        runUntil([&] { return pa_operation_get_state(operation) != PA_OPERATION_RUNNING; });
        pa_operation_unref(operation);
    }

    pa_mainloop* m_loop = pa_mainloop_new();
    pa_context* m_context = pa_context_new(pa_mainloop_get_api(m_loop), "Benchmark");
    int m_events = 0;
};

struct UsualSoundServer : SoundServer {
    UsualSoundServer()
    {
        start();
        qputenv("PULSE_SERVER", address().toLocal8Bit());
    }
};

void pauseFor(std::chrono::milliseconds pause)
{
    waitUntil([end = QDeadlineTimer(pause)] { return end.hasExpired(); });
}

void timeDrags(const std::function<void(double)>& slide)
{
    BareSoundClient witness;
    const auto drag = [&](int) {
        constexpr int rate = 120;
        constexpr double last = 100;
        const QDeadlineTimer start(0, Qt::PreciseTimer);
        for (int i = 0; i < rate; ++i) {
            slide(1 + i % 90);
            while (QDeadlineTimer::current().deadline() < start.deadline() + (i + 1) * 1000 / rate) {
                QCoreApplication::processEvents();
                QThread::usleep(500);
            }
        }
        const qint64 lag = nanosecondsFor([&, limit = QDeadlineTimer(5s)] {
            slide(last);
            while (witness.volume() != last)
                require(!limit.hasExpired(), "see the last value");
        });
        pauseFor(100ms);
        require(witness.volume() == last, "end on the last value");
        return lag;
    };
    report(drag, 5);
}

} // namespace

void timeOutsideMute(const QString& dataFolder)
{
    const UsualSoundServer server;
    BareSoundClient other;
    const auto change = [&](int i) { other.setMuted(i % 2 == 0); };
    if (!dataFolder.isEmpty())
        return timeKeyLighting(dataFolder, keyRunning({doing("system.toggle_mute")}), change);
    BareSoundClient subscriber;
    subscriber.subscribe();
    const auto trial = [&](int i) {
        pauseFor(32ms);
        return nanosecondsFor([&] {
            change(i);
            subscriber.awaitEvent();
        });
    };
    report(trial, 60);
}

void timeVolumeDrag(const QString& dataFolder)
{
    const UsualSoundServer server;
    if (dataFolder.isEmpty()) {
        BareSoundClient client;
        return timeDrags([&](double percent) { client.setVolume(percent); });
    }
    // All but unthrottled, so that every value gets as far as the provider.
    const Json step = actionBlock("system", "set_volume", {{"percent", fromInput("value")}});
    withSlider(dataFolder,
               sliderWith({{"throttleMs", 1}, {"variable", "system.audio.volume"}}, {onSlide({step})}),
               timeDrags);
}

} // namespace qd::test
