#include "tests/benchmarks/probe/Obs.h"

#include "host/HostThread.h"
#include "host/builtins/obs/ObsFader.h"
#include "tests/benchmarks/probe/Timing.h"
#include "tests/benchmarks/probe/Window.h"
#include "tests/support/DeckParts.h"
#include "tests/support/HttpClient.h"
#include "tests/support/linux/RealObs.h"

#include <QCoreApplication>

#include <thread>

namespace qd::test {
namespace {

/// OBS, running and known to the deck on this folder.
struct ObsForDeck : RealObs {
    explicit ObsForDeck(const QString& dataFolder)
    {
        start();
        HostThread host({dataFolder, {0, 0}});
        require(host.awaitOpen().has_value(), "start the host");
        const RuntimeInfo runtime = DataFolder::findRunningInstance(dataFolder).value();
        const HttpRequest request{"PUT", "/api/obs", {{"address", address()}}, bearer(runtime.adminToken)};
        require(fetch(runtime.privatePort, request).status == 200, "set OBS up");
    }
};

void idleFor(Duration pause)
{
    waitUntil([end = QDeadlineTimer(pause)] { return end.hasExpired(); });
}

void timeObsDrags(ObsClient& witness, const std::function<void(double)>& slide)
{
    constexpr int rate = 120;
    constexpr double last = 99;
    const auto hasLast = [&] {
        const Json volume = witness.call("GetInputVolume", {{"inputName", "Mic"}});
        return obsFader::percentFor(volume.at("inputVolumeMul").get<double>()) == last;
    };
    const auto drag = [&](int) {
        const auto start = std::chrono::steady_clock::now();
        for (int i = 0; i < rate; ++i) {
            slide(i * 0.5);
            QCoreApplication::processEvents();
            std::this_thread::sleep_until(start + (i + 1) * 1'000'000us / rate);
        }
        const qint64 lag = nanosecondsFor([&, limit = QDeadlineTimer(5s)] {
            slide(last);
            while (!hasLast())
                require(!limit.hasExpired(), "see the last value");
        });
        idleFor(200ms);
        require(hasLast(), "end on the last value");
        return lag;
    };
    report(drag, 11);
}

} // namespace

void timeObsChange(const QString& dataFolder)
{
    const ObsForDeck obs(dataFolder);
    ObsClient other(obs.port(), {}, false);
    const auto change = [&](int i) {
        other.send("SetInputMute", {{"inputName", "Mic"}, {"inputMuted", i % 2 == 0}});
    };
    timeKeyLighting(dataFolder, keyRunning({doing("obs.toggle_mute", {{"input", "Mic"}})}), change);

    const ObsClient bare(obs.port(), {}, true);
    const auto trial = [&](int i) {
        idleFor(2 * Surface::frame);
        return nanosecondsFor([&] {
            change(i);
            require(waitUntil([&] { return bare.events.size() > i; }), "hear of the change");
        });
    };
    report(trial, 60);
}

void timeObsDrag(const QString& dataFolder)
{
    const ObsForDeck obs(dataFolder);
    ObsClient witness(obs.port(), {}, false);
    // All but unthrottled, so that every value gets as far as the provider.
    const Json step = doing("obs.set_volume", {{"input", "Mic"}, {"percent", fromInput("value")}});
    withSlider(dataFolder,
               sliderWith({{"throttleMs", 1}, {"variable", "obs.input.Mic.volume"}}, {onSlide({step})}),
               [&](const std::function<void(double)>& slide) { timeObsDrags(witness, slide); });

    ObsClient bare(obs.port(), {}, false);
    timeObsDrags(witness, [&](double percent) {
        bare.send("SetInputVolume", {{"inputName", "Mic"}, {"inputVolumeMul", obsFader::gainAt(percent)}});
    });
}

} // namespace qd::test
